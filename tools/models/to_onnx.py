"""Converts a SmolLM2 or SmolVLM checkpoint to the ONNX layout that Transformers.js loads.

`npm run test:local` uses it, so that it needs only the checkpoints, which hub mirrors also have.

Usage: python tools/models/to_onnx.py HuggingFaceTB/SmolLM2-360M-Instruct folder
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  Teaches numpy the checkpoints' bfloat16.
import numpy as np
import onnx
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Config = dict[str, Any]
CONTEXT = 2048
MICROSOFT = "com.microsoft"


class Graph:
    """Builds one ONNX file. Methods take and give the names of values."""

    def __init__(self, weights: dict[str, NDArray[Any]]) -> None:
        self.weights = weights
        self.proto = helper.make_graph([], "model", [], [])

    def input(self, name: str, kind: int, shape: list[int | str]) -> str:
        self.proto.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self.proto.node.append(helper.make_node("Identity", [value], [name]))
        self.proto.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def constant(self, value: Any, kind: type = np.int64) -> str:
        name = f"constant{len(self.proto.initializer)}"
        self.proto.initializer.append(numpy_helper.from_array(np.asarray(value, kind), name))
        return name

    def weight(self, key: str) -> str:
        return self.constant(self.weights[key], np.float32)

    def op(self, kind: str, *inputs: str, results: int = 1, **attributes: Any) -> str:
        """Gives the first result. The others have its name and `.1`, `.2` and so on."""
        name = f"value{len(self.proto.node)}"
        outputs = [name, *(f"{name}.{index}" for index in range(1, results))]
        self.proto.node.append(helper.make_node(kind, inputs, outputs, **attributes))
        return name

    def linear(self, value: str, key: str) -> str:
        """8-bit integers, like the published `q8` files."""
        weight = self.weights[f"{key}.weight"].astype(np.float32).T
        scales = np.maximum(np.abs(weight).max(axis=0) / 127, 1e-12)
        packed = self.constant(np.rint(weight / scales), np.int8)
        product = self.op("DynamicQuantizeMatMul", value, packed, self.constant(scales, np.float32), domain=MICROSOFT)
        return self.op("Add", product, self.weight(f"{key}.bias")) if f"{key}.bias" in self.weights else product

    def save(self, path: Path) -> None:
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(MICROSOFT, 1)]
        onnx.save(helper.make_model(self.proto, opset_imports=opsets, ir_version=9), path)


def embed(graph: Graph, prefix: str) -> str:
    ids = graph.input("input_ids", TensorProto.INT64, ["batch_size", "sequence_length"])
    return graph.op("Gather", graph.weight(f"{prefix}.embed_tokens.weight"), ids)


def decode(graph: Graph, hidden: str, prefix: str, config: Config) -> None:
    """A Llama decoder with a key-value cache."""
    heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
    size = config["hidden_size"] // heads
    angles = np.outer(np.arange(CONTEXT), config["rope_theta"] ** (-np.arange(0, size, 2) / size))
    rotation = [graph.constant(wave(angles), np.float32) for wave in (np.cos, np.sin)]
    mask = graph.input("attention_mask", TensorProto.INT64, ["batch_size", "total_length"])
    lengths = graph.op("Cast", graph.op("ReduceSum", mask, graph.constant([1]), keepdims=0), to=TensorProto.INT32)
    extent = [graph.op("Sub", lengths, graph.constant(1, np.int32)), graph.op("ReduceMax", lengths, keepdims=0)]
    layout: Config = {"num_heads": heads, "kv_num_heads": kv_heads, "do_rotary": 1, "domain": MICROSOFT}

    def normalise(value: str, key: str) -> str:
        weight = graph.weight(f"{key}.weight")
        return graph.op("SimplifiedLayerNormalization", value, weight, epsilon=config["rms_norm_eps"])

    for index in range(config["num_hidden_layers"]):
        layer = f"{prefix}.layers.{index}"
        normal = normalise(hidden, f"{layer}.input_layernorm")
        qkv = [graph.linear(normal, f"{layer}.self_attn.{part}_proj") for part in "qkv"]
        shape = ["batch_size", kv_heads, "past_sequence_length", size]
        past = [graph.input(f"past_key_values.{index}.{part}", TensorProto.FLOAT, shape) for part in ("key", "value")]
        attended = graph.op("GroupQueryAttention", *qkv, *past, *extent, *rotation, results=3, **layout)
        graph.output(f"present.{index}.key", f"{attended}.1")
        graph.output(f"present.{index}.value", f"{attended}.2")
        hidden = graph.op("Add", hidden, graph.linear(attended, f"{layer}.self_attn.o_proj"))
        normal = normalise(hidden, f"{layer}.post_attention_layernorm")
        gate, up = (graph.linear(normal, f"{layer}.mlp.{part}_proj") for part in ("gate", "up"))
        gated = graph.op("Mul", graph.op("Mul", gate, graph.op("Sigmoid", gate)), up)
        hidden = graph.op("Add", hidden, graph.linear(gated, f"{layer}.mlp.down_proj"))

    last = graph.op("Gather", hidden, graph.constant([-1]), axis=1)
    head = "lm_head" if "lm_head.weight" in graph.weights else f"{prefix}.embed_tokens"
    graph.output("logits", graph.linear(normalise(last, f"{prefix}.norm"), head))


def see(graph: Graph, config: Config) -> None:
    """SmolVLM's SigLIP encoder and its connector, for whole square tiles."""
    vision, shrink, prefix = config["vision_config"], config["scale_factor"], "model.vision_model"
    side, patch, width = vision["image_size"], vision["patch_size"], vision["hidden_size"]

    def reshape(value: str, *shape: int) -> str:
        return graph.op("Reshape", value, graph.constant(shape))

    def parameters(key: str) -> list[str]:
        return [graph.weight(f"{key}.{part}") for part in ("weight", "bias")]

    def normalise(value: str, key: str) -> str:
        return graph.op("LayerNormalization", value, *parameters(key), epsilon=vision["layer_norm_eps"])

    pixels = graph.input("pixel_values", TensorProto.FLOAT, ["batch_size", "tiles", 3, side, side])
    kernel = parameters(f"{prefix}.embeddings.patch_embedding")
    patches = graph.op("Conv", reshape(pixels, -1, 3, side, side), *kernel, strides=[patch, patch])
    hidden = graph.op("Transpose", reshape(patches, 0, width, -1), perm=[0, 2, 1])
    hidden = graph.op("Add", hidden, graph.weight(f"{prefix}.embeddings.position_embedding.weight"))
    for index in range(vision["num_hidden_layers"]):
        layer = f"{prefix}.encoder.layers.{index}"
        normal = normalise(hidden, f"{layer}.layer_norm1")
        qkv = [graph.linear(normal, f"{layer}.self_attn.{part}_proj") for part in "qkv"]
        attended = graph.op("MultiHeadAttention", *qkv, num_heads=vision["num_attention_heads"], domain=MICROSOFT)
        hidden = graph.op("Add", hidden, graph.linear(attended, f"{layer}.self_attn.out_proj"))
        wide = graph.linear(normalise(hidden, f"{layer}.layer_norm2"), f"{layer}.mlp.fc1")
        hidden = graph.op("Add", hidden, graph.linear(graph.op("Gelu", wide, approximate="tanh"), f"{layer}.mlp.fc2"))

    cells = side // patch // shrink
    grid = reshape(normalise(hidden, f"{prefix}.post_layernorm"), 0, cells, shrink, cells, shrink * width)
    shuffled = reshape(graph.op("Transpose", grid, perm=[0, 1, 3, 2, 4]), 0, cells * cells, -1)
    graph.output("image_features", graph.linear(shuffled, "model.connector.modality_projection.proj"))


