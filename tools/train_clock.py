"""Trains the clock reader on synthetic scoreboards. See docs/clock.md.

    python tools/train_clock.py fonts     fetch the fonts into .cache/clock/fonts (needs npm)
    python tools/train_clock.py preview   draw a sheet of training scenes
    python tools/train_clock.py train     write public/clock/model.json
    python tools/train_clock.py calibrate fit its thresholds again

The window, the crop and the layer format are mirrored by lib/screen.
"""

import argparse
import base64
import json
import math
import random
import string
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeAlias

import av
import cv2
import numpy as np
import torch
import torch.nn.functional as F
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

FAMILIES = """
abel aldrich alegreya-sans antonio archivo archivo-narrow arimo asap assistant b612 bai-jamjuree barlow
barlow-condensed barlow-semi-condensed bebas-neue blinker cabin cairo cantarell carlito chakra-petch changa
chivo cinzel clear-sans cooper-hewitt dejavu-sans dm-mono dm-sans dosis encode-sans encode-sans-condensed exo
exo-2 figtree fira-sans fira-sans-condensed fjalla-one geist goldman heebo hind ibm-plex-mono ibm-plex-sans
inter jetbrains-mono josefin-sans jost jura kanit karla khand lato league-gothic league-spartan lexend
libre-franklin manrope marcellus maven-pro merriweather-sans metropolis michroma mona-sans montserrat mukta
mulish noto-sans noto-serif nunito-sans open-sans orbitron oswald outfit overpass oxanium oxygen philosopher
play poppins pt-sans pt-sans-narrow pt-serif public-sans quantico questrial rajdhani red-hat-display roboto
roboto-condensed roboto-mono roboto-slab rubik russo-one saira saira-condensed sarabun share-tech signika
sofia-sans sora source-sans-3 source-serif-4 space-grotesk space-mono spectral teko tenor-sans tinos
titillium-web tomorrow ubuntu unbounded urbanist work-sans yantramanav
"""
CHARACTERS = string.digits + string.ascii_uppercase + ":.,+-/% aegknorstv"

# The window is the top centre of a frame, in pixels at 1080p.
WIDTH, HEIGHT = 176, 144
CELL, COLUMNS, ROWS = 16, 5, 9
USUAL_BOX = (40.0, 13.0)
CROP_WIDTH, CROP_HEIGHT, CROP_MARGIN = 48, 16, (1.3, 1.6)
DIGIT_CLASSES = (10, 10, 6, 10)
SHARP_HEIGHT = 480
MIN_PRESENCE = 0.9  # The temperature is fitted on clocks found at least this surely.
MIN_FOUND = 0.2  # The finder only has to see a likely place: the reader is the better judge of what is there.
MAX_DENSITY = 0.3
# The share of accepted synthetic readings that may be wrong, which sets each threshold.
ERROR_BUDGET = {"sharp": 0.003, "blurred": 0.03}

GLYPH_HEIGHT, GLYPH_PAD = 40, 14
SIDE = 8  # A sheet of SIDE x SIDE scenes is compressed as one video.
FRAME_HEIGHTS = {288: 3, 360: 30, 432: 6, 480: 24, 540: 5, 720: 21, 1080: 11}

Pixels: TypeAlias = np.ndarray[Any, Any]
Box = tuple[float, float, float, float]  # centre x, centre y, width, height


# Fonts


