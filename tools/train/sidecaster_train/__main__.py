"""Reads a job from standard input, and prints its result, or `{"error": ...}`, as JSON."""

import json
import logging
import os
import signal
import sys
from contextlib import redirect_stdout

from .job import Refusal, read_job


def main() -> dict[str, object]:
    job = read_job(json.load(sys.stdin.buffer))
    # Trainer would copy the model to every card, which a 4-bit one does not survive. This must precede torch.
    os.environ["CUDA_VISIBLE_DEVICES"] = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
    # The libraries warn of things that a user cannot act on, some as they are imported.
    logging.disable(logging.WARNING)
    try:
        from .run import run
    except ModuleNotFoundError as error:
        raise Refusal(f'{sys.executable} lacks {error.name}. Leave out --python, or run "train setup".') from error
    return run(job)


if __name__ == "__main__":
    # Ctrl+C ends it with no traceback. The command line says what to do next.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        # The libraries print their own news, and standard output is for the result.
        with redirect_stdout(sys.stderr):
            result = main()
    except (Refusal, OSError) as error:
        result = {"error": str(error).strip().splitlines()[0]}
    json.dump(result, sys.stdout)
