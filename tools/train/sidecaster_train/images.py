"""Reads the frames. An example without one gets the blank image of the paper's ablation."""

from collections.abc import Iterable

from PIL import Image

from .job import Refusal


def read_image(path: str | None, size: int) -> Image.Image:
    """The whole frame, squeezed square as MiniGPT-4 does. An encoder's usual crop would cut off the HUD."""
    if path is None:
        return Image.new("RGB", (size, size), "white")
    try:
        with Image.open(path) as image:
            return image.convert("RGB").resize((size, size), Image.Resampling.BICUBIC)
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise unreadable(path) from error


def check_images(paths: Iterable[str | None]) -> None:
    """Checks the files without decoding them, which is quick enough to do before any download."""
    for path in filter(None, paths):
        try:
            with Image.open(path) as image:
                image.verify()
        except (OSError, SyntaxError, Image.DecompressionBombError) as error:
            raise unreadable(path) from error


def unreadable(path: str) -> Refusal:
    return Refusal(f"{path} is damaged, or is not an image.")
