"""One job from start to end: build the recipe, train it, and comment on the test examples."""

import sys
from importlib.metadata import version

import torch
import transformers
from safetensors import SafetensorError
from tqdm import tqdm

from . import t5, vision
from .fit import fit
from .job import Job, Refusal
from .machine import DEVICE, device_name, naming_lack_of_memory
from .recipe import Recipe

RECIPES = {"t5": t5.build, "vision": vision.build}


def build(job: Job) -> Recipe:
    try:
        return RECIPES[job.settings.recipe](job)
    except SafetensorError as error:
        models = " or ".join(filter(None, (job.settings.base, job.settings.encoder)))
        raise Refusal(f"The weights of {models} are damaged. Download them again.") from error


@torch.no_grad()
def predict(recipe: Recipe, batch: int) -> list[str]:
    recipe.model.eval()
    texts = []
    for start in tqdm(range(0, len(recipe.test), batch), "Predicting", leave=False, disable=None):
        prompt = recipe.prompt(recipe.test[start : start + batch])
        tokens = recipe.model.generate(
            **{name: tensor.to(DEVICE) for name, tensor in prompt.items()},
            do_sample=False,
            use_cache=True,
            max_new_tokens=recipe.longest_commentary,
            eos_token_id=recipe.tokenizer.eos_token_id,
            pad_token_id=recipe.tokenizer.pad_token_id,
        )
        texts += recipe.tokenizer.batch_decode(tokens, skip_special_tokens=True)
    return [" ".join(text.split()) for text in texts]


def run(job: Job) -> dict[str, object]:
    if not sys.stderr.isatty():
        transformers.logging.disable_progress_bar()
    transformers.set_seed(job.settings.seed)
    with naming_lack_of_memory():
        recipe = build(job)
        losses = fit(recipe, job.settings, job.out)
        predictions = predict(recipe, job.settings.batch)
    return {
        "predictions": predictions,
        **losses,
        "device": device_name(),
        "fourBit": getattr(recipe.model, "is_loaded_in_4bit", False),
        "versions": {name: version(name) for name in ("torch", "transformers", "peft")},
    }