def fetch_fonts(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        packages = [f"@fontsource/{family}@5" for family in FAMILIES.split()]
        subprocess.run(["npm", "install", "--ignore-scripts", "--prefix", scratch, *packages], check=True)
        for family in FAMILIES.split():
            files = Path(scratch, "node_modules/@fontsource", family, "files")
            for source in files.glob(f"{family}-latin-[3-8]00-normal.woff"):
                font = TTFont(source)
                subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
                subsetter.populate(text=CHARACTERS)
                subsetter.subset(font)
                font.flavor = None
                font.save(folder / f"{family}_{source.stem.split('-')[-2]}.ttf")


Glyphs = dict[str, Pixels]


def draw_glyphs(path: Path) -> Glyphs:
    """Each character on a tile as wide as its advance, scaled so that an 8 is GLYPH_HEIGHT tall."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, 100 * GLYPH_HEIGHT / (bottom - top))
    glyphs = {}
    for character in CHARACTERS:
        tile = Image.new("L", (max(4, round(font.getlength(character))), GLYPH_HEIGHT + 2 * GLYPH_PAD))
        ImageDraw.Draw(tile).text((0, GLYPH_PAD + GLYPH_HEIGHT), character, 255, font, anchor="ls")
        glyphs[character] = np.array(tile)
    return glyphs


def load_fonts(folder: Path, held_out: bool) -> list[Glyphs]:
    """Every tenth family is kept out of training, so that confidence is calibrated on unseen shapes."""
    families = [family for i, family in enumerate(FAMILIES.split()) if (i % 10 == 4) == held_out]
    paths = [path for family in families for path in sorted(folder.glob(f"{family}_*.ttf"))]
    if not paths:
        raise SystemExit(f"No fonts in {folder}: run the fonts command first.")
    return [draw_glyphs(path) for path in paths]


# Scenes


def log_uniform(rng: random.Random, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


class Lettering:
    """One random look for text: a font, bent and respaced into shapes that no font has."""

    def __init__(self, rng: random.Random, fonts: list[Glyphs], height: float) -> None:
        self.glyphs = dict(rng.choice(fonts))
        if rng.random() < 0.3:
            for character in rng.sample("01234567891:", 3):
                self.glyphs[character] = rng.choice(fonts)[character]
        self.height = height
        natural = self.glyphs["0"].shape[1] / GLYPH_HEIGHT
        advance = natural * rng.uniform(0.88, 1.12) if rng.random() < 0.75 else rng.uniform(0.42, 1.25)
        self.stretch = min(advance, 24 / height) / natural
        self.tabular = rng.random() < 0.6
        self.tracking = rng.choice([0, 0, 0, 0, 1, 2, 4])
        self.colon_gap = rng.choice([0, 0, 0, 0, 1, 3, 6])
        self.colon_lift = rng.choice([0, 0, rng.randint(1, 7)])
        self.slant = rng.uniform(0.05, 0.25) if rng.random() < 0.06 else 0.0
        self.weight = rng.choice([0, 0, 0, 0, -1, 1, 1, 2])
        self.gamma = log_uniform(rng, 0.6, 1.4)
        waist = rng.gauss(0, 1.3)
        rows = np.arange(GLYPH_HEIGHT + 2 * GLYPH_PAD)
        self.rows = np.rint(rows + waist * np.sin(np.pi * np.clip((rows - GLYPH_PAD) / GLYPH_HEIGHT, 0, 1))).astype(int)

    def line(self, text: str) -> Pixels:
        tiles = [np.zeros((len(self.rows), 8), np.uint8)]
        for character in text:
            tile, gap = self.glyphs[character], self.tracking
            if character == ":":
                tile, gap = np.roll(tile, -self.colon_lift, 0), gap + 2 * self.colon_gap
            elif self.tabular and character.isdigit():
                gap += max(0, self.glyphs["0"].shape[1] - tile.shape[1])
            blank = np.zeros((len(self.rows), gap), np.uint8)
            tiles += [blank[:, : gap // 2], tile, blank[:, gap // 2 :]]
        line: Pixels = np.hstack([*tiles, tiles[0]])[self.rows]
        if self.weight > 0:
            line = cv2.dilate(line, np.ones((self.weight + 1, self.weight + 1), np.uint8))
        if self.weight < 0:
            line = cv2.erode(line, np.ones((2, 2), np.uint8))
        return line

    def mask(self, text: str, x: float, y: float) -> tuple[Pixels, Box]:
        """The text's coverage of the window when centred on (x, y), and the box around its ink."""
        line = self.line(text)
        left, _, ink_width, _ = cv2.boundingRect(line)
        scale_y = self.height / GLYPH_HEIGHT
        scale_x = scale_y * self.stretch
        line = cv2.GaussianBlur(line, (0, 0), 0.33 / scale_x, sigmaY=0.33 / scale_y)
        middle_x, middle_y = left + ink_width / 2 - 0.5, len(self.rows) / 2 - 0.5
        shear = -self.slant * scale_y
        placement = np.array(
            [
                [scale_x, shear, x - 0.5 - scale_x * middle_x - shear * middle_y],
                [0, scale_y, y - 0.5 - scale_y * middle_y],
            ]
        )
        mask = cv2.warpAffine(line, placement, (WIDTH, HEIGHT))
        curve = ((np.arange(256, dtype=np.float32) / max(1, int(mask.max()))) ** self.gamma).clip(0, 1)
        return cv2.LUT(mask, curve), (x, y, max(ink_width * scale_x, 1), self.height)


def paint(scene: Pixels, mask: Pixels, shade: float) -> None:
    scene += (shade - scene) * mask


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


def scenery(rng: random.Random, noise: np.random.Generator) -> Pixels:
    scene = np.full((HEIGHT, WIDTH), rng.uniform(10, 130) if rng.random() < 0.85 else rng.uniform(0, 255), np.float32)
    for cells in (4, 12, 45):
        grain = noise.standard_normal((cells, cells), np.float32) * log_uniform(rng, 1, 45) * (4 / cells) ** 0.3
        scene += cv2.resize(grain, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    return scene.clip(0, 255)


def draw_icon(rng: random.Random, scene: Pixels, x: float, y: float, radius: float) -> None:
    for _ in range(rng.randint(1, 3)):
        shade, thickness = rng.uniform(0, 255), rng.choice([-1, 1, 2])
        if rng.random() < 0.35:
            cv2.circle(scene, (int(x), int(y)), int(radius * rng.uniform(0.4, 1)), (shade,), thickness)
            continue
        corners = [
            (x + rng.uniform(-radius, radius), y + rng.uniform(-radius, radius)) for _ in range(rng.randint(3, 7))
        ]
        cv2.drawContours(scene, [np.array(corners, np.int32)], 0, (shade,), thickness)


def draw_clutter(rng: random.Random, scene: Pixels) -> None:
    """Banners, borders, health bars and icons."""
    for _ in range(rng.randint(0, 8)):
        x, y, shade, kind = rng.randint(0, WIDTH), rng.randint(0, HEIGHT), rng.uniform(0, 220), rng.random()
        if kind < 0.25:
            corner = (x + rng.randint(-200, 200), y + rng.randint(-70, 70))
            cv2.rectangle(scene, (x, y), corner, (shade * rng.random(),), rng.choice([-1, -1, 1, 2]))
        elif kind < 0.55:
            end = (x + rng.randint(-180, 180), y + rng.choice([0, rng.randint(-90, 90)]))
            cv2.line(scene, (x, y), end, (shade,), rng.randint(1, 5))
        elif kind < 0.65:
            bar = scene[y : y + rng.randint(4, 14), max(0, x - 50) : x + 50]
            bar[:] = shade
            bar[:, :: rng.randint(3, 12)] = shade / 4
        else:
            draw_icon(rng, scene, x, y, rng.uniform(4, 20))


def draw_lookalikes(rng: random.Random, fonts: list[Glyphs], scene: Pixels, avoid: Box | None) -> None:
    for _ in range(rng.randint(0, 3)):
        height = log_uniform(rng, 8, 34)
        x, y = WIDTH / 2 + rng.gauss(0, rng.choice([2, 45])), rng.uniform(5, HEIGHT - 5)
        if avoid and rng.random() < 0.4:
            y = avoid[1] + rng.choice([0, -1, -1, 1]) * ((avoid[3] + height) / 2 + rng.uniform(3, 12))
        lettering, shade = Lettering(rng, fonts, height), rng.uniform(70, 255)
        is_score = rng.random() < 0.25
        text = f"{rng.randint(0, 35)}{' ' * rng.randint(4, 8)}{rng.randint(0, 35)}" if is_score else lookalike_text(rng)
        mask, box = lettering.mask(text, x, y)
        if avoid and abs(y - avoid[1]) < (height + avoid[3]) / 2 + 2:
            x = avoid[0] + rng.choice([-1, 1]) * ((box[2] + avoid[2]) / 2 + avoid[3] * rng.uniform(0.9, 3))
            mask, box = lettering.mask(text, x, y)
        paint(scene, mask, shade)
        if is_score:
            draw_icon(rng, scene, x, y, height * 0.45)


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
            draw_icon(rng, scene, x + side * (width / 2 + height * rng.uniform(0.95, 2)), y, height * 0.65)
    return behind + ((0 if dark_text else 255) - behind) * rng.uniform(0.45, 1)


@dataclass
class Scene:
    previous: Pixels  # A second earlier, for the codec to predict from.
    pixels: Pixels
    seconds: int  # -1 when there is no game clock to read.
    box: Box  # Of the clock, or of a decoy.


def draw_scene(rng: random.Random, noise: np.random.Generator, fonts: list[Glyphs]) -> Scene:
    kind = rng.choices(["clock", "absent", "decoy", "countdown", "hours", "fade"], [75, 6, 10, 4, 1, 4])[0]
    height = log_uniform(rng, 9.5, 15) if rng.random() < 0.6 else log_uniform(rng, 7, 27)
    if kind == "countdown":  # A break's countdown is told from a game clock by its size.
        height = rng.uniform(34, 70)
    x = WIDTH / 2 + (rng.uniform(-7, 7) if rng.random() < 0.6 else rng.uniform(-30, 30))
    y = rng.uniform(height / 2 + 3, HEIGHT - height / 2 - 3)
    lettering = Lettering(rng, fonts, height)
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
    mask, box = lettering.mask(texts[1], x, y)
    masks = [mask if texts[0] == texts[1] else lettering.mask(texts[0], x, y)[0], mask]
    if kind == "fade":  # Two clocks at once: neither is the time until one clearly leads.
        other, share = lettering.mask(clock_text(rng.randrange(3000), padded), x, y)[0], rng.uniform(0.4, 0.9)
        kind = "clock" if share > 0.72 else kind
        masks = [mask * share + other * (1 - share)] * 2

    scene = scenery(rng, noise)
    draw_clutter(rng, scene)
    shade = draw_plate(rng, scene, box, rng.random() < 0.1) if kind != "absent" else 0
    draw_lookalikes(rng, fonts, scene, box if kind != "absent" else None)
    shadow = rng.uniform(0.3, 1) if shade > 128 and rng.random() < 0.25 else 0
    veil, veiled = scenery(rng, noise) if rng.random() < 0.08 else None, rng.uniform(0.1, 0.5)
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


def through_codec(rng: random.Random, frames: list[Pixels]) -> Pixels:
    """The last frame as a viewer would get it: after H.264, VP9, JPEG or no compression."""
    codec = rng.choices(["libx264", "libvpx-vp9", "jpeg", "none"], [42, 20, 13, 25])[0]
    if codec == "none":
        return frames[-1]
    if codec == "jpeg":
        encoded = cv2.imencode(".jpg", frames[-1], [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)])[1]
        return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE))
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
    return np.array(Image.fromarray(through_codec(rng, small)).resize((width, height), filters.BICUBIC))


