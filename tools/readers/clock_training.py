"""Trains the clock's finder and reader together."""

from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from .clock_model import CELL, Model, best_box, crop_of, digits_of, overview_of
from .clock_scenes import COUNTDOWN_HEIGHTS
from .fit import Schedule, fit, mean_where
from .fonts import Pixels
from .layers import read_model, store, warm_start, write_model

BATCH = 128
SPREAD = torch.tensor([0.025, 0.07, 0.04, 0.07])  # The finder's usual errors.


def box_error(boxes: Tensor, truth: Tensor) -> Tensor:
    """Errors of centre and size, in units of the true box."""
    return torch.cat([(boxes[..., :2] - truth[..., :2]) / truth[..., 2:], (boxes[..., 2:] / truth[..., 2:]).log()], -1)


def loss_of(model: Model, windows: Tensor, labels: Tensor) -> Tensor:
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
    box_loss = mean_where((box_error(boxes, truth[:half, None]) / SPREAD).abs().mean(-1), near)

    rest = truth[half:]
    jitter = torch.randn_like(rest) * SPREAD * torch.where(torch.rand_like(rest[:, :1]) < 0.12, 5.0, 0.8)
    jittered = torch.cat([rest[:, :2] + jitter[:, :2] * rest[:, 2:], rest[:, 2:] * jitter[:, 2:].exp()], 1)
    seen = torch.cat([best_box(scores, boxes).detach(), jittered])
    # A crop that cuts a digit off must be refused, or 12:34 would be read as 2:34.
    misfit = (box_error(seen, truth) / SPREAD).abs().amax(1)
    whole, decided = has_clock & (misfit < 4), ~has_clock | (misfit < 4) | (misfit > 6)
    # A crop hides a countdown's size. Asked to refuse it, the reader would learn to refuse sharp text.
    decided &= (truth[:, 3] < COUNTDOWN_HEIGHTS[0]) | (misfit > 6)
    digit_logits, presence = model.read(windows, seen)
    digit_losses = [
        F.cross_entropy(logits, digit, reduction="none")
        for logits, digit in zip(digit_logits, digits_of(labels[:, 0]), strict=True)
    ]
    digit_loss = mean_where(torch.stack(digit_losses).sum(0), has_clock & (misfit < 6))
    presence_loss = mean_where(F.binary_cross_entropy_with_logits(presence, whole.float(), reduction="none"), decided)
    return torch.stack([find_loss, 0.5 * box_loss, digit_loss, presence_loss])


def train_clock(scenes: tuple[Pixels, Pixels], schedule: Schedule, start: Path | None, out: Path) -> None:
    def losses() -> Tensor:
        chosen = torch.randint(len(windows), (BATCH,))
        return loss_of(model, windows[chosen], labels[chosen])

    def save() -> None:
        write_model(out, {"finder": store(model.finder), "reader": store(model.reader)})

    model, (windows, labels) = Model(), map(torch.from_numpy, scenes)
    if start:
        stored, sample = read_model(start), windows[::29][:2000, None].float()
        warm_start(model.finder, stored["finder"], overview_of(sample))
        warm_start(model.reader, stored["reader"], crop_of(sample, labels[::29][:2000, 1:5]))
    fit([model.finder, model.reader], losses, schedule, save)
