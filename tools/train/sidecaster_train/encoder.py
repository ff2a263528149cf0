"""The frozen vision encoder. It never changes, so each image is encoded once and the encoder is then let go."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn
from tqdm import tqdm
from transformers import AutoImageProcessor, AutoModel, Blip2Config

from .blip2 import PATCHES_A_TOKEN, Blip2Encoder, load_blip2
from .hub import outline
from .images import read_image
from .job import Refusal
from .machine import DEVICE, DTYPE, require_memory

IMAGES_A_BATCH = 16


def pooled(states: Tensor, grid: int) -> Tensor:
    """Averages a ViT's patches down to a grid. They come last, after its class and register tokens."""
    side = math.isqrt(states.shape[1])
    patches = states[:, -side * side :].transpose(1, 2).unflatten(2, (side, side))
    return nn.functional.adaptive_avg_pool2d(patches, min(grid, side)).flatten(2).transpose(1, 2)


class Encoder:
    """Making one downloads no weights, so whatever is wrong with it is known early."""

    def __init__(self, name: str, grid: int, projection_width: int | None) -> None:
        shapes = outline(AutoModel, name, "a vision encoder")
        self.name, self.grid, self.config = name, grid, shapes.config
        tower = getattr(self.config, "vision_config", self.config)
        if not hasattr(tower, "patch_size") or not hasattr(tower, "hidden_size"):
            raise Refusal(f"{name} is a {self.config.model_type} model, not BLIP-2 or a vision transformer.")
        self.width: int = tower.hidden_size
        self.joins_patches = False
        if isinstance(self.config, Blip2Config):
            self.joins_patches = projection_width == tower.hidden_size * PATCHES_A_TOKEN
            self.width = (
                tower.hidden_size * PATCHES_A_TOKEN if self.joins_patches else self.config.qformer_config.hidden_size
            )
            with torch.device("meta"):
                shapes = Blip2Encoder(self.config)
        require_memory(name, shapes.num_parameters() * DTYPE.itemsize)
        self.processor = AutoImageProcessor.from_pretrained(name)

    def load(self) -> Callable[[Tensor], Tensor]:
        if isinstance(self.config, Blip2Config):
            blip2 = load_blip2(self.name, self.config).to(DEVICE)
            return blip2.joined_patches if self.joins_patches else blip2.queries
        model = AutoModel.from_pretrained(self.name, dtype=DTYPE)
        # CLIP and its kin have a text tower too.
        tower = getattr(model, "vision_model", model).to(DEVICE)
        return lambda pixels: pooled(tower(pixel_values=pixels).last_hidden_state, self.grid)

    @torch.no_grad()
    def encode(self, paths: list[str | None]) -> dict[str | None, Tensor]:
        """A `(tokens, width)` tensor for each distinct image, in half precision to spare memory."""
        tokens_of = self.load()
        shape = self.processor.crop_size if self.processor.do_center_crop else self.processor.size
        size = shape.height or shape.shortest_edge
        distinct = list(dict.fromkeys(paths))
        features: list[Tensor] = []
        for start in tqdm(range(0, len(distinct), IMAGES_A_BATCH), "Encoding images", leave=False, disable=None):
            images = [read_image(path, size) for path in distinct[start : start + IMAGES_A_BATCH]]
            pixels = self.processor(images, do_resize=False, do_center_crop=False, return_tensors="pt").pixel_values
            features += tokens_of(pixels.to(DEVICE, DTYPE)).to("cpu", torch.float16)
        return dict(zip(distinct, features, strict=True))
