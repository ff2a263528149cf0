"""Plain stacks of convolutions, and the stored form that lib/screen/network.ts runs."""

import base64
import json
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

Layer = tuple[int, tuple[int, int], int, tuple[int, int]]  # channels out, kernel, stride, padding (rows, columns)
Stored = list[dict[str, Any]]
MAX_DENSITY = 0.3
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class HalfConv(nn.Conv2d):
    """Computes in bfloat16, which saves a quarter of the time on processors that have it."""

    def forward(self, images: Tensor) -> Tensor:
        return self._conv_forward(images.bfloat16(), self.weight.bfloat16(), None)


class FullConv(nn.Conv2d):
    def forward(self, images: Tensor) -> Tensor:
        return super().forward(images.float())


def network(layers: list[Layer]) -> nn.Sequential:
    modules: list[nn.Module] = []
    channels = 1
    for index, (out, kernel, stride, padding) in enumerate(layers):
        is_last = index == len(layers) - 1
        conv = HalfConv if HAS_BFLOAT16 and not is_last else FullConv
        modules.append(conv(channels, out, kernel, stride, padding, bias=is_last))
        modules += [] if is_last else [nn.BatchNorm2d(out), nn.ReLU(inplace=True)]
        channels = out
    return nn.Sequential(*modules).to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def standardise(images: Tensor) -> Tensor:
    deviation, mean = torch.std_mean(images, (1, 2, 3), correction=0, keepdim=True)
    return (images - mean) / (deviation + 4)


def density_excess(net: nn.Sequential) -> Tensor:
    """How far past MAX_DENSITY the layers after the first fire. Inference skips what does not fire."""
    norms = [module for module in net if isinstance(module, nn.BatchNorm2d)][1:]
    densities = [torch.sigmoid(1.7 * norm.bias / (norm.weight.abs() + 1e-3)).mean() for norm in norms]
    return (torch.stack(densities) - MAX_DENSITY).relu().sum()


@torch.no_grad()
def store(net: nn.Sequential) -> Stored:
    """Folds batch norm in and rounds weights to 8 bits."""
    modules, stored = list(net.eval()), []
    for conv, following in zip(modules, [*modules[1:], None], strict=True):
        if not isinstance(conv, nn.Conv2d):
            continue
        folded = nn.utils.fuse_conv_bn_eval(conv, following) if isinstance(following, nn.BatchNorm2d) else conv
        assert folded.bias is not None
        scales = folded.weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / 127
        weights = (folded.weight / scales).round().permute(0, 2, 3, 1).to(torch.int8).numpy().tobytes()
        stored.append(
            {
                "kernel": conv.kernel_size,
                "stride": conv.stride[0],
                "padding": conv.padding,
                "scales": [float(f"{scale:.5g}") for scale in scales.flatten().tolist()],
                "biases": [float(f"{bias:.5g}") for bias in folded.bias.tolist()],
                "weights": base64.b64encode(weights).decode(),
            }
        )
    return stored


def restore(layers: Stored) -> nn.Sequential:
    net = nn.Sequential()
    for layer in layers:
        scales = torch.tensor(layer["scales"])[:, None, None, None]
        levels = torch.frombuffer(bytearray(base64.b64decode(layer["weights"])), dtype=torch.int8)
        weight = levels.view(len(scales), *layer["kernel"], -1).permute(0, 3, 1, 2) * scales
        conv = nn.Conv2d(weight.shape[1], len(scales), layer["kernel"], layer["stride"], layer["padding"])
        conv.load_state_dict({"weight": weight, "bias": torch.tensor(layer["biases"])})
        net.extend([conv, nn.ReLU()])
    return net[:-1]


@torch.no_grad()
def warm_start(net: nn.Sequential, layers: Stored, images: Tensor) -> None:
    """Makes the first layers compute what the stored ones do, unfolding batch norm on a sample of inputs."""
    for index, source in enumerate(restore(layers)[::2]):
        conv, sums = net[3 * index], source(images)
        assert isinstance(source, nn.Conv2d) and isinstance(conv, nn.Conv2d)
        if conv.bias is not None:
            conv.load_state_dict(source.state_dict())
            return
        norm = net[3 * index + 1]
        assert isinstance(norm, nn.BatchNorm2d)
        # Batch norm undoes any scale, and at this one a learning rate means the same for every channel.
        conv.weight.copy_(source.weight / source.weight.square().sum((1, 2, 3), keepdim=True).sqrt().clamp(min=1e-9))
        deviation, mean = torch.std_mean(sums, (0, 2, 3))
        norm.weight.copy_(deviation)
        norm.bias.copy_(mean)
        images = sums.relu()


def average(versions: list[Stored]) -> Stored:
    """The mean of one network's weights at several stages of its training, which reads better than any of them."""
    nets = [restore(layers) for layers in versions]
    states = [net.state_dict() for net in nets]
    nets[0].load_state_dict({name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]})
    return store(nets[0])


def read_model(path: Path) -> dict[str, Any]:
    if not path.exists():
        raise SystemExit(f"There is no model at {path}.")
    return json.loads(path.read_text())


def write_model(path: Path, parts: dict[str, Any]) -> None:
    """Replaces these parts of a model's file and keeps the others."""
    kept = read_model(path) if path.exists() else {}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**kept, **parts}, separators=(",", ":")) + "\n")
