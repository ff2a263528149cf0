"""What the command line asks for. It has checked the files and filled in every default."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal


class Refusal(Exception):
    """A cause that the user can mend, in one line."""


@dataclass(frozen=True)
class Example:
    record: str
    image: str | None = None
    # Test examples come without, so no answer can leak into a prediction.
    commentary: str = ""


@dataclass(frozen=True)
class Settings:
    recipe: Literal["t5", "vision"]
    base: str
    steps: int
    rate: float
    dropout: float
    batch: int
    every: int
    seed: int
    encoder: str = ""
    grid: int = 0
    projection: str | None = None
    quantize: bool | None = None


@dataclass(frozen=True)
class Job:
    settings: Settings
    out: Path
    train: list[Example]
    validation: list[Example]
    test: list[Example]


def read_job(fields: dict[str, Any]) -> Job:
    parts = [[Example(**example) for example in fields[part]] for part in ("train", "validation", "test")]
    return Job(Settings(**fields["settings"]), Path(fields["out"]), *parts)
