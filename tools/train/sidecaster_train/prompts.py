"""Lays an example out for the language model, in MiniGPT-4's prompt for Llama 2."""

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedTokenizerBase

from .recipe import LONGEST_COMMENTARY, LONGEST_RECORD, Row

# The label of a token that the loss leaves out.
UNSCORED = -100
PADDING = {"input_ids": 0, "attention_mask": 0, "is_image": 0, "labels": UNSCORED}


def row_of(tokenizer: PreTrainedTokenizerBase, features: Tensor, record: str, commentary: str | None) -> Row:
    def ids(text: str, most: int) -> list[int]:
        return tokenizer(text, add_special_tokens=False, max_length=most, truncation=True).input_ids

    before = tokenizer("[INST] <Img>").input_ids
    prompt = before + [0] * len(features) + ids(f"</Img> {record} [/INST]", LONGEST_RECORD)
    answer = [] if commentary is None else ids(commentary, LONGEST_COMMENTARY) + [tokenizer.eos_token_id]
    length = len(prompt) + len(answer)
    return {
        "features": features,
        "input_ids": prompt + answer,
        "attention_mask": [1] * length,
        "is_image": [int(0 <= index - len(before) < len(features)) for index in range(length)],
        **({"labels": [UNSCORED] * len(prompt) + answer} if answer else {}),
    }


def collate(rows: list[Row]) -> Row:
    # A model goes on from the end of a prompt, so prompts are padded at the start.
    side = "right" if "labels" in rows[0] else "left"
    padded = {
        name: pad_sequence([torch.tensor(row[name]) for row in rows], True, value, side)
        for name, value in PADDING.items()
        if name in rows[0]
    }
    return {"features": torch.stack([row["features"] for row in rows]), **padded}
