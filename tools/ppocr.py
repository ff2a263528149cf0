"""Runs PP-OCRv4 for the scoreboard benchmark. Needs `pip install rapidocr-onnxruntime`.

For each image named, prints a JSON line: the milliseconds taken, and each text with the x of its middle from 0 to 1.
"""

import json
import sys
import time

from PIL import Image
from rapidocr_onnxruntime import RapidOCR

HEIGHT = 160  # Small text is enlarged for it. Its default of 736 is meant for whole pages.


def main() -> None:
    engine = RapidOCR(det_limit_side_len=HEIGHT, width_height_ratio=-1, intra_op_num_threads=1, use_cls=False)
    for path in sys.argv[1:]:
        image, started = Image.open(path).convert("RGB"), time.process_time()
        found = engine(image)[0] or []
        words = [{"text": text, "x": (box[0][0] + box[2][0]) / 2 / image.width} for box, text, _ in found]
        print(json.dumps({"ms": 1000 * (time.process_time() - started), "words": words}))


if __name__ == "__main__":
    main()
