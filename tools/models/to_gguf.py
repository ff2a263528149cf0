"""Converts a SmolLM2 or SmolLM3 checkpoint to 4-bit GGUF, for measuring the prompt with llama-server.

Usage: python tools/models/to_gguf.py HuggingFaceTB/SmolLM2-1.7B-Instruct model.gguf
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  Teaches numpy the checkpoints' bfloat16.
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import safe_open

# llama.cpp's name for each family's way of splitting text before its merges.
PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def interleave(weight: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates neighbouring pairs, where the checkpoint rotates the halves of a head."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, family: str) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | special
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[family])
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def read_weights(folder: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    for shard in sorted(folder.glob("model*.safetensors")):
        with safe_open(shard, "numpy") as checkpoint:
            for key in checkpoint.keys():  # noqa: SIM118  It is not a dict.
                yield key, checkpoint.get_tensor(key).astype(np.float32)


def convert(repository: str, target: Path) -> None:
    folder = Path(snapshot_download(repository, allow_patterns=["*.json", "*.jinja", "model*.safetensors"]))
    config = read_json(folder / "config.json")
    family = config["model_type"]
    if family not in PRE_TOKENIZERS:
        sys.exit(f"{repository} is a {family} model, and only SmolLM2 and SmolLM3 can be converted.")
    writer = gguf.GGUFWriter(target, family)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    add_tokenizer(writer, folder, family)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for key, weight in read_weights(folder):
        if "q_proj" in key:
            weight = interleave(weight, config["num_attention_heads"])
        if "k_proj" in key:
            weight = interleave(weight, config["num_key_value_heads"])
        # Q4_0 has blocks of 32 with one scale each, as WebLLM's builds do.
        kinds = gguf.GGMLQuantizationType
        kind = kinds.F32 if weight.ndim == 1 else kinds.Q8_0 if "embed" in key else kinds.Q4_0
        name = names.get_name(key, try_suffixes=[".weight"])
        if name is None:
            sys.exit(f"{key} is not a tensor of a Llama model.")
        writer.add_tensor(name, gguf.quantize(weight, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    convert(sys.argv[1], Path(sys.argv[2]))
