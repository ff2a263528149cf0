"""Trains the clock and scoreboard readers on synthetic pictures. See docs/screen.md.

python -m tools.readers fonts            fetch the fonts (needs npm)
python -m tools.readers preview          draw samples of both kinds of picture
python -m tools.readers clock            train the clock's networks, then calibrate them
python -m tools.readers average A B ...  average clock models that share a start, then calibrate
python -m tools.readers calibrate        fit the clock's thresholds alone
python -m tools.readers second A         calibrate a clock model and bundle it as the second opinion
python -m tools.readers word-finder      train the scoreboard's first network
python -m tools.readers word-reader      train its second
"""

import argparse
import pickle
import random
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
import torch

from .bar_scenes import draw_bars
from .clock_calibration import ERROR_BUDGET, SECOND_BUDGET, calibrate_clock
from .clock_scenes import SIDE, draw_scenes, to_sheet
from .clock_training import train_clock
from .fit import Schedule
from .fonts import Glyphs, Pixels, fetch_fonts, load_fonts, load_icons
from .layers import average, read_model, write_model
from .word_finder import train_word_finder
from .word_reader import train_word_reader

CACHE = Path(".cache/readers")
FONTS = CACHE / "fonts"
CLOCK_MODEL, SCOREBOARD_MODEL = Path("public/clock/model.json"), Path("public/scoreboard/model.json")
CALIBRATION_SCENES = 12_800

T = TypeVar("T")


def drawn(
    draw: Callable[[list[Glyphs], list[Pixels], int, int], T], seed: int, count: int, held_out: bool = False
) -> T:
    """Pictures are kept between runs. Delete them after changing how they are drawn."""
    path = CACHE / f"{draw.__name__}-{seed}-{count}{'-held-out' if held_out else ''}.pickle"
    if not path.exists():
        pictures = draw(load_fonts(FONTS, held_out), load_icons(FONTS), seed, count)
        with path.open("wb") as file:
            pickle.dump(pictures, file, pickle.HIGHEST_PROTOCOL)
        return pictures
    with path.open("rb") as file:
        return pickle.load(file)


def preview(seed: int) -> None:
    fonts, icons = load_fonts(FONTS, held_out=True), load_icons(FONTS)
    clocks = to_sheet(list(draw_scenes(fonts, icons, seed, SIDE**3)[0][::SIDE]))
    bars = np.vstack([bar.pixels for bar in draw_bars(fonts, icons, seed, 72)[::6]])
    cv2.imwrite(str(CACHE / "preview.png"), np.hstack([clocks, bars]))
    print(CACHE / "preview.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = ["fonts", "preview", "clock", "average", "calibrate", "second", "word-finder", "word-reader"]
    parser.add_argument("command", choices=commands)
    parser.add_argument("models", type=Path, nargs="*", help="the clock models for average and second")
    parser.add_argument("--start", type=Path, help="a model to go on from (word-reader: the clock's, by default)")
    parser.add_argument("--out", type=Path, help="the model to write (default: the bundled one)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pictures", type=int, default=18_000, help="how many to draw and train on")
    parser.add_argument("--steps", type=int, default=12_000)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="a limit on the time spent in steps")
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    cv2.setNumThreads(0)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    random.seed(options.seed)

    if options.command in ("average", "second") and not options.models:
        parser.error(f"{options.command} needs a model")

    command, seed, start = options.command, options.seed, options.start
    schedule = Schedule(options.steps, options.rate, options.minutes)
    out = options.out or (SCOREBOARD_MODEL if command.startswith("word") else CLOCK_MODEL)
    if command == "fonts":
        fetch_fonts(FONTS)
    elif command == "preview":
        preview(seed)
    elif command == "word-finder":
        train_word_finder(drawn(draw_bars, seed, options.pictures), schedule, start, out)
    elif command == "word-reader":
        train_word_reader(drawn(draw_bars, seed, options.pictures), schedule, start or CLOCK_MODEL, out)
    elif command == "second":
        calibrate_clock(drawn(draw_scenes, 0, CALIBRATION_SCENES, held_out=True), options.models[0], SECOND_BUDGET)
        write_model(out, {"second": {k: v for k, v in read_model(options.models[0]).items() if k != "second"}})
    else:
        if command == "clock":
            train_clock(drawn(draw_scenes, seed, options.pictures), schedule, start, out)
        if command == "average":
            models = [read_model(path) for path in options.models]
            write_model(out, {part: average([model[part] for model in models]) for part in ("finder", "reader")})
        calibrate_clock(drawn(draw_scenes, 0, CALIBRATION_SCENES, held_out=True), out, ERROR_BUDGET)


if __name__ == "__main__":
    main()
