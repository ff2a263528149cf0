"""Synthetic top bars: rows of numbers, tags and icons in no set order, so that no layout is learnt."""

import random
import string
from dataclasses import dataclass

import cv2
import numpy as np

from .fonts import Glyphs, Pixels
from .lettering import Box, Lettering, log_uniform
from .scenery import draw_clutter, random_icon, scenery, stamp
from .stream import broadcast

WIDTH, HEIGHT = 768, 96  # In pixels at 1080p.
BARS_IN_SHEET = 6  # A sheet is compressed as one picture.
FRAME_HEIGHTS = {360: 12, 432: 5, 480: 18, 540: 7, 720: 36, 1080: 22}
KINDS = {"count": 34, "gold": 24, "tag": 32, "other": 10}


@dataclass
class Bar:
    pixels: Pixels
    words: list[tuple[str, Box]]
    icons: list[Box]
    frame_height: int = 1080


def text_of(rng: random.Random, kind: str) -> str:
    number = rng.randint
    if kind == "count":
        return rng.choices([f"{number(0, 9)}", f"{number(10, 29)}", f"{number(0, 69):02}"], [55, 27, 18])[0]
    if kind == "gold":
        whole = rng.choices([number(2, 9), number(10, 99), number(100, 140)], [15, 81, 4])[0]
        return f"{whole}{rng.choice('.......,')}{number(0, 9)}{rng.choice([*'kkkkKKKKK', ''])}"
    if kind == "tag":
        letters = rng.choices(string.ascii_uppercase, k=rng.choice([2, 2, 3, 3, 3, 3, 4, 4, 5]))
        if len(letters) <= 3 and rng.random() < 0.25:
            letters[rng.choice([0, 1, -1, -1])] = rng.choice("11123456789")
        return "".join(letters) if rng.random() < 0.97 else f"{number(1, 9)}00{letters[0]}"
    lead = f"{rng.choice('+++-')}{number(0, 12)}.{number(0, 9)}{rng.choice('kK')}"
    time = f"{number(0, 45):0{number(1, 2)}}:{number(0, 59):02}"
    record = f"{number(0, 15)}{rng.choice('---/')}{number(0, 9)}"
    name = rng.choice(string.ascii_uppercase) + "".join(rng.choices("aegknorstv", k=number(2, 5)))
    others = [f"+{number(10, 2500)}", f"#{number(1, 9)}", f"{number(2500, 90000)}", f"{number(0, 9)}W", name]
    return rng.choice([lead, lead, lead, time, time, record, *others])


def draw_plates(rng: random.Random, scene: Pixels, top: int, bottom: int) -> None:
    """Panels behind a row: dark, light or see-through, with borders and leaning dividers."""
    left = 0
    while left < WIDTH:
        right = left + rng.randint(120, 700)
        plate = scene[max(0, top) : bottom, left:right]
        shade = rng.choices([rng.uniform(0, 50), rng.uniform(50, 130), rng.uniform(170, 255)], [74, 12, 14])[0]
        fill = np.linspace(shade, shade + rng.gauss(0, 10), plate.shape[1], dtype=np.float32)
        plate += (fill - plate) * rng.choice([1, 1, 1, rng.uniform(0.8, 1), rng.uniform(0.5, 1)])
        if rng.random() < 0.4:
            cv2.rectangle(scene, (left, top), (right, bottom), (rng.uniform(40, 200),), rng.randint(1, 4))
        left = right


