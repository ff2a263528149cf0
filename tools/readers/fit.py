"""The training loop that every network shares."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .layers import density_excess

SAVE_EVERY_SECONDS = 60


@dataclass
class Schedule:
    steps: int
    rate: float
    minutes: float  # If these run out faster than the steps, the rate falls with them.


def mean_where(values: Tensor, chosen: Tensor) -> Tensor:
    return (values * chosen).sum() / chosen.sum().clamp(min=1)


def fit(nets: list[nn.Sequential], losses: Callable[[], Tensor], schedule: Schedule, save: Callable[[], None]) -> None:
    """Lowers the sum of `losses`, which draws its own batch. Saves as it goes, so that a run can be cut short."""
    model = nn.ModuleList(nets).train()
    optimiser = torch.optim.AdamW(model.parameters(), schedule.rate, (0.9, 0.98), weight_decay=0.03, fused=True)
    recent: list[Tensor] = []
    started = saved = time.monotonic()
    for step in range(1, schedule.steps + 1):
        progress = min(1, max(step / schedule.steps, (time.monotonic() - started) / 60 / schedule.minutes))
        optimiser.param_groups[0]["lr"] = schedule.rate * min(progress / 0.04, 1, (1 - progress) / 0.7)
        optimiser.zero_grad()
        parts = losses()
        (parts.sum() + sum(density_excess(net) for net in nets)).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 2)
        optimiser.step()
        recent.append(parts.detach())
        if progress == 1 or time.monotonic() - saved > SAVE_EVERY_SECONDS:
            means = " ".join(f"{loss:.3f}" for loss in torch.stack(recent).mean(0).tolist())
            print(f"step {step}, {time.process_time():.0f} s of CPU: {means}", flush=True)
            save()
            model.train()
            recent, saved = [], time.monotonic()
        if progress == 1:
            return
