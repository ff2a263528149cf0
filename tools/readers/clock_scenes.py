"""Synthetic views of the top centre of a frame, most of them with a game clock."""

import random
import string
from dataclasses import dataclass

import cv2
import numpy as np

from .fonts import Glyphs, Pixels
from .lettering import Box, Lettering, log_uniform, paint
from .scenery import draw_clutter, draw_shapes, random_icon, scenery, stamp
from .stream import broadcast

SIZE = WIDTH, HEIGHT = 176, 144  # In pixels at 1080p.
SIDE = 8  # A sheet of SIDE x SIDE scenes is compressed as one video.
FRAME_HEIGHTS = {288: 2, 360: 32, 432: 5, 480: 17, 540: 4, 720: 24, 1080: 16}
COUNTDOWN_HEIGHTS = 34, 70


def clock_text(seconds: int, padded: bool) -> str:
    return f"{seconds // 60:0{2 if padded else 1}}:{seconds % 60:02}"


def lookalike_text(rng: random.Random) -> str:
    """What else a broadcast writes near the clock."""
    number = rng.randint
    return rng.choice(
        [
            f"{number(0, 40)}",
            f"{number(1, 99)}.{number(0, 9)}{rng.choice('kK')}",
            f"{rng.choice('+-')}{number(0, 15)}.{number(0, 9)}{rng.choice('kK')}",
            f"{number(0, 30)}{rng.choice([' - ', ' / ', '   ', '  vs  '])}{number(0, 30)}",
            f"{number(0, 25)}{rng.choice([':', ' : '])}{number(0, 9)}",
            f"{number(0, 9)}/{number(0, 9)}/{number(0, 15)}",
            f"{number(100, 30000)}",
            f"{number(0, 99)}%",
            f"GAME {number(1, 5)}",
            "".join(rng.choices(string.ascii_uppercase, k=number(2, 8))),
            "".join(rng.choices(string.ascii_uppercase + "aegknorstv" * 3 + "   ", k=number(3, 14))) + "e",
        ]
    )


def mask_of(lettering: Lettering, text: str, x: float, y: float) -> tuple[Pixels, Box]:
    return lettering.mask(lettering.line(text), x, y, SIZE)


def draw_counters(
    rng: random.Random, lettering: Lettering, icons: list[Pixels], scene: Pixels, box: Box, shade: float
) -> None:
    """Counts of grubs or dragons on each side of the clock, with their icons, often in the clock's own font."""
    x, y, width, height = box
    order = rng.choice([("icon", "count"), ("icon", "count"), ("count", "icon"), ("icon",), ("count",)])
    first_gap, icon = (
        height * rng.uniform(0.45 if order[0] == "icon" else 0.95, 1.8),
        random_icon(rng, icons, height * rng.uniform(1, 1.8)),
    )
    for side in (-1, 1):
        reach = width / 2 + first_gap
        for part in order:
            line = lettering.line(str(rng.randint(0, 6)))
            extent = icon.shape[1] if part == "icon" else lettering.width_of(line)
            middle = x + side * (reach + extent / 2)
            if part == "icon":
                stamp(scene, icon, middle - extent / 2, y - len(icon) / 2, shade)
            else:
                paint(scene, lettering.mask(line, middle, y, SIZE)[0], shade)
            reach += extent + height * rng.uniform(0.25, 0.8)


def draw_lookalikes(rng: random.Random, fonts: list[Glyphs], scene: Pixels, avoid: Box | None) -> None:
    for _ in range(rng.randint(0, 3)):
        height = log_uniform(rng, 8, 34)
        x, y = WIDTH / 2 + rng.gauss(0, rng.choice([2, 45])), rng.uniform(5, HEIGHT - 5)
        if avoid and rng.random() < 0.4:
            y = avoid[1] + rng.choice([0, -1, -1, 1]) * ((avoid[3] + height) / 2 + rng.uniform(3, 12))
        lettering, shade = Lettering(rng, fonts, height), rng.uniform(70, 255)
        is_score = rng.random() < 0.25
        text = f"{rng.randint(0, 35)}{' ' * rng.randint(4, 8)}{rng.randint(0, 35)}" if is_score else lookalike_text(rng)
        mask, box = mask_of(lettering, text, x, y)
        if avoid and abs(y - avoid[1]) < (height + avoid[3]) / 2 + 2:
            x = avoid[0] + rng.choice([-1, 1]) * ((box[2] + avoid[2]) / 2 + avoid[3] * rng.uniform(0.9, 3))
            mask, box = mask_of(lettering, text, x, y)
        paint(scene, mask, shade)
        if is_score:
            draw_shapes(rng, scene, x, y, height * 0.45)


def draw_plate(rng: random.Random, scene: Pixels, box: Box, dark_text: bool) -> float:
    """Draws what lies behind and around a clock. Returns a shade that stands out against it."""
    x, y, width, height = box
    pad_x, pad_y = height * log_uniform(rng, 0.25, 6), height * log_uniform(rng, 0.2, 1.5)
    left, right = max(0, int(x - width / 2 - pad_x)), int(x + width / 2 + pad_x) + 1
    top, bottom = max(0, int(y - height / 2 - pad_y)), int(y + height / 2 + pad_y) + 1
    plate = scene[top:bottom, left:right]
    opacity = 1 if rng.random() < 0.4 else rng.uniform(0.35, 1)
    plate += ((rng.uniform(170, 255) if dark_text else rng.uniform(0, 70)) - plate) * opacity
    behind = float(plate.mean())
    if rng.random() < 0.2:
        cv2.rectangle(scene, (left - 1, top - 1), (right, bottom), (rng.uniform(60, 255),), rng.randint(1, 3))
    elif rng.random() < 0.3:
        scene[max(0, top - rng.randint(1, 6)) : top] = rng.uniform(50, 200)
    for side in (-1, 1):
        if rng.random() < 0.15:
            draw_shapes(rng, scene, x + side * (width / 2 + height * rng.uniform(0.95, 2)), y, height * 0.65)
    return behind + ((0 if dark_text else 255) - behind) * rng.uniform(0.45, 1)


