"""What a recipe gives the training loop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from transformers import PreTrainedTokenizerBase, Trainer

# In tokens. The second is MiniGPT-4's.
LONGEST_RECORD = 512
LONGEST_COMMENTARY = 160

Row = dict[str, Any]


@dataclass(frozen=True)
class Recipe:
    model: Any
    tokenizer: PreTrainedTokenizerBase
    train: list[Row]
    validation: list[Row]
    test: list[Row]
    collate: Callable[[list[Row]], Row]
    # Turns test rows into the arguments of `generate`.
    prompt: Callable[[list[Row]], Row]
    longest_commentary: int
    trainer: type[Trainer] = Trainer
    # Where the recipe differs from the defaults of `TrainingArguments`.
    arguments: dict[str, Any] = field(default_factory=dict)
