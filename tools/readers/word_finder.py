"""Trains the network that marks each word of a bar. Its input and cells are mirrored by lib/screen/word-finder.ts."""

import random
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from .bar_scenes import HEIGHT, WIDTH, Bar
from .fit import Schedule, fit, mean_where
from .fonts import Pixels
from .layers import Layer, network, read_model, store, warm_start, write_model

CELL, USUAL_HEIGHT = 8, 16
REACH = 32  # A cell cannot see an edge of its word that is farther than this.
PIECE, BATCH = 256, 12
LAYERS: list[Layer] = [
    (16, (4, 4), 2, (1, 1)),
    (24, (3, 3), 2, (1, 1)),
    (32, (3, 3), 1, (1, 1)),
    (32, (3, 3), 1, (1, 1)),
    (32, (1, 5), 1, (0, 2)),
    (5, (1, 1), 1, (0, 0)),  # For each cell: a score, how far the word runs left and right, its middle and height.
]


def targets_of(bar: Bar) -> Pixels:
    """For each cell: the five outputs wanted, then whether its score counts. Near a word's rim it does not."""
    xs, ys = (np.arange(WIDTH // CELL) + 0.5) * CELL, (np.arange(HEIGHT // CELL) + 0.5) * CELL
    cells = np.zeros((6, len(ys), len(xs)), np.float32)
    cells[5] = 1
    for _, (x, y, width, height) in bar.words:
        cells[5][np.ix_(abs(ys - y) < max(6.5, 0.4 * height), abs(xs - x) < max(6.5, width / 2 + 2.5))] = 0
    for _, (x, y, width, height) in bar.words:
        columns = np.flatnonzero(abs(xs - x) <= max(4.5, width / 2 - 1))
        for row in np.flatnonzero(abs(ys - y) <= max(4.5, 0.22 * height)):
            cells[[0, 5], row, columns[0] : columns[-1] + 1] = 1
            cells[1, row, columns] = np.minimum(xs[columns] - x + width / 2, REACH) / CELL
            cells[2, row, columns] = np.minimum(x + width / 2 - xs[columns], REACH) / CELL
            cells[3, row, columns] = (y - ys[row]) / CELL
            cells[4, row, columns] = np.log(height / USUAL_HEIGHT)
    return cells


def overview_of(pixels: Tensor) -> Tensor:
    """Half size. The root lifts dim text on dark panels."""
    return (F.avg_pool2d(pixels[:, None].float(), 2) / 16).sqrt() - 2


def train_word_finder(bars: list[Bar], schedule: Schedule, start: Path | None, out: Path) -> None:
    def batch(size: int) -> tuple[Tensor, Tensor]:
        pixels, cells = [], []
        for bar in random.choices(bars, k=size):
            first = random.randint(0, (WIDTH - PIECE) // CELL)
            pixels.append(bar.pixels[:, first * CELL :][:, :PIECE])
            cells.append(targets[id(bar)][..., first : first + PIECE // CELL])
        return overview_of(torch.from_numpy(np.stack(pixels))), torch.from_numpy(np.stack(cells))

    def losses() -> Tensor:
        images, wanted = batch(BATCH)
        cells, in_word = net(images), wanted[:, 0]
        surprise = F.binary_cross_entropy_with_logits(cells[:, 0], in_word, reduction="none")
        errors = (cells[:, 1:] - wanted[:, 1:5]).abs()
        # An edge is taken from the cells nearest to it, so those must be the most exact.
        edges = (errors[:, :2] * (1.2 - wanted[:, 1:3] * CELL / REACH)).sum(1)
        score = (surprise * wanted[:, 5]).sum() / in_word.sum().clamp(min=1)
        return torch.stack(
            [2 * score, mean_where(edges, in_word), mean_where(errors[:, 2] + 2 * errors[:, 3], in_word)]
        )

    net, targets = network(LAYERS), {id(bar): targets_of(bar) for bar in bars}
    if start:
        warm_start(net, read_model(start)["finder"], batch(128)[0])
    fit([net], losses, schedule, lambda: write_model(out, {"finder": store(net)}))