class Sheets(Dataset[tuple[Tensor, Tensor]]):
    """Item i depends on the seed and i alone. A label is: seconds, the box, the frame's height."""

    def __init__(self, fonts: list[Glyphs], seed: int, count: int, sheets_per_item: int) -> None:
        self.fonts, self.seed, self.count, self.sheets_per_item = fonts, seed, count, sheets_per_item

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> tuple[Tensor, Tensor]:
        rng, noise = random.Random(f"{self.seed}/{index}"), np.random.default_rng([self.seed, index])
        windows, labels = [], []
        for _ in range(self.sheets_per_item):
            frame_height = rng.choices(list(FRAME_HEIGHTS), list(FRAME_HEIGHTS.values()))[0]
            scenes = [draw_scene(rng, noise, self.fonts) for _ in range(SIDE * SIDE)]
            frames = [to_sheet([s.previous for s in scenes]), to_sheet([s.pixels for s in scenes])]
            sheet = broadcast(rng, frames, frame_height)
            windows.append(sheet.reshape(SIDE, HEIGHT, SIDE, WIDTH).swapaxes(1, 2).reshape(-1, HEIGHT, WIDTH))
            labels += [(scene.seconds, *scene.box, frame_height) for scene in scenes]
        return torch.from_numpy(np.concatenate(windows)), torch.tensor(labels, dtype=torch.float32)


