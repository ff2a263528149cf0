"""Trains the network that spells a word, by CTC. Its crop is mirrored by lib/screen/word-reader.ts."""

import math
import random
import string
from pathlib import Path

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from .bar_scenes import Bar
from .fit import Schedule, fit
from .fonts import Pixels
from .layers import (
    Layer,
    network,
    read_model,
    standardise,
    store,
    warm_start,
    write_model,
)
from .lettering import Box

ALPHABET = "_" + string.digits + string.ascii_uppercase + ".:+-/#"  # The first is CTC's blank.
CROP_HEIGHT, CROP_WIDTHS = 16, (24, 36, 52, 72)
MARGIN_X, MARGIN_Y = 0.45, 0.25  # In heights of the word.
DETAIL, LEAST_PER_HEIGHT, MOST_PER_HEIGHT = (
    0.8,
    13,
    19,
)  # Tall text is often narrow, and has the detail for more columns.
SLOTS = 2  # Characters for each column of the last layer, as narrow fonts need more than one.
BATCH_PER_WIDTH = 20
LAYERS: list[Layer] = [
    (16, (3, 3), 1, (1, 1)),
    (24, (3, 3), 2, (1, 1)),
    (32, (3, 3), 1, (1, 1)),
    (48, (3, 3), 2, (1, 1)),
    (96, (4, 3), 1, (0, 1)),
    (96, (1, 3), 1, (0, 1)),
    (128, (1, 3), 1, (0, 1)),
    (SLOTS * len(ALPHABET), (1, 1), 1, (0, 0)),
]
SHARED_WITH_CLOCK = 6

Sample = tuple[Pixels, str, Box]


def width_for(box: Box) -> int:
    wanted = (box[2] / box[3] + 2 * MARGIN_X) * min(MOST_PER_HEIGHT, max(LEAST_PER_HEIGHT, DETAIL * box[3]))
    return min(CROP_WIDTHS, key=lambda width: abs(math.log(width / wanted)))


def crop_of(pixels: Pixels, box: Box, width: int) -> Pixels:
    """The box and its margin, sampled bilinearly at twice the crop's size and averaged down."""
    x, y, box_width, height = box
    extent_x, extent_y = box_width + 2 * MARGIN_X * height, height * (1 + 2 * MARGIN_Y)
    step_x, step_y = extent_x / (2 * width), extent_y / (2 * CROP_HEIGHT)
    placement = np.array([[step_x, 0, x + (step_x - extent_x - 1) / 2], [0, step_y, y + (step_y - extent_y - 1) / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    fine = cv2.warpAffine(pixels, placement, (2 * width, 2 * CROP_HEIGHT), None, flags, cv2.BORDER_REPLICATE)
    return cv2.resize(fine, (width, CROP_HEIGHT), interpolation=cv2.INTER_AREA)


def jittered(box: Box) -> Box:
    """As the finder might place it. Now and then it takes in a neighbouring icon."""
    x, y, width, height = box
    left, right = (
        height * (random.uniform(0.2, 1.1) if random.random() < 0.06 else max(-0.35, random.gauss(0, 0.13)))
        for _ in range(2)
    )
    y, height = y + height * random.gauss(0, 0.06), height * math.exp(random.gauss(0, 0.08))
    return x + (right - left) / 2, y, max(2, width + left + right), height


def samples_by_width(bars: list[Bar]) -> dict[int, list[Sample]]:
    """Every word, and some icons, which spell nothing."""
    groups: dict[int, list[Sample]] = {width: [] for width in CROP_WIDTHS}
    for bar in bars:
        icons = [("", (x, y, width, height * random.uniform(0.6, 1))) for x, y, width, height in bar.icons[::3]]
        for text, box in bar.words + icons:
            groups[width_for(jittered(box))].append((bar.pixels, text.upper().replace(",", "."), box))
    return groups


def images_of(samples: list[Sample], width: int) -> Tensor:
    crops = np.stack([crop_of(pixels, jittered(box), width) for pixels, _, box in samples])
    return standardise(torch.from_numpy(crops)[:, None].float())


def train_word_reader(bars: list[Bar], schedule: Schedule, start: Path, out: Path) -> None:
    """Starts from a scoreboard model, or from the first layers of a clock model, which already know digits."""

    def losses() -> Tensor:
        # Batch norm must see every width at once, so the crops lie side by side with a blank gap between them.
        samples = [random.choices(groups[width], k=BATCH_PER_WIDTH) for width in widths]
        images = [images_of(group, width) for group, width in zip(samples, widths, strict=True)]
        ends = np.cumsum([0, *(width // 4 + 1 for width in widths)])
        features = torch.cat([F.pad(image, (0, 4)) for image in images], 3)
        for module in net:
            features = module(features)
            if isinstance(module, torch.nn.ReLU):
                features = features * gaps[features.shape[3]]
        slots = features[:, :, 0].permute(2, 0, 1).unflatten(2, (SLOTS, -1)).transpose(1, 2).log_softmax(3)
        parts = []
        for group, first, end in zip(samples, ends, ends[1:], strict=False):
            chances, texts = slots[first : end - 1].flatten(0, 1), [text for _, text, _ in group]
            letters = torch.tensor([ALPHABET.index(letter) for letter in "".join(texts)])
            lengths = torch.full((len(texts),), len(chances)), torch.tensor([len(text) for text in texts])
            parts.append(F.ctc_loss(chances, letters, *lengths, reduction="sum", zero_infinity=True) / len(texts))
        return torch.stack(parts) / len(parts)

    net, groups = network(LAYERS), samples_by_width(bars)
    widths = [CROP_WIDTHS[0], *CROP_WIDTHS[:3], *CROP_WIDTHS[2:]]  # About as often as each is met.
    inside = torch.cat([F.pad(torch.ones(width), (0, 4)) for width in widths])
    gaps = {len(inside) // stride: inside[::stride] for stride in (1, 2, 4)}
    model = read_model(start)
    layers = model["reader"] if "alphabet" in model else model["reader"][:SHARED_WITH_CLOCK]
    warm_start(net, layers, torch.cat([images_of(random.choices(groups[width], k=200), width) for width in widths], 3))
    fit([net], losses, schedule, lambda: write_model(out, {"alphabet": ALPHABET, "reader": store(net)}))
