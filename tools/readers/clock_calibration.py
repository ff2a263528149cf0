"""Fits the clock's temperature and thresholds on scenes in the held-out fonts."""

from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from .clock_model import Model, best_box, digits_of
from .clock_scenes import FRAME_HEIGHTS
from .fit import mean_where
from .fonts import Pixels
from .layers import read_model, restore, write_model
from .stream import SHARP_HEIGHT

MIN_PRESENCE = 0.9  # The temperature is fitted on clocks found at least this surely.
MIN_FOUND = 0.2  # The finder only has to see a likely place: the reader is the better judge of what is there.
# The share of accepted synthetic readings that may be wrong, which sets each threshold.
ERROR_BUDGET = {"sharp": 0.003, "blurred": 0.03}
# For the second pair of networks, whose display faces are often past reading when blurred.
SECOND_BUDGET = {"sharp": 0.005, "blurred": 0.005}


@torch.no_grad()
def calibrate_clock(scenes: tuple[Pixels, Pixels], path: Path, budgets: dict[str, float]) -> None:
    model, stored = Model(), read_model(path)
    model.finder, model.reader = restore(stored["finder"]), restore(stored["reader"])
    parts = []
    for windows, labels in zip(*(torch.from_numpy(part).split(256) for part in scenes), strict=True):
        windows = windows[:, None].float()
        scores, boxes = model.find(windows)
        digit_logits, is_clock = model.read(windows, best_box(scores, boxes))
        presence = is_clock.sigmoid() * (scores.logsumexp(1).sigmoid() >= MIN_FOUND)
        parts.append((labels, presence, *digit_logits))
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
        pairs = [{"presence": p / 100, "digits": d / 200} for p in range(80, 91) for d in range(100, 200)]
        safe = [pair for pair in pairs if mean_where(~exact, group & passes(pair)) <= budget]
        return max(safe or pairs[-1:], key=lambda pair: (exact & group & passes(pair)).sum().item())

    sharp = frame_heights >= SHARP_HEIGHT
    accept = {"sharp": thresholds(sharp, budgets["sharp"]), "blurred": thresholds(~sharp, budgets["blurred"])}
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
    write_model(
        path, {"temperature": temperature, "minFound": MIN_FOUND, "sharpHeight": SHARP_HEIGHT, "accept": accept}
    )