def to_sheet(windows: list[Pixels]) -> Pixels:
    return np.stack(windows).reshape(SIDE, SIDE, HEIGHT, WIDTH).swapaxes(1, 2).reshape(SIDE * HEIGHT, SIDE * WIDTH)


# The two networks. A layer is: channels out, kernel, stride, padding (rows, columns).

Layer = tuple[int, tuple[int, int], int, tuple[int, int]]
FINDER: list[Layer] = [
    (8, (4, 4), 2, (1, 1)),
    (16, (3, 3), 2, (1, 1)),
    (24, (3, 3), 2, (1, 1)),
    (24, (3, 3), 1, (1, 0)),
    (32, (3, 5), 1, (1, 0)),
    (5, (1, 1), 1, (0, 0)),  # For each cell: a score and a box.
]
READER: list[Layer] = [
    (16, (3, 3), 1, (1, 1)),
    (24, (3, 3), 2, (1, 1)),
    (32, (3, 3), 1, (1, 1)),
    (48, (3, 3), 2, (1, 1)),
    (96, (4, 3), 1, (0, 1)),
    (96, (1, 3), 1, (0, 1)),
    (144, (1, 12), 1, (0, 0)),
    (sum(DIGIT_CLASSES) + 1, (1, 1), 1, (0, 0)),  # The four digits, and whether this is a clock at all.
]


