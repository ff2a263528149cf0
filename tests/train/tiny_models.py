"""Models with random weights and a few thousand parameters, so that no test downloads anything."""

from pathlib import Path

import transformers as hf
from tokenizers import Tokenizer, models, pre_tokenizers, processors

WORDS = [
    "<pad>",
    "</s>",
    "<unk>",
    "[INST]",
    "<Img>",
    "</Img>",
    "[/INST]",
    "red",
    "blue",
    "ward",
    "kill",
    "baron",
    "at",
    "the",
    "river",
]
TOKENS = {"vocab_size": len(WORDS), "pad_token_id": 0, "eos_token_id": 1}
LAYERS = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
PICTURES = {**LAYERS, "image_size": 16, "patch_size": 4, "initializer_range": 0.2}
LANGUAGE = {**TOKENS, **LAYERS, "hidden_size": 64, "intermediate_size": 64, "initializer_range": 0.1}


def tokenizer(ends):
    words = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS)}, "<unk>"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    if ends:
        words.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
    # Llama 2 has no padding token either.
    return hf.PreTrainedTokenizerFast(tokenizer_object=words, eos_token="</s>", pad_token="<pad>" if ends else None)


def save_all(folder: Path):
    hf.logging.set_verbosity_error()
    hf.logging.disable_progress_bar()
    hf.set_seed(0)
    size = {"height": 16, "width": 16}
    t5 = hf.T5Config(**TOKENS, d_model=32, d_kv=16, d_ff=32, num_layers=1, num_heads=2, decoder_start_token_id=0)
    qformer = {**LAYERS, "hidden_size": 24, "initializer_range": 0.2}
    blip2 = hf.Blip2Config(
        vision_config=PICTURES,
        qformer_config=qformer,
        text_config={"model_type": "llama", **LANGUAGE},
        num_query_tokens=3,
    )
    pairs = {
        "t5": (hf.T5ForConditionalGeneration(t5), tokenizer(ends=True)),
        "llama": (hf.LlamaForCausalLM(hf.LlamaConfig(**LANGUAGE)), tokenizer(ends=False)),
        "vit": (hf.ViTModel(hf.ViTConfig(**PICTURES)), hf.ViTImageProcessorPil(size=size)),
        "blip2": (hf.Blip2ForConditionalGeneration(blip2), hf.BlipImageProcessorPil(size=size)),
    }
    for name, (model, reader) in pairs.items():
        model.save_pretrained(folder / name, max_shard_size="20KB" if name == "blip2" else "1GB")
        reader.save_pretrained(folder / name)
