"""Text in random looks."""

import math
import random

import cv2
import numpy as np

from .fonts import GLYPH_HEIGHT, GLYPH_PAD, Glyphs, Pixels

Box = tuple[float, float, float, float]  # centre x, centre y, width, height


def log_uniform(rng: random.Random, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def boldness(glyphs: Glyphs) -> int:
    return cv2.countNonZero(glyphs["0"])


def hole_width(tile: Pixels) -> int:
    middle = np.flatnonzero(tile[len(tile) // 2] > 127)
    return int(np.diff(middle).max(initial=1)) - 1


class Lettering:
    """One random look for text: a font, bent and respaced into shapes that no font has."""

    def __init__(
        self, rng: random.Random, fonts: list[Glyphs], height: float, widest: float = 24, display: float = 0.25
    ) -> None:
        # Broadcast designers favour display faces: heavy, very wide or very narrow, and set tight.
        is_display = rng.random() < display
        self.glyphs = dict(
            max(rng.sample(fonts, rng.choice([7, 30])), key=boldness) if is_display else rng.choice(fonts)
        )
        if not is_display and rng.random() < 0.3:
            for character in rng.sample("01234567891:", 3):
                self.glyphs[character] = rng.choice(fonts)[character]
        self.height = height
        natural = self.glyphs["0"].shape[1] / GLYPH_HEIGHT
        advance = natural * rng.uniform(0.88, 1.12) if rng.random() < 0.7 else rng.uniform(0.42, 1.45)
        is_narrow = False
        if is_display and rng.random() < 0.7:
            is_narrow = rng.random() < (0.75 if height > 18 else 0.1)
            advance = rng.uniform(0.38, 0.6) if is_narrow else rng.uniform(1, 1.6)
        self.stretch = min(advance, widest / height) / natural
        self.tabular = rng.random() < 0.6
        self.tracking = rng.choice([0, 0, 0, 0, 0, 1, 2, 4, -1, -2])
        self.colon_gap = rng.choice([0, 0, 0, 0, 1, 3, 6])
        self.ink_gap = rng.randint(0, 4) if rng.random() < (0.55 if is_display else 0.08) else None
        self.colon_lift = rng.choice([0, 0, rng.randint(1, 7)])
        self.slant = rng.uniform(0.05, 0.25) if rng.random() < 0.06 else 0.0
        self.weight = rng.choice([0, 0, 0, 0, 0, -1, 1, 1, 2, 3])
        if self.glyphs["0"][GLYPH_PAD:-GLYPH_PAD].mean() > 150:  # Any heavier, and its holes would close.
            self.weight = min(self.weight, 0)
        self.stems = self.bars = 0
        if is_narrow and height > 18 and rng.random() < 0.65:
            # Squeezing thins a digit's stems. A compressed face keeps them thick, and its holes are slits.
            slit = GLYPH_HEIGHT * rng.uniform(0.05, 0.11) / self.stretch
            self.stems = max(0, round(hole_width(self.glyphs["0"]) - slit))
            self.weight, self.ink_gap = 0, round(slit)
            self.stretch *= natural / (natural + self.stems / GLYPH_HEIGHT)
        elif is_display and advance > 1 and rng.random() < 0.6:
            # Likewise an extended face has thick bars, which all but close the mouths of 2, 3, 5, 6 and 9.
            self.bars = min(4, max(0, hole_width(self.glyphs["8"].T) - rng.randint(5, 8)))
            self.weight = 0
        self.small_k = rng.random() < 0.15
        self.gamma = log_uniform(rng, 0.6, 1.4)
        waist = rng.gauss(0, 1.3)
        rows = np.arange(GLYPH_HEIGHT + 2 * GLYPH_PAD)
        rows = (rows + (rows - rows.mean()) * self.bars / GLYPH_HEIGHT).clip(0, rows[-1])
        self.rows = np.rint(rows + waist * np.sin(np.pi * np.clip((rows - GLYPH_PAD) / GLYPH_HEIGHT, 0, 1))).astype(int)

    def line(self, text: str) -> Pixels:
        tiles = [np.zeros((len(self.rows), 8), np.uint8)]
        for character in text:
            tile, gap = self.glyphs[character], self.tracking
            if character == ":":
                tile, gap = np.roll(tile, -self.colon_lift, 0), gap + 2 * self.colon_gap
            elif self.tabular and character.isdigit():
                gap += max(0, self.glyphs["0"].shape[1] - tile.shape[1])
            elif character == "K" and self.small_k and text[0].isdigit():
                tile = cv2.resize(tile, None, fx=0.75, fy=0.75, interpolation=cv2.INTER_AREA)
                above = (GLYPH_PAD + GLYPH_HEIGHT) // 4
                tile = np.pad(tile, ((above, len(self.rows) - len(tile) - above), (0, 0)))
            if self.ink_gap is not None and character != " ":
                left, _, width, _ = cv2.boundingRect(tile)
                tile, gap = tile[:, left : left + width], self.ink_gap + max(0, self.weight)
            if self.stems and character.isdigit():
                tile = np.pad(tile, ((0, 0), (self.stems // 2, self.stems - self.stems // 2)))
                tile = cv2.dilate(tile, np.ones((1, self.stems + 1), np.uint8))
            if gap < 0:
                tile, gap = tile[:, 1 : tile.shape[1] + gap + 1], 0
            blank = np.zeros((len(self.rows), gap), np.uint8)
            tiles += [blank[:, : gap // 2], tile, blank[:, gap // 2 :]]
        line: Pixels = cv2.dilate(np.hstack([*tiles, tiles[0]]), np.ones((self.bars + 1, 1), np.uint8))[self.rows]
        if self.weight > 0:
            line = cv2.dilate(line, np.ones((self.weight + 1, self.weight + 1), np.uint8))
        if self.weight < 0:
            line = cv2.erode(line, np.ones((2, 2), np.uint8))
        return line

    def width_of(self, line: Pixels) -> float:
        return max(1, cv2.boundingRect(line)[2] * self.stretch * self.height / GLYPH_HEIGHT)

    def mask(self, line: Pixels, x: float, y: float, size: tuple[int, int]) -> tuple[Pixels, Box]:
        """A line's coverage of a picture of this size when centred on (x, y), and the box around its ink."""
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
        mask = cv2.warpAffine(line, placement, size)
        curve = ((np.arange(256, dtype=np.float32) / max(1, int(mask.max()))) ** self.gamma).clip(0, 1)
        return cv2.LUT(mask, curve), (x, y, max(ink_width * scale_x, 1), self.height)


def paint(scene: Pixels, mask: Pixels, shade: float) -> None:
    scene += (shade - scene) * mask
