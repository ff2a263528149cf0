"""Scores commentary against the caster's with the paper's reference metrics. `sidecaster eval metrics` runs it.

Usage: python tools/metrics.py bertscore|bartscore|sacrebleu|distance < texts.json
Input: {"references": [text], "systems": {name: [text]}}
Needs: pip install bert-score sacrebleu textdistance
"""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.metadata import version
from statistics import fmean

# Takes a system's texts and the references. Gives its total, and a score for each text.
Scorer = Callable[[list[str], list[str]], tuple[float, list[float]]]

BART_CHECKPOINT = "facebook/bart-large-cnn"


def with_mean(scores: list[float]) -> tuple[float, list[float]]:
    return fmean(scores), scores


def bertscore() -> tuple[str, Scorer]:
    from bert_score import BERTScorer

    scorer = BERTScorer(lang="en")

    def score(texts: list[str], references: list[str]) -> tuple[float, list[float]]:
        _, _, f1 = scorer.score(texts, references)
        return with_mean((100 * f1).tolist())

    return f"F1 x 100, {scorer.hash}", score


def bartscore() -> tuple[str, Scorer]:
    """The mean log-probability of the reference's tokens, given the system's text."""
    try:
        from bart_score import BARTScorer
    except ModuleNotFoundError as error:
        if error.name != "bart_score":
            raise
        return bartscore_by_definition()
    scorer = BARTScorer(device="cpu", checkpoint=BART_CHECKPOINT)
    return f"neulab/BARTScore, {BART_CHECKPOINT}", lambda texts, references: with_mean(scorer.score(texts, references))


def bartscore_by_definition() -> tuple[str, Scorer]:
    """Its authors publish no package. The score is the model's own loss, negated."""
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(BART_CHECKPOINT)
    model = AutoModelForSeq2SeqLM.from_pretrained(BART_CHECKPOINT).eval()

    def likelihood(text: str, reference: str) -> float:
        inputs = tokenizer(text, text_target=reference, max_length=1024, truncation=True, return_tensors="pt")
        with torch.no_grad():
            return -float(model(**inputs).loss)

    method = f"transformers {version('transformers')}, {BART_CHECKPOINT}"
    return method, lambda texts, references: with_mean(list(map(likelihood, texts, references)))


def sacrebleu() -> tuple[str, Scorer]:
    from sacrebleu import corpus_bleu, sentence_bleu

    def score(texts: list[str], references: list[str]) -> tuple[float, list[float]]:
        each = [sentence_bleu(text, [reference]).score for text, reference in zip(texts, references, strict=True)]
        return corpus_bleu(texts, [references]).score, each

    return f"corpus BLEU, sacrebleu {version('sacrebleu')}", score


def distance() -> tuple[str, Scorer]:
    from textdistance import damerau_levenshtein

    def score(texts: list[str], references: list[str]) -> tuple[float, list[float]]:
        return with_mean([100 * share for share in map(damerau_levenshtein.normalized_distance, texts, references)])

    return f"Damerau-Levenshtein over characters x 100, lower is nearer, textdistance {version('textdistance')}", score


METRICS = {metric.__name__: metric for metric in (bertscore, bartscore, sacrebleu, distance)}


def measure(metric: str) -> dict[str, object]:
    request = json.load(sys.stdin.buffer)
    method, score = METRICS[metric]()
    scores = {name: score(texts, request["references"]) for name, texts in request["systems"].items()}
    return {"method": method, "systems": {name: {"total": total, "each": each} for name, (total, each) in scores.items()}}


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in METRICS:
        sys.exit(__doc__)
    try:
        # The libraries print their own news, and standard output is for the result.
        with redirect_stdout(sys.stderr):
            result = measure(sys.argv[1])
    except ModuleNotFoundError as error:
        sys.exit(f"{sys.executable} lacks {error.name}. Run: pip install bert-score sacrebleu textdistance")
    json.dump(result, sys.stdout)