@dataclass
class Scene:
    previous: Pixels  # A second earlier, for the codec to predict from.
    pixels: Pixels
    seconds: int  # -1 when there is no game clock to read.
    box: Box  # Of the clock, or of a decoy.


def draw_scene(rng: random.Random, noise: np.random.Generator, fonts: list[Glyphs], icons: list[Pixels]) -> Scene:
    kind = rng.choices(["clock", "absent", "decoy", "countdown", "hours", "fade"], [77, 5, 10, 4, 1, 3])[0]
    height = log_uniform(rng, 9.5, 15) if rng.random() < 0.6 else log_uniform(rng, 7, 27)
    if kind == "countdown":  # A break's countdown is told from a game clock by its size.
        height = rng.uniform(*COUNTDOWN_HEIGHTS)
    x = WIDTH / 2 + (rng.uniform(-7, 7) if rng.random() < 0.6 else rng.uniform(-30, 30))
    y = rng.uniform(height / 2 + 3, HEIGHT - height / 2 - 3)
    lettering = Lettering(rng, fonts, height, display=0.45)
    if kind == "countdown":
        lettering.stretch = rng.uniform(0.8, 1.6)
    elif rng.random() < 0.5:  # Hinted text fills whole rows of pixels.
        lettering.height = round(height)
        y = round(y) + lettering.height % 2 / 2
    tens = rng.choices(range(10), [24, 20, 20, 16, 8, 5, 3, 2, 1, 1])[0]
    seconds, padded = tens * 600 + rng.randrange(600), rng.random() < 0.6
    texts = [clock_text(max(0, seconds - rng.choice([0, 1])), padded), clock_text(seconds, padded)]
    if kind == "decoy":
        texts = [lookalike_text(rng)] * 2
    if kind == "hours":
        texts = [f"{rng.randint(0, 9)}:{clock_text(seconds % 3600, True)}"] * 2
    mask, box = mask_of(lettering, texts[1], x, y)
    masks = [mask if texts[0] == texts[1] else mask_of(lettering, texts[0], x, y)[0], mask]
    if kind == "fade":  # Two clocks at once. Until one clearly leads either may be the label, which teaches doubt.
        other, share = rng.randrange(3000), rng.uniform(0.5, 0.9)
        other_mask, other_box = mask_of(lettering, clock_text(other, padded), x, y)
        masks, kind = [mask * share + other_mask * (1 - share)] * 2, "clock"
        if share < 0.72 and rng.random() < 0.5:
            seconds, box = other, other_box

    scene = scenery(rng, noise, SIZE)
    draw_clutter(rng, scene)
    shade = draw_plate(rng, scene, box, rng.random() < 0.1) if kind != "absent" else 0
    draw_lookalikes(rng, fonts, scene, box if kind != "absent" else None)
    if kind != "absent" and rng.random() < 0.3:
        draw_counters(rng, lettering, icons, scene, box, shade)
    shadow = rng.uniform(0.3, 1) if shade > 128 and rng.random() < 0.25 else 0
    veil, veiled = scenery(rng, noise, SIZE) if rng.random() < 0.08 else None, rng.uniform(0.1, 0.5)
    gain = rng.uniform(0.5, 1) if rng.random() < 0.2 else 1
    frames = [scene.copy(), scene]
    for frame, coverage in zip(frames, masks, strict=True):
        if kind != "absent":
            if shadow:
                paint(frame, cv2.dilate(coverage, np.ones((2, 2), np.uint8)) * shadow, 0)
            paint(frame, coverage, shade)
        if veil is not None:
            frame += (veil - frame) * veiled
    previous, pixels = (cv2.convertScaleAbs(frame, alpha=gain) for frame in frames)
    return Scene(previous, pixels, seconds if kind == "clock" else -1, box)


def to_sheet(windows: list[Pixels]) -> Pixels:
    return np.stack(windows).reshape(SIDE, SIDE, HEIGHT, WIDTH).swapaxes(1, 2).reshape(SIDE * HEIGHT, SIDE * WIDTH)


def draw_scenes(fonts: list[Glyphs], icons: list[Pixels], seed: int, count: int) -> tuple[Pixels, Pixels]:
    """Scenes as a viewer gets them, which depend on the seed alone. A label is: seconds, the box, the frame's height."""
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    windows, labels = [], []
    for _ in range(0, count, SIDE * SIDE):
        frame_height = rng.choices(list(FRAME_HEIGHTS), list(FRAME_HEIGHTS.values()))[0]
        scenes = [draw_scene(rng, noise, fonts, icons) for _ in range(SIDE * SIDE)]
        frames = [to_sheet([s.previous for s in scenes]), to_sheet([s.pixels for s in scenes])]
        sheet = broadcast(rng, frames, frame_height)
        windows.append(sheet.reshape(SIDE, HEIGHT, SIDE, WIDTH).swapaxes(1, 2).reshape(-1, HEIGHT, WIDTH))
        labels += [(scene.seconds, *scene.box, frame_height) for scene in scenes]
    return np.concatenate(windows), np.array(labels, np.float32)
