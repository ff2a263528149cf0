"""BLIP-2 without its language model, in the two ways that MiniGPT-4 uses it."""

import json
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import Blip2Config, Blip2PreTrainedModel, Blip2QFormerModel, Blip2VisionModel
from transformers.modeling_utils import load_state_dict
from transformers.utils import cached_file

from .job import Refusal
from .machine import DTYPE

PARTS = ("vision_model.", "qformer.", "query_tokens")
WEIGHTS = ("model.safetensors.index.json", "model.safetensors", "pytorch_model.bin.index.json", "pytorch_model.bin")

# MiniGPT-4 for Llama 2 has no Q-Former, and joins this many patches into a token.
PATCHES_A_TOKEN = 4


class Blip2Encoder(Blip2PreTrainedModel):
    def __init__(self, config: Blip2Config) -> None:
        super().__init__(config)
        self.vision_model = Blip2VisionModel(config.vision_config)
        self.query_tokens = nn.Parameter(torch.zeros(1, config.num_query_tokens, config.qformer_config.hidden_size))
        self.qformer = Blip2QFormerModel(config.qformer_config)
        self.post_init()

    def queries(self, pixels: Tensor) -> Tensor:
        patches = self.vision_model(pixels).last_hidden_state
        queries = self.query_tokens.expand(len(pixels), -1, -1)
        return self.qformer(query_embeds=queries, encoder_hidden_states=patches).last_hidden_state

    def joined_patches(self, pixels: Tensor) -> Tensor:
        """Without the Q-Former, MiniGPT-4 never loads the last norm's weights, so its projection expects none."""
        states = self.vision_model.encoder(self.vision_model.embeddings(pixels)).last_hidden_state
        width = states.shape[-1]
        return nn.functional.layer_norm(states[:, 1:], (width,)).reshape(len(pixels), -1, width * PATCHES_A_TOKEN)


def weight_files(model: str) -> list[str]:
    """Only the shards that hold the vision parts. The language model is nine tenths of the download."""
    for name in WEIGHTS:
        path = cached_file(model, name, _raise_exceptions_for_missing_entries=False)
        if path and not name.endswith(".json"):
            return [path]
        if path:
            shards = json.loads(Path(path).read_bytes())["weight_map"]
            return [cached_file(model, shard) for shard in {shards[key] for key in shards if key.startswith(PARTS)}]
    raise Refusal(f"{model} has no weights.")


def load_blip2(model: str, config: Blip2Config) -> Blip2Encoder:
    weights = {
        key: tensor
        for path in weight_files(model)
        for key, tensor in load_state_dict(path).items()
        if key.startswith(PARTS)
    }
    encoder, report = Blip2Encoder.from_pretrained(
        None, config=config, state_dict=weights, dtype=DTYPE, output_loading_info=True
    )
    if report["missing_keys"]:
        raise Refusal(f"{model} lacks the weight {min(report['missing_keys'])}.")
    return encoder
