"""The vision recipe's language model: frozen, with LoRA, and with the projection that feeds it an image."""

from peft import LoraConfig, PeftModel, get_peft_model, prepare_model_for_kbit_training
from peft.utils import TRANSFORMERS_MODELS_TO_LORA_TARGET_MODULES_MAPPING as USUAL_TARGETS
from torch import nn
from transformers import AutoModelForCausalLM, BitsAndBytesConfig, PreTrainedModel

from .machine import DEVICE, DTYPE
from .recipe import Row

# The paper gives only LoRA's dropout. These are QLoRA's.
RANK, ALPHA = 64, 16


def bytes_needed(shapes: PreTrainedModel, quantize: bool) -> float:
    if not quantize:
        return shapes.num_parameters() * DTYPE.itemsize
    # The embeddings and the head are left in 32 bits.
    ends = {shapes.get_input_embeddings().weight, shapes.get_output_embeddings().weight}
    return sum(weight.numel() * (4 if weight in ends else 0.5) for weight in shapes.parameters())


def load_language_model(name: str, projection: nn.Linear, dropout: float, quantize: bool) -> PeftModel:
    four_bits = quantize and BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype=DTYPE
    )
    model = AutoModelForCausalLM.from_pretrained(
        name, dtype=DTYPE, device_map={"": DEVICE}, quantization_config=four_bits or None
    )
    if quantize:
        model = prepare_model_for_kbit_training(model, activation_checkpointing_kwargs={"use_reentrant": False})
    # As a part of the adapter, it is saved, resumed and restored along with LoRA's weights.
    model.image_projection = projection.to(DEVICE)
    lora = LoraConfig(
        task_type="CAUSAL_LM",
        r=RANK,
        lora_alpha=ALPHA,
        lora_dropout=dropout,
        target_modules=USUAL_TARGETS.get(model.config.model_type, "all-linear"),
        modules_to_save=["image_projection"],
    )
    return get_peft_model(model, lora)


def embedded(model: PeftModel, batch: Row) -> Row:
    """The model's inputs: the words' embeddings, with the projected image in the places kept for it."""
    words = model.get_input_embeddings()(batch["input_ids"].to(DEVICE))
    image = model.image_projection(batch["features"].to(DEVICE).float()).to(words.dtype)
    places = batch["is_image"].to(DEVICE).bool().unsqueeze(-1)
    rest: Row = {name: batch[name] for name in ("attention_mask", "labels") if name in batch}
    return {"inputs_embeds": words.masked_scatter(places, image), **rest}