def network(layers: list[Layer]) -> nn.Sequential:
    modules: list[nn.Module] = []
    channels = 1
    for index, (out, kernel, stride, padding) in enumerate(layers):
        is_last = index == len(layers) - 1
        modules.append(nn.Conv2d(channels, out, kernel, stride, padding, bias=is_last))
        modules += [] if is_last else [nn.BatchNorm2d(out), nn.ReLU()]
        channels = out
    return nn.Sequential(*modules)


def standardise(images: Tensor) -> Tensor:
    deviation, mean = torch.std_mean(images, (1, 2, 3), correction=0, keepdim=True)
    return (images - mean) / (deviation + 4)


def crop(windows: Tensor, boxes: Tensor) -> Tensor:
    """The box and its margin, sampled bilinearly at twice the crop's size and averaged down."""

    def axis(samples: int, centre: Tensor, extent: Tensor, limit: int) -> Tensor:
        steps = (torch.arange(samples, device=boxes.device) + 0.5) / samples - 0.5
        return (centre[:, None] + extent[:, None] * steps) * (2 / limit) - 1

    x = axis(2 * CROP_WIDTH, boxes[:, 0], boxes[:, 2] * CROP_MARGIN[0], WIDTH)
    y = axis(2 * CROP_HEIGHT, boxes[:, 1], boxes[:, 3] * CROP_MARGIN[1], HEIGHT)
    grid = torch.stack(torch.broadcast_tensors(x[:, None, :], y[:, :, None]), -1)
    return F.avg_pool2d(F.grid_sample(windows, grid, padding_mode="border", align_corners=False), 2)


