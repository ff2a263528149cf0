"""The clock's two networks. Their inputs and outputs are mirrored by lib/screen/clock-reader.ts."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .clock_scenes import HEIGHT, WIDTH
from .layers import Layer, network, standardise

CELL, COLUMNS, ROWS = 16, 5, 9
USUAL_BOX = (40.0, 13.0)
CROP_WIDTH, CROP_HEIGHT, CROP_MARGIN = 48, 16, (1.3, 1.6)
DIGIT_CLASSES = (10, 10, 6, 10)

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


def overview_of(windows: Tensor) -> Tensor:
    return standardise(F.avg_pool2d(windows, 2))


def crop_of(windows: Tensor, boxes: Tensor) -> Tensor:
    """The box and its margin, sampled bilinearly at twice the crop's size and averaged down."""

    def axis(samples: int, centre: Tensor, extent: Tensor, limit: int) -> Tensor:
        steps = (torch.arange(samples) + 0.5) / samples - 0.5
        return (centre[:, None] + extent[:, None] * steps) * (2 / limit) - 1

    x = axis(2 * CROP_WIDTH, boxes[:, 0], boxes[:, 2] * CROP_MARGIN[0], WIDTH)
    y = axis(2 * CROP_HEIGHT, boxes[:, 1], boxes[:, 3] * CROP_MARGIN[1], HEIGHT)
    grid = torch.stack(torch.broadcast_tensors(x[:, None, :], y[:, :, None]), -1)
    return standardise(F.avg_pool2d(F.grid_sample(windows, grid, padding_mode="border", align_corners=False), 2))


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

    def find(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        """A score and a box for each cell. A score is log odds against there being no clock."""
        cells = self.finder(overview_of(windows)).flatten(2).transpose(1, 2)
        sizes = cells[..., 3:].clamp(-2, 2).exp() * self.usual_box
        return cells[..., 0], torch.cat([self.centres + cells[..., 1:3] * CELL, sizes], -1)

    def read(self, windows: Tensor, boxes: Tensor) -> tuple[tuple[Tensor, ...], Tensor]:
        logits = self.reader(crop_of(windows, boxes)).flatten(1)
        return logits[:, :-1].split(list(DIGIT_CLASSES), 1), logits[:, -1]


def digits_of(seconds: Tensor) -> list[Tensor]:
    whole = seconds.long().clamp(min=0)
    return [whole // 600, whole // 60 % 10, whole % 60 // 10, whole % 10]


def best_box(scores: Tensor, boxes: Tensor) -> Tensor:
    return boxes.gather(1, scores.argmax(1)[:, None, None].expand(-1, 1, 4))[:, 0]
