"""The training loop that both recipes share."""

import json
import math
import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm
from transformers import PrinterCallback, Trainer, TrainerCallback, TrainerState, TrainingArguments

from .job import Refusal, Settings
from .machine import CUDA, device_name
from .recipe import Recipe


class Progress(TrainerCallback):
    """A bar on a terminal, and a line for each validation anywhere."""

    def on_train_begin(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        self.bar = tqdm(desc="Training", initial=state.global_step, total=state.max_steps, leave=False, disable=None)

    def on_step_end(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        self.bar.update()

    def on_evaluate(self, args: Any, state: TrainerState, control: Any, metrics: dict[str, float], **_: Any) -> None:
        loss = metrics["eval_loss"]
        if not math.isfinite(loss):
            raise Refusal(f"The validation loss is {loss} at step {state.global_step}. Lower --rate.")
        tqdm.write(f"Step {state.global_step}: validation loss {loss:.4f}", sys.stderr)

    def on_train_end(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        self.bar.close()


def last_whole_checkpoint(folder: Path) -> tuple[int, str | None]:
    """Trainer writes its state last, so a checkpoint that was cut short has none that can be read."""
    whole: list[tuple[int, str | None]] = [(0, None)]
    for state in folder.glob("checkpoint-*/trainer_state.json"):
        try:
            whole.append((json.loads(state.read_bytes())["global_step"], str(state.parent)))
        except ValueError:
            continue
    return max(whole)


def try_longest_batch(trainer: Trainer, recipe: Recipe, batch: int) -> None:
    """Runs out of memory now, if it is going to, and not hours in."""
    rows = sorted(recipe.train, key=lambda row: len(row["input_ids"]) + len(row["labels"]))[-batch:]
    inputs = {name: tensor.to(trainer.args.device) for name, tensor in recipe.collate(rows).items()}
    with trainer.accelerator.autocast():
        loss = trainer.compute_loss(recipe.model.train(), inputs)
    loss.backward()
    recipe.model.zero_grad()


def fit(recipe: Recipe, settings: Settings, out: Path) -> dict[str, object]:
    """Leaves the weights with the lowest validation loss in the model, and in `out/model`."""
    checkpoints = out / "checkpoints"
    arguments = TrainingArguments(
        output_dir=str(checkpoints),
        max_steps=settings.steps,
        learning_rate=settings.rate,
        per_device_train_batch_size=settings.batch,
        per_device_eval_batch_size=settings.batch,
        seed=settings.seed,
        eval_strategy="steps",
        eval_steps=settings.every,
        save_steps=settings.every,
        save_total_limit=2,
        load_best_model_at_end=True,
        prediction_loss_only=True,
        label_names=["labels"],
        remove_unused_columns=False,
        use_cpu=not CUDA,
        disable_tqdm=True,
        report_to="none",
        **recipe.arguments,
    )
    trainer = recipe.trainer(
        recipe.model,
        arguments,
        data_collator=recipe.collate,
        train_dataset=recipe.train,
        eval_dataset=recipe.validation,
        processing_class=recipe.tokenizer,
        callbacks=[Progress()],
    )
    trainer.remove_callback(PrinterCallback)
    step, checkpoint = last_whole_checkpoint(checkpoints)
    if settings.steps == 0:
        trainer.evaluate()
    elif step == settings.steps:
        # It was stopped while predicting, and Trainer would take one step more before it saw that.
        trainer.state = TrainerState.load_from_json(f"{checkpoint}/trainer_state.json")
        trainer.state.best_model_checkpoint = str(checkpoints / f"checkpoint-{trainer.state.best_global_step}")
        trainer._load_best_model()
    else:
        try_longest_batch(trainer, recipe, settings.batch)
        resumed = f", going on from step {step}" if checkpoint else ""
        print(f"Training {settings.base} on {device_name()} for {settings.steps} steps{resumed}", file=sys.stderr)
        trainer.train(resume_from_checkpoint=checkpoint)
    trainer.save_model(str(out / "model"))
    losses = [
        {"step": log["step"], "loss": log["eval_loss"]} for log in trainer.state.log_history if "eval_loss" in log
    ]
    return {"validation": losses, "bestStep": trainer.state.best_global_step or 0}
