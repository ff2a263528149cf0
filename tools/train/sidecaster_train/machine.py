"""The device, and whether a model fits in it."""

from collections.abc import Iterator
from contextlib import contextmanager

import psutil
import torch

from .job import Refusal

CUDA = torch.cuda.is_available()
DEVICE = torch.device("cuda" if CUDA else "cpu")
# What frozen weights are held in. Half precision is slower than full on most processors.
DTYPE = (torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16) if CUDA else torch.float32


def device_name() -> str:
    return torch.cuda.get_device_name() if CUDA else "the processor"


def require_memory(model: str, needed: float) -> None:
    free = torch.cuda.mem_get_info()[0] if CUDA else psutil.virtual_memory().available
    if needed > free:
        raise Refusal(
            f"Too little memory: {model} needs at least {needed / 1e9:.1f} GB, "
            f"and {device_name()} has {free / 1e9:.1f} GB free. Choose a smaller model."
        )


@contextmanager
def naming_lack_of_memory() -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        # The processor's allocator has no exception of its own.
        if not isinstance(error, MemoryError | torch.OutOfMemoryError) and "DefaultCPUAllocator" not in str(error):
            raise
        raise Refusal(f"Too little memory on {device_name()}. Lower --batch, or choose a smaller model.") from error
