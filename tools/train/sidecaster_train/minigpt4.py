"""Reads the projection out of one of MiniGPT-4's checkpoints."""

from pickle import UnpicklingError

import torch
from torch import Tensor

from .job import Refusal


def read_projection(path: str) -> dict[str, Tensor]:
    try:
        # A checkpoint is a pickle from elsewhere, so nothing in it may run.
        weights = torch.load(path, map_location="cpu", weights_only=True)["model"]
        return {name: weights[f"llama_proj.{name}"] for name in ("weight", "bias")}
    except (UnpicklingError, RuntimeError, EOFError, LookupError, TypeError, ValueError) as error:
        raise Refusal(f"{path} is not a MiniGPT-4 checkpoint: llama_proj cannot be read from it.") from error