class Model(nn.Module):
    centres: Tensor
    usual_box: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.finder, self.reader = network(FINDER), network(READER)
        centres = [
            (WIDTH / 2 + (column - COLUMNS // 2) * CELL, (row + 0.5) * CELL)
            for row in range(ROWS)
            for column in range(COLUMNS)
        ]
        self.register_buffer("centres", torch.tensor(centres))
        self.register_buffer("usual_box", torch.tensor(USUAL_BOX))

    def run(self, net: nn.Module, images: Tensor) -> Tensor:
        with torch.autocast(images.device.type, torch.bfloat16, enabled=self.training, cache_enabled=False):
            return net(standardise(images)).float()

    def find(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        """A score and a box for each cell. A score is log odds against there being no clock."""
        cells = self.run(self.finder, F.avg_pool2d(windows, 2)).flatten(2).transpose(1, 2)
        sizes = cells[..., 3:].clamp(-2, 2).exp() * self.usual_box
        return cells[..., 0], torch.cat([self.centres + cells[..., 1:3] * CELL, sizes], -1)

    def read(self, windows: Tensor, boxes: Tensor) -> tuple[tuple[Tensor, ...], Tensor]:
        logits = self.run(self.reader, crop(windows, boxes)).flatten(1)
        return logits[:, :-1].split(list(DIGIT_CLASSES), 1), logits[:, -1]


# Training


def digits_of(seconds: Tensor) -> list[Tensor]:
    whole = seconds.long().clamp(min=0)
    return [whole // 600, whole // 60 % 10, whole % 60 // 10, whole % 10]


def best_box(scores: Tensor, boxes: Tensor) -> Tensor:
    return boxes.gather(1, scores.argmax(1)[:, None, None].expand(-1, 1, 4))[:, 0]


def box_error(boxes: Tensor, truth: Tensor) -> Tensor:
    """Errors of centre and size, in units of the true box."""
    return torch.cat([(boxes[..., :2] - truth[..., :2]) / truth[..., 2:], (boxes[..., 2:] / truth[..., 2:]).log()], -1)


def mean_where(values: Tensor, chosen: Tensor) -> Tensor:
    return (values * chosen).sum() / chosen.sum().clamp(min=1)


def density_excess(net: nn.Sequential) -> Tensor:
    """How far past MAX_DENSITY the layers after the first fire. Inference skips what does not fire."""
    norms = [module for module in net if isinstance(module, nn.BatchNorm2d)][1:]
    densities = [torch.sigmoid(1.7 * norm.bias / (norm.weight.abs() + 1e-3)).mean() for norm in norms]
    return (torch.stack(densities) - MAX_DENSITY).relu().sum()


def loss_of(model: Model, windows: Tensor, labels: Tensor, spread: Tensor) -> Tensor:
    windows = windows[:, None].float()
    truth, has_clock = labels[:, 1:5], labels[:, 0] >= 0

    # The finder learns from the first half of the batch, and its boxes are what the reader sees there.
    half = len(windows) // 2
    scores, boxes = model.find(windows[:half])
    distance = (model.centres - truth[:half, None, :2]).abs().amax(-1)
    near = (distance < 0.75 * CELL) & has_clock[:half, None]
    log_shares = F.pad(scores, (0, 1)).log_softmax(1)
    right = torch.cat([near, ~has_clock[:half, None]], 1)
    find_loss = -log_shares.masked_fill(~right, -1e4).logsumexp(1).mean()
    box_loss = mean_where((box_error(boxes, truth[:half, None]) / spread).abs().mean(-1), near)

    rest = truth[half:]
    jitter = torch.randn_like(rest) * spread * torch.where(torch.rand_like(rest[:, :1]) < 0.12, 5.0, 0.8)
    jittered = torch.cat([rest[:, :2] + jitter[:, :2] * rest[:, 2:], rest[:, 2:] * jitter[:, 2:].exp()], 1)
    seen = torch.cat([best_box(scores, boxes).detach(), jittered])
    # A crop that cuts a digit off must be refused, or 12:34 would be read as 2:34.
    misfit = (box_error(seen, truth) / spread).abs().amax(1)
    whole, decided = has_clock & (misfit < 4), ~has_clock | (misfit < 4) | (misfit > 6)
    digit_logits, presence = model.read(windows, seen)
    digit_losses = [
        F.cross_entropy(logits, digit, reduction="none")
        for logits, digit in zip(digit_logits, digits_of(labels[:, 0]), strict=True)
    ]
    digit_loss = mean_where(torch.stack(digit_losses).sum(0), has_clock & (misfit < 6))
    presence_loss = mean_where(F.binary_cross_entropy_with_logits(presence, whole.float(), reduction="none"), decided)
    return torch.stack([find_loss, 0.5 * box_loss, digit_loss, presence_loss])


class Stepper:
    """One optimiser step. On a GPU it is replayed as a graph, as launching tiny kernels would dominate."""

    def __init__(self, model: Model, windows: Tensor, labels: Tensor, batch: int) -> None:
        self.model, self.windows, self.labels = model, windows, labels
        device = windows.device
        self.chosen = torch.zeros(batch, dtype=torch.long, device=device)
        self.rate, self.losses = torch.tensor(0.0, device=device), torch.zeros(4, device=device)
        self.spread = torch.tensor([0.025, 0.07, 0.04, 0.07], device=device)
        self.optimiser = torch.optim.AdamW(
            model.parameters(), self.rate, (0.9, 0.98), weight_decay=0.03, capturable=windows.is_cuda, fused=True
        )
        self.graph: torch.cuda.CUDAGraph | None = None

    def compute(self) -> None:
        self.optimiser.zero_grad()
        losses = loss_of(self.model, self.windows[self.chosen], self.labels[self.chosen], self.spread)
        (losses.sum() + density_excess(self.model.finder) + density_excess(self.model.reader)).backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), 2)
        self.optimiser.step()
        self.losses.lerp_(losses.detach(), 0.02)

    def record(self) -> torch.cuda.CUDAGraph:
        stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(3):
                self.compute()
        torch.cuda.synchronize()
        with torch.cuda.graph(graph):
            self.compute()
        return graph

    def step(self, filled: int, rate: float) -> None:
        self.chosen.random_(filled)
        self.rate.fill_(rate)
        if not self.windows.is_cuda:
            return self.compute()
        self.graph = self.graph or self.record()
        self.graph.replay()


def batches(sheets: Sheets, workers: int) -> Iterator[tuple[Tensor, Tensor]]:
    return iter(DataLoader(sheets, batch_size=None, num_workers=workers, prefetch_factor=4 if workers else None))


def fit(model: Model, options: argparse.Namespace, device: str) -> None:
    """Each round adds fresh scenes to a pool and takes a few steps on samples of the pool."""
    per_round = options.sheets * SIDE * SIDE
    pool = min(options.rounds, options.pool // per_round) * per_round
    windows = torch.zeros((pool, HEIGHT, WIDTH), dtype=torch.uint8, device=device)
    labels = torch.zeros((pool, 6), device=device)
    stepper, started = Stepper(model, windows, labels, options.batch), time.monotonic()
    sheets = Sheets(load_fonts(options.fonts, held_out=False), options.seed, options.rounds, options.sheets)
    for index, (new_windows, new_labels) in enumerate(batches(sheets, options.workers)):
        start = index * per_round % pool
        windows[start : start + per_round], labels[start : start + per_round] = new_windows, new_labels
        progress = (index + 0.5) / options.rounds
        for _ in range(options.steps):
            stepper.step(min(pool, (index + 1) * per_round), 5e-3 * min(progress / 0.04, 1, (1 - progress) / 0.7))
        if index % max(1, options.rounds // 20) == 0:
            losses = " ".join(f"{loss:.3f}" for loss in stepper.losses.tolist())
            print(
                f"{time.monotonic() - started:4.0f} s, round {index}: find, box, digits, presence {losses}", flush=True
            )


# Export and calibration


def quantise(net: nn.Sequential) -> tuple[nn.Sequential, list[dict[str, Any]]]:
    """Folds batch norm in and rounds weights to 8 bits. Returns the rounded network and its stored form."""
    modules, rounded, stored = list(net), nn.Sequential(), []
    for conv, following in zip(modules, [*modules[1:], None], strict=True):
        if not isinstance(conv, nn.Conv2d):
            continue
        folded = nn.utils.fuse_conv_bn_eval(conv, following) if isinstance(following, nn.BatchNorm2d) else conv
        assert folded.bias is not None
        scales = folded.weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / 127
        levels = (folded.weight / scales).round()
        folded.weight.copy_(levels * scales)
        rounded.extend([folded, nn.ReLU()] if following else [folded])
        weights = levels.permute(0, 2, 3, 1).to(torch.int8).cpu().numpy().tobytes()
        stored.append(
            {
                "kernel": conv.kernel_size,
                "stride": conv.stride[0],
                "padding": conv.padding,
                "scales": [float(f"{scale:.5g}") for scale in scales.flatten().tolist()],
                "biases": [float(f"{bias:.5g}") for bias in folded.bias.tolist()],
                "weights": base64.b64encode(weights).decode(),
            }
        )
    return rounded, stored


def calibrate(model: Model, options: argparse.Namespace, device: str) -> dict[str, Any]:
    """Fits a temperature and the two thresholds on scenes in the held-out fonts."""
    sheets = Sheets(load_fonts(options.fonts, held_out=True), options.seed + 1, options.checks, options.sheets)
    parts = []
    for windows, labels in batches(sheets, options.workers):
        windows = windows.to(device)[:, None].float()
        scores, boxes = model.find(windows)
        digit_logits, is_clock = model.read(windows, best_box(scores, boxes))
        presence = is_clock.sigmoid() * (scores.logsumexp(1).sigmoid() >= MIN_FOUND)
        parts.append((labels.to(device), presence, *digit_logits))
    labels, presence, *logits = (torch.cat(column) for column in zip(*parts, strict=True))
    seconds, frame_heights, digits = labels[:, 0], labels[:, 5], digits_of(labels[:, 0])
    found = (seconds >= 0) & (presence >= MIN_PRESENCE)

    def surprise(temperature: float) -> float:
        return sum(
            F.cross_entropy(z[found] / temperature, d[found]).item() for z, d in zip(logits, digits, strict=True)
        )

    temperature = min((step / 20 for step in range(14, 50)), key=surprise)
    chance = torch.stack([(z / temperature).softmax(1).amax(1) for z in logits]).prod(0)
    exact = (seconds >= 0) & torch.stack([z.argmax(1) == d for z, d in zip(logits, digits, strict=True)]).all(0)

    def passes(levels: dict[str, float]) -> Tensor:
        return (presence >= levels["presence"]) & (chance >= levels["digits"])

    def thresholds(group: Tensor, budget: float) -> dict[str, float]:
        """The pair that accepts the most right readings within the budget for wrong ones."""
        pairs = [{"presence": p / 100, "digits": d / 200} for p in range(50, 100) for d in range(100, 200)]
        safe = [pair for pair in pairs if mean_where(~exact, group & passes(pair)) <= budget]
        return max(safe or pairs[-1:], key=lambda pair: (exact & group & passes(pair)).sum().item())

    sharp = frame_heights >= SHARP_HEIGHT
    accept = {"sharp": thresholds(sharp, ERROR_BUDGET["sharp"]), "blurred": thresholds(~sharp, ERROR_BUDGET["blurred"])}
    accepted = torch.where(sharp, passes(accept["sharp"]), passes(accept["blurred"]))
    print(f"{len(seconds)} scenes in held-out fonts: temperature {temperature}, thresholds {accept}")
    for height in FRAME_HEIGHTS:
        group = frame_heights == height
        print(
            f"{height:5}p  best guess right {mean_where(exact, group & (seconds >= 0)):.1%}"
            f"  accepted and right {mean_where(exact & accepted, group & (seconds >= 0)):.1%}"
            f"  wrong among accepted {mean_where(~exact, group & accepted):.2%}"
            f"  accepted with no clock {mean_where(accepted, group & (seconds < 0)):.2%}"
        )
    return {"temperature": temperature, "minFound": MIN_FOUND, "sharpHeight": SHARP_HEIGHT, "accept": accept}


def train(options: argparse.Namespace) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    model = Model().to(device)
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    fit(model, options, device)
    model.eval()
    with torch.no_grad():
        model.finder, finder = quantise(model.finder)
        model.reader, reader = quantise(model.reader)
        stored = {**calibrate(model, options, device), "finder": finder, "reader": reader}
    options.out.write_text(json.dumps(stored, separators=(",", ":")) + "\n")


def restore(layers: list[dict[str, Any]]) -> nn.Sequential:
    net = nn.Sequential()
    for layer in layers:
        scales = torch.tensor(layer["scales"])[:, None, None, None]
        levels = torch.frombuffer(bytearray(base64.b64decode(layer["weights"])), dtype=torch.int8)
        weight = levels.view(len(scales), *layer["kernel"], -1).permute(0, 3, 1, 2) * scales
        conv = nn.Conv2d(weight.shape[1], len(scales), layer["kernel"], layer["stride"], layer["padding"])
        conv.load_state_dict({"weight": weight, "bias": torch.tensor(layer["biases"])})
        net.extend([conv, nn.ReLU()])
    return net[:-1]


def recalibrate(options: argparse.Namespace) -> None:
    """Fits the thresholds of a stored model again, without training it."""
    layers = {name: json.loads(options.out.read_text())[name] for name in ("finder", "reader")}
    model = Model().eval()
    model.finder, model.reader = restore(layers["finder"]), restore(layers["reader"])
    with torch.no_grad():
        stored = {**calibrate(model, options, "cpu"), **layers}
    options.out.write_text(json.dumps(stored, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=["fonts", "preview", "train", "calibrate"])
    parser.add_argument("--fonts", type=Path, default=Path(".cache/clock/fonts"))
    parser.add_argument("--out", type=Path, default=Path("public/clock/model.json"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=4000)
    parser.add_argument("--sheets", type=int, default=8, help="sheets of 64 fresh scenes a round")
    parser.add_argument("--steps", type=int, default=12, help="optimiser steps a round")
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--pool", type=int, default=2_400_000, help="scenes kept on the device, 25 KB each")
    parser.add_argument("--checks", type=int, default=120, help="rounds of scenes to calibrate on")
    parser.add_argument("--workers", type=int, default=15)
    options = parser.parse_args()
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    if options.command == "fonts":
        fetch_fonts(options.fonts)
    elif options.command == "preview":
        windows, _ = Sheets(load_fonts(options.fonts, held_out=True), options.seed, 1, SIDE)[0]
        path = options.fonts.parent / "preview.png"
        Image.fromarray(to_sheet(list(windows[::SIDE].numpy()))).save(path)
        print(path)
    elif options.command == "calibrate":
        recalibrate(options)
    else:
        train(options)


if __name__ == "__main__":
    main()
