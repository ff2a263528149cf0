"""What scaling and compression do to a picture on its way to a viewer."""

import random
from fractions import Fraction
from typing import Any

import av
import cv2
import numpy as np
from PIL import Image

from .fonts import Pixels

SHARP_HEIGHT = 480


def through_jpeg(pixels: Pixels, quality: int) -> Pixels:
    encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))


def through_codec(rng: random.Random, frames: list[Pixels]) -> Pixels:
    """The last frame as a viewer would get it: after H.264, VP9, JPEG or no compression."""
    codec = rng.choices(["libx264", "libvpx-vp9", "jpeg", "none"], [42, 20, 13, 25])[0]
    if codec == "none":
        return frames[-1]
    if codec == "jpeg":
        return through_jpeg(frames[-1], rng.randint(40, 95))
    encoder: Any = av.CodecContext.create(codec, "w")
    encoder.height, encoder.width = frames[0].shape
    encoder.pix_fmt, encoder.thread_count, encoder.time_base = "yuv420p", 1, Fraction(1, 30)
    if codec == "libx264":
        encoder.options = {"qp": str(rng.randint(18, 35)), "preset": "veryfast", "bf": "0"}
    else:
        level = str(rng.randint(12, 46))
        encoder.options = {"qmin": level, "qmax": level, "crf": level, "deadline": "realtime", "cpu-used": "7"}
    packets = []
    for index, pixels in enumerate(frames):
        chroma = np.full((len(pixels) // 2, pixels.shape[1]), 128, np.uint8)
        frame = av.VideoFrame.from_ndarray(np.vstack([pixels, chroma]), "yuv420p")
        frame.pts = index
        packets += encoder.encode(frame)
    decoder: Any = av.CodecContext.create("h264" if codec == "libx264" else "vp9", "r")
    decoder.thread_count = 1
    decoded = [frame for packet in [*packets, *encoder.encode(None), None] for frame in decoder.decode(packet)]
    return decoded[-1].to_ndarray()[: len(frames[0])]


def broadcast(rng: random.Random, frames: list[Pixels], frame_height: int) -> Pixels:
    """Scales a sheet down to a stream's size, compresses it, and scales it back as the reader does."""
    height, width = frames[0].shape
    size = (round(width * frame_height / 4320) * 4, round(height * frame_height / 4320) * 4)
    filters = Image.Resampling
    method = rng.choice([filters.BICUBIC, filters.BICUBIC, filters.LANCZOS, filters.BILINEAR, filters.BOX, None])
    if rng.random() < 0.25:  # The broadcast was itself rescaled on its way.
        sigma = rng.uniform(0.4, 0.9)
        frames = [cv2.GaussianBlur(frame, (5, 5), sigma) for frame in frames]
    if method is None and frame_height >= SHARP_HEIGHT:
        small = [cv2.resize(frame, size, interpolation=cv2.INTER_LINEAR) for frame in frames]
    else:
        small = [np.array(Image.fromarray(frame).resize(size, method or filters.BICUBIC)) for frame in frames]
    received = through_codec(rng, small)
    if rng.random() < 0.5:  # As it passes from the page to the panel.
        received = through_jpeg(received, 92)
    return np.array(Image.fromarray(received).resize((width, height), filters.BICUBIC))
