"""The paper's best model: a frozen vision encoder, a trained linear projection, and a language model with LoRA."""

from typing import Any

import torch
from torch import nn
from transformers import AutoModelForCausalLM, Trainer

from .encoder import Encoder
from .hub import outline, tokenizer_of
from .images import check_images
from .job import Example, Job, Refusal
from .language_model import bytes_needed, embedded, load_language_model
from .machine import CUDA, DTYPE, require_memory
from .minigpt4 import read_projection
from .prompts import UNSCORED, collate, row_of
from .recipe import Recipe, Row

# MiniGPT-4's second stage, whose settings the paper adopts. It warms up for 200 of its 1,000 steps.
SCHEDULE = {
    "weight_decay": 0.05,
    "warmup_steps": 0.2,
    "lr_scheduler_type": "cosine_with_min_lr",
    "lr_scheduler_kwargs": {"min_lr_rate": 1 / 3},
}


class VisionTrainer(Trainer):
    def compute_loss(self, model: nn.Module, inputs: Row, *arguments: Any, **options: Any) -> Any:
        return super().compute_loss(model, {**embedded(self.model, inputs), "use_cache": False}, *arguments, **options)


def build(job: Job) -> Recipe:
    settings = job.settings
    quantize = CUDA if settings.quantize is None else settings.quantize
    images = [example.image for example in job.train + job.validation + job.test]
    check_images(images)
    start = read_projection(settings.projection) if settings.projection else None
    shapes = outline(AutoModelForCausalLM, settings.base, "a language model such as Llama")
    require_memory(settings.base, bytes_needed(shapes, quantize))
    tokenizer = tokenizer_of(settings.base)
    if tokenizer.eos_token is None:
        raise Refusal(f"{settings.base} has no token that ends a text. Choose a language model such as Llama.")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    encoder = Encoder(settings.encoder, settings.grid, start["weight"].shape[1] if start else None)

    projection = nn.Linear(encoder.width, shapes.get_input_embeddings().embedding_dim)
    if start:
        if start["weight"].shape != projection.weight.shape:
            raise Refusal(
                f"{settings.projection} projects {start['weight'].shape[1]} numbers to {len(start['weight'])}, but "
                f"{settings.encoder} gives {projection.in_features} and {settings.base} takes {projection.out_features}."
            )
        projection.load_state_dict(start)

    features = encoder.encode(images)
    torch.cuda.empty_cache()
    model = load_language_model(settings.base, projection, settings.dropout, quantize)

    def answered(examples: list[Example]) -> list[Row]:
        return [row_of(tokenizer, features[each.image], each.record, each.commentary) for each in examples]

    train = answered(job.train)
    return Recipe(
        model,
        tokenizer,
        train,
        validation=answered(job.validation),
        test=[row_of(tokenizer, features[each.image], each.record, None) for each in job.test],
        collate=collate,
        prompt=lambda rows: embedded(model, collate(rows)),
        longest_commentary=max(len(row["labels"]) - row["labels"].count(UNSCORED) for row in train),
        trainer=VisionTrainer,
        arguments={**SCHEDULE, "bf16": DTYPE == torch.bfloat16, "fp16": DTYPE == torch.float16},
    )