class Row:
    """Fills one row of a bar from left to right."""

    def __init__(self, rng: random.Random, bar: Bar, y: float, room: float) -> None:
        self.rng, self.bar, self.y, self.room = rng, bar, y, room
        self.x = rng.uniform(2, 30)

    def behind(self, width: float, height: float) -> Pixels:
        top = max(0, int(self.y - height / 2))
        return self.bar.pixels[top : int(self.y + height / 2) + 1, max(0, int(self.x)) : int(self.x + width) + 1]

    def shade_against(self, behind: Pixels) -> float:
        """Red and blue text is dim in brightness, so contrast is often low."""
        shade = float(behind.mean()) if behind.size else 0
        return shade + ((0 if shade > 140 else 255) - shade) * self.rng.uniform(0.22 if shade < 60 else 0.55, 1)

    def icon(self, icons: list[Pixels], text_height: float) -> None:
        height = min(self.room + 4, text_height * self.rng.uniform(0.8, 1.9))
        mask = random_icon(self.rng, icons, height)
        width, y = mask.shape[1], self.y + self.rng.gauss(0, 1.2)
        stamp(self.bar.pixels, mask, self.x, y - height / 2, self.shade_against(self.behind(width, height)))
        if self.x + width < WIDTH:
            self.bar.icons.append((self.x + width / 2, y, width, height))
        self.x += width

    def divider(self) -> None:
        """A rule, much taller than the text beside it."""
        lean, reach = self.rng.choice([0, 0, self.rng.randint(-14, 14)]), self.room / 2 + 5
        left = self.x + max(0, -lean)
        ends = (int(left), int(self.y - reach)), (int(left + lean), int(self.y + reach))
        cv2.line(self.bar.pixels, *ends, (self.rng.uniform(50, 220),), self.rng.randint(1, 3), cv2.LINE_AA)
        self.x += abs(lean) + 2

    def separator(self, height: float) -> None:
        """A dash or a colon that stands alone, as between two kill counts, or a stroke, as after a tag."""
        if self.rng.random() < 0.55:
            size = round(height * self.rng.uniform(0.6, 1.4)), self.rng.randint(1, 3)
            stroke = np.full(size, self.rng.uniform(0.4, 1), np.float32)
            stamp(self.bar.pixels, stroke, self.x, self.y - len(stroke) / 2, self.shade_against(self.behind(4, height)))
            self.x += stroke.shape[1]
            return
        mask = np.zeros((round(height), round(height * self.rng.uniform(0.15, 0.6)) + 1), np.float32)
        thickness = max(1, round(height * self.rng.uniform(0.08, 0.18)))
        for place in [0.45] if mask.shape[1] > 0.3 * height else [0.2, 0.7]:
            mask[int(place * height) :][:thickness] = 1
        stamp(self.bar.pixels, mask, self.x, self.y - height / 2, self.shade_against(self.behind(4, height)))
        self.x += mask.shape[1]

    def word(self, lettering: Lettering, text: str) -> None:
        rng, height, line = self.rng, lettering.height, lettering.line(text)
        width = lettering.width_of(line)
        if self.x + width > WIDTH - 2:
            self.x = WIDTH
            return
        y = self.y + rng.uniform(-0.3, 0.3) * (self.room - height)
        if rng.random() < 0.5:  # Hinted text fills whole rows of pixels.
            y = round(y) + height % 2 / 2
        behind = self.behind(width, height)
        if behind.std() > 14 or rng.random() < 0.06:  # A chip of its own.
            pad_x, pad_y = height * rng.uniform(0.25, 0.7), rng.uniform(2.5, 5)
            self.x += pad_x
            chip = np.ones((round(height + 2 * pad_y), round(width + 2 * pad_x)), np.float32)
            stamp(self.bar.pixels, chip, self.x - pad_x, y - height / 2 - pad_y, rng.choice([5, 20, 40, 100, 180, 235]))
            behind = self.behind(width, height / 2)
        left, top = int(self.x) - 4, int(y - height * 0.8)
        size = (int(width) + 10, int(height * 1.6) + 2)
        mask, _ = lettering.mask(line, self.x + width / 2 - left, y - top, size)
        shade = self.shade_against(behind)
        if shade > behind.mean() and rng.random() < 0.25:
            stamp(self.bar.pixels, cv2.dilate(mask, np.ones((3, 3), np.uint8)) * rng.uniform(0.3, 1), left, top, 0)
        stamp(self.bar.pixels, mask, left, top, shade)
        self.bar.words.append((text, (self.x + width / 2, y, width, height)))
        self.x += width

    def fill(self, fonts: list[Glyphs], icons: list[Pixels]) -> None:
        rng = self.rng
        while self.x < WIDTH - 30:
            kind = rng.choices(list(KINDS), list(KINDS.values()))[0]
            is_large = self.room > 24 and rng.random() < (0.5 if kind in ("count", "tag") else 0.15)
            height = round(min(self.room - 2, log_uniform(rng, 18, 42) if is_large else log_uniform(rng, 9.5, 19)))
            self.word(Lettering(rng, fonts, height, widest=32), text_of(rng, kind))
            between = rng.random()
            if between < 0.55:
                self.x += height * log_uniform(rng, 0.2, 1.6)
                self.icon(icons, min(height, 24))
                self.x += height * log_uniform(rng, 0.2, 1.6)
            elif between < 0.82:
                self.x += height * rng.uniform(0.42, 0.9)
                if between < 0.61 and height < self.room * 0.7:
                    self.divider()
                else:
                    self.separator(height)
                self.x += height * rng.uniform(0.45, 0.9)
            else:
                self.x += max(14, height) * log_uniform(rng, 0.8, 4)


def draw_bar(rng: random.Random, noise: np.random.Generator, fonts: list[Glyphs], icons: list[Pixels]) -> Bar:
    bar = Bar(scenery(rng, noise, (WIDTH, HEIGHT)), [], [])
    for _ in range(3):
        draw_clutter(rng, bar.pixels)
    rows, top = [], rng.uniform(1, 16)
    while top + (room := rng.choice([rng.uniform(14, 24), rng.uniform(24, 48)])) < HEIGHT and rng.random() < 0.95:
        rows.append(Row(rng, bar, top + room / 2, room))
        top += room + log_uniform(rng, 1, 14)
    for index, row in enumerate(rows):
        if index == 0 or rng.random() < 0.6:
            reach = rng.choice([3, 6, 30])
            draw_plates(
                rng, bar.pixels, int(row.y - row.room / 2) - (3 if index else 20), int(row.y + row.room / 2) + reach
            )
    for row in rows:
        row.fill(fonts, icons)
    bar.pixels = cv2.convertScaleAbs(bar.pixels.clip(0, 255), alpha=rng.uniform(0.55, 1) if rng.random() < 0.15 else 1)
    return bar


def draw_bars(fonts: list[Glyphs], icons: list[Pixels], seed: int, count: int) -> list[Bar]:
    """Bars as a viewer gets them. They depend on the seed alone."""
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    bars: list[Bar] = []
    while len(bars) < count:
        frame_height = rng.choices(list(FRAME_HEIGHTS), list(FRAME_HEIGHTS.values()))[0]
        drawn = [draw_bar(rng, noise, fonts, icons) for _ in range(BARS_IN_SHEET)]
        sheet = broadcast(rng, [np.vstack([bar.pixels for bar in drawn])], frame_height)
        for bar, pixels in zip(drawn, np.split(sheet, BARS_IN_SHEET), strict=True):
            bars.append(Bar(pixels, bar.words, bar.icons, frame_height))
    return bars
