"""The paper's text-only model: the linearised record in, the commentary out."""

from torch import nn
from transformers import AutoModelForSeq2SeqLM, DataCollatorForSeq2Seq

from .hub import outline, tokenizer_of
from .job import Example, Job
from .machine import require_memory
from .recipe import LONGEST_COMMENTARY, LONGEST_RECORD, Recipe, Row

# A weight, its gradient and Adam's two moments.
BYTES_A_PARAMETER = 16


def set_dropout(stack: nn.Module, share: float) -> None:
    """T5's configuration has one rate for both stacks, and the paper raises only the decoder's."""
    for module in stack.modules():
        if isinstance(module, nn.Dropout):
            module.p = share
        elif isinstance(getattr(module, "dropout", None), float):
            # Attention keeps its rate as a number.
            module.dropout = share


def build(job: Job) -> Recipe:
    base = job.settings.base
    shapes = outline(AutoModelForSeq2SeqLM, base, "an encoder and decoder such as T5")
    require_memory(base, shapes.num_parameters() * BYTES_A_PARAMETER)
    tokenizer = tokenizer_of(base)
    model = AutoModelForSeq2SeqLM.from_pretrained(base, dtype="float32")
    set_dropout(model.get_decoder(), job.settings.dropout)

    def prompt_row(example: Example) -> Row:
        return dict(tokenizer(example.record, max_length=LONGEST_RECORD, truncation=True))

    def answered_row(example: Example) -> Row:
        answer = tokenizer(text_target=example.commentary, max_length=LONGEST_COMMENTARY, truncation=True)
        return {**prompt_row(example), "labels": answer.input_ids}

    train = [answered_row(example) for example in job.train]
    return Recipe(
        model,
        tokenizer,
        train,
        validation=[answered_row(example) for example in job.validation],
        test=[prompt_row(example) for example in job.test],
        collate=DataCollatorForSeq2Seq(tokenizer),
        prompt=lambda rows: tokenizer.pad(rows, return_tensors="pt"),
        longest_commentary=max(len(row["labels"]) for row in train),
    )
