"""Looks at a model, from a folder or from Hugging Face, before its weights are downloaded."""

from pathlib import Path
from typing import Any

import torch
from huggingface_hub.errors import GatedRepoError, HFValidationError, LocalEntryNotFoundError, RepositoryNotFoundError
from transformers import AutoConfig, AutoTokenizer, PreTrainedConfig, PreTrainedModel, PreTrainedTokenizerBase

from .job import Refusal


def config_of(model: str) -> PreTrainedConfig:
    try:
        return AutoConfig.from_pretrained(model, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise Refusal(why_unavailable(model, error)) from error


def why_unavailable(model: str, error: Exception) -> str:
    if Path(model).is_dir():
        return f"{model} does not hold a model that Transformers can load."
    match error.__cause__:
        case GatedRepoError():
            return f"{model} is gated. Ask for access at https://huggingface.co/{model}, then set HF_TOKEN."
        case RepositoryNotFoundError():
            return f"{model} is not a folder, nor a model on Hugging Face. If it is private, set HF_TOKEN."
        case HFValidationError():
            return f"There is no folder {model}."
        case LocalEntryNotFoundError():
            return f"{model} cannot be downloaded. Check the connection and, if the model is gated, HF_TOKEN."
    return f"{model} cannot be loaded: {error}"


def tokenizer_of(model: str) -> PreTrainedTokenizerBase:
    lack = Refusal(f"{model} has no tokenizer that Transformers can load.")
    try:
        tokenizer = AutoTokenizer.from_pretrained(model, trust_remote_code=False)
    except ValueError as error:
        raise lack from error
    # Without its files, T5's is made with no vocabulary, and would train on nothing in silence.
    if tokenizer.decode(tokenizer("the").input_ids, skip_special_tokens=True).strip() != "the":
        raise lack
    return tokenizer


def outline(auto_class: Any, model: str, kind: str) -> PreTrainedModel:
    """The model's shapes, with no weights."""
    config = config_of(model)
    try:
        with torch.device("meta"):
            return auto_class.from_config(config, trust_remote_code=False)
    except ValueError as error:
        raise Refusal(f"{model} is a {config.model_type} model, not {kind}.") from error
