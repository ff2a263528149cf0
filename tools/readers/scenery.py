"""What lies behind and beside text: the game, banners and icons."""

import random

import cv2
import numpy as np

from .fonts import Pixels
from .lettering import log_uniform, paint


def scenery(rng: random.Random, noise: np.random.Generator, size: tuple[int, int]) -> Pixels:
    scene = np.full(size[::-1], rng.uniform(10, 130) if rng.random() < 0.85 else rng.uniform(0, 255), np.float32)
    for cells in (4, 12, 45):
        shape = (cells, cells * size[0] // size[1])
        grain = noise.standard_normal(shape, np.float32) * log_uniform(rng, 1, 45) * (4 / cells) ** 0.3
        scene += cv2.resize(grain, size, interpolation=cv2.INTER_CUBIC)
    return scene.clip(0, 255)


def draw_shapes(rng: random.Random, scene: Pixels, x: float, y: float, radius: float) -> None:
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
        x, y = rng.randint(0, scene.shape[1]), rng.randint(0, len(scene))
        shade, kind = rng.uniform(0, 220), rng.random()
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
            draw_shapes(rng, scene, x, y, rng.uniform(4, 20))


def made_up_icon(rng: random.Random) -> Pixels:
    """The icons that pass most easily for digits: coins, crossed or leaning swords, and towers."""
    tile, kind = np.zeros((48, 48), np.uint8), rng.random()
    if kind < 0.3:
        for _ in range(rng.randint(1, 3)):
            centre, radii = (rng.randint(15, 33), rng.randint(15, 33)), (rng.randint(11, 14), rng.randint(7, 14))
            angle = rng.choice([0, rng.uniform(-50, 50)])
            cv2.ellipse(tile, centre, radii, angle, 0, 360, (rng.randint(170, 255),), -1)
            cv2.ellipse(tile, centre, radii, angle, 0, 360, (rng.randint(0, 120),), 2)
    elif kind < 0.5:
        cv2.line(tile, (8, 40), (rng.randint(34, 42), 7), (255,), rng.randint(3, 9))
        cv2.line(tile, (7, 27), (21, 41), (255,), rng.randint(2, 5))
        tile = np.maximum(tile, tile[:, ::-1]) if rng.random() < 0.5 else tile
    else:
        rows = sorted([2, 46, *(rng.randint(3, 45) for _ in range(rng.randint(3, 8)))])
        outline = [(24, 2), *((24 - rng.randint(3, 17), row) for row in rows), (24, 46)]
        cv2.drawContours(tile, [np.array(outline, np.int32)], 0, (255,), rng.choice([-1, -1, -1, 3]))
        for row in rng.sample(range(8, 36), rng.randint(0, 3)):
            cv2.line(tile, (rng.randint(4, 20), row), (24, row + rng.randint(-8, 8)), (0,), rng.randint(2, 4))
        tile = np.maximum(tile, tile[:, ::-1])
    left, top, width, height = cv2.boundingRect(tile)
    return tile[top : top + height, left : left + width]


def random_icon(rng: random.Random, icons: list[Pixels], height: float) -> Pixels:
    """An icon's coverage, often unevenly lit."""
    tile = made_up_icon(rng) if rng.random() < 0.45 else rng.choice(icons)
    width = min(1.5, tile.shape[1] / len(tile) * rng.uniform(0.8, 1.15)) * height
    mask = cv2.resize(tile, (max(3, round(width)), round(height)), interpolation=cv2.INTER_AREA) / np.float32(255)
    if rng.random() < 0.4:
        light = np.array([rng.uniform(0.4, 1) for _ in range(9)], np.float32).reshape(3, 3)
        mask *= cv2.resize(light, mask.shape[::-1])
    return mask


def stamp(scene: Pixels, mask: Pixels, left: float, top: float, shade: float) -> None:
    """Paints the part of a small mask that falls within the scene."""
    x, y = round(left), round(top)
    part = scene[max(0, y) : max(0, y + len(mask)), max(0, x) : max(0, x + mask.shape[1])]
    if part.size:
        paint(part, mask[max(0, -y) :, max(0, -x) :][: len(part), : part.shape[1]], shade)