def convert(repository: str, target: Path) -> None:
    source = Path(snapshot_download(repository, allow_patterns=["*.json", "model.safetensors"]))
    (target / "onnx").mkdir(parents=True, exist_ok=True)
    for file in source.glob("*.json"):
        shutil.copyfile(file, target / file.name)
    config = json.loads((source / "config.json").read_text())
    weights = load_file(source / "model.safetensors")

    if "vision_config" not in config:
        graph = Graph(weights)
        decode(graph, embed(graph, "model"), "model", config)
        graph.save(target / "onnx/model.onnx")
        return

    embedder, decoder, encoder = Graph(weights), Graph(weights), Graph(weights)
    text, prefix = config["text_config"], "model.text_model"
    embedder.output("inputs_embeds", embed(embedder, prefix))
    shape = ["batch_size", "sequence_length", text["hidden_size"]]
    decode(decoder, decoder.input("inputs_embeds", TensorProto.FLOAT, shape), prefix, text)
    see(encoder, config)
    for name, graph in {"embed_tokens": embedder, "decoder_model_merged": decoder, "vision_encoder": encoder}.items():
        graph.save(target / f"onnx/{name}.onnx")
    # One tile for the whole frame: the usual thirteen would take a CPU many minutes.
    preprocessor = target / "preprocessor_config.json"
    one_tile = {"do_image_splitting": False, "size": {"longest_edge": config["vision_config"]["image_size"]}}
    preprocessor.write_text(json.dumps(json.loads(preprocessor.read_text()) | one_tile))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    convert(sys.argv[1], Path(sys.argv[2]))
