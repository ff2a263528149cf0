"""The Python package on tiny random models. `train.test.ts` runs it, in one process since importing is slow."""

import json
import os
import shutil
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock, patch

import torch
import transformers as hf
from huggingface_hub.errors import GatedRepoError
from PIL import Image
from safetensors.torch import load_file
from sidecaster_train import fit, t5, vision
from sidecaster_train.encoder import Encoder
from sidecaster_train.job import Example, Job, Refusal, Settings
from sidecaster_train.run import predict, run
from tiny_models import save_all

ROOT = Path(os.environ["TINY_MODELS"])
T5 = Settings("t5", str(ROOT / "t5"), steps=6, rate=0.01, dropout=0.1, batch=4, every=2, seed=1)
VISION = replace(T5, recipe="vision", base=str(ROOT / "llama"), encoder=str(ROOT / "vit"), grid=2)
RECORDS = {"ward": "ward", "kill": "kill at the river"}
EXAMPLES = [
    Example(record, str(ROOT / f"{colour}.png"), f"{colour} {deed}")
    for colour in ("red", "blue")
    for deed, record in RECORDS.items()
]


def setUpModule():
    save_all(ROOT)
    for colour in ("red", "blue"):
        Image.new("RGB", (32, 18), colour).save(ROOT / f"{colour}.png")


def job_of(settings, examples=EXAMPLES, **changes):
    out = Path(tempfile.mkdtemp(dir=ROOT))
    return Job(
        replace(settings, **changes), out, examples, examples, [replace(each, commentary="") for each in examples]
    )


def weights_of(job):
    return load_file(next((job.out / "model").glob("*.safetensors")))


def minigpt4_checkpoint(width):
    path = ROOT / f"stage1-{width}.pth"
    weights = {"llama_proj.weight": torch.randn(64, width).half(), "llama_proj.bias": torch.randn(64).half()}
    torch.save({"model": weights, "optimizer": {}, "config": {"run": {"seed": 42}}, "epoch": 0}, path)
    return str(path), weights["llama_proj.weight"].float()


class Learning(unittest.TestCase):
    def test_t5_learns_the_record(self):
        examples = [Example(record, commentary=f"{deed} at the baron") for deed, record in RECORDS.items()]
        result = run(job_of(T5, examples, steps=40, every=40))
        self.assertEqual(result["predictions"], ["ward at the baron", "kill at the baron"])

    def test_vision_learns_both_halves_and_needs_the_image_for_one(self):
        result = run(job_of(VISION, steps=80, every=80, rate=0.02))
        self.assertEqual(result["predictions"], [each.commentary for each in EXAMPLES])
        blind = run(job_of(VISION, [replace(each, image=None) for each in EXAMPLES], steps=40, every=40, rate=0.02))
        self.assertEqual([text.split()[1] for text in blind["predictions"]], [*RECORDS, *RECORDS])
        self.assertEqual(blind["predictions"][:2], blind["predictions"][2:])

    def test_only_the_decoder_gets_the_dropout(self):
        model = t5.build(job_of(T5, dropout=0.5)).model
        for stack, share in ((model.encoder, 0.1), (model.decoder, 0.5)):
            self.assertEqual({stack.dropout.p, stack.block[0].layer[0].SelfAttention.dropout}, {share})

    def test_only_lora_and_the_projection_are_trained(self):
        model = vision.build(job_of(VISION)).model
        trained = [name for name, weight in model.named_parameters() if weight.requires_grad]
        self.assertEqual({name.split(".")[-4] for name in trained if "lora_" in name}, {"q_proj", "v_proj"})
        self.assertEqual({name.split(".")[2] for name in trained if "lora_" not in name}, {"image_projection"})

    def test_padding_changes_no_prediction(self):
        recipe = vision.build(job_of(VISION))
        self.assertEqual(predict(recipe, 4), predict(recipe, 1))

    def test_four_bits_train_too(self):
        result = run(job_of(VISION, quantize=True))
        self.assertTrue(result["fourBit"])
        self.assertLess(result["validation"][-1]["loss"], result["validation"][0]["loss"])


class Checkpoints(unittest.TestCase):
    def test_an_interrupted_run_ends_as_a_whole_one_does(self):
        def stop_at_five(self, args, state, control, **_):
            if state.global_step == 5:
                raise KeyboardInterrupt

        for settings in (T5, VISION):
            with self.subTest(settings.recipe):
                whole, broken, other = (
                    job_of(settings, batch=3),
                    job_of(settings, batch=3),
                    job_of(settings, batch=3, seed=2),
                )
                expected = run(whole)
                with patch.object(fit.Progress, "on_step_end", stop_at_five), self.assertRaises(KeyboardInterrupt):
                    run(broken)
                (broken.out / "checkpoints/checkpoint-6").mkdir()
                (broken.out / "checkpoints/checkpoint-6/trainer_state.json").write_text('{"global_')
                with patch.object(fit.Progress, "on_step_end", return_value=None) as step:
                    self.assertEqual(run(broken), expected)
                self.assertEqual(step.call_count, 2)
                torch.testing.assert_close(weights_of(broken), weights_of(whole), rtol=0, atol=0)
                self.assertNotEqual(run(other)["validation"], expected["validation"])

    def test_a_run_stopped_while_predicting_trains_no_further(self):
        for settings in (T5, VISION):
            job = job_of(settings, batch=1)
            expected, weights = run(job), weights_of(job)
            self.assertEqual(run(job), expected)
            torch.testing.assert_close(weights_of(job), weights, rtol=0, atol=0)

    def test_the_best_is_kept_and_not_the_last(self):
        for settings in (T5, VISION):
            with self.subTest(settings.recipe):
                job = replace(
                    job_of(settings, steps=12, every=4), validation=[replace(EXAMPLES[0], commentary="red " * 20)]
                )
                result = run(job)
                best = min(result["validation"], key=lambda entry: entry["loss"])["step"]
                self.assertEqual(result["bestStep"], best)
                self.assertLess(best, 12)
                saved = load_file(next((job.out / f"checkpoints/checkpoint-{best}").glob("*.safetensors")))
                torch.testing.assert_close(weights_of(job), saved, rtol=0, atol=0)


class Blip2(unittest.TestCase):
    def test_gives_the_queries_of_the_whole_model_without_its_language_shards(self):
        copy = Path(shutil.copytree(ROOT / "blip2", ROOT / "blip2-vision"))
        shards = json.loads((copy / "model.safetensors.index.json").read_text())["weight_map"]
        needless = set(shards.values()) - {shard for key, shard in shards.items() if not key.startswith("language")}
        self.assertTrue(needless)
        for shard in needless:
            (copy / shard).unlink()
        pixels = torch.randn(2, 3, 16, 16)
        expected = hf.Blip2Model.from_pretrained(ROOT / "blip2").get_qformer_features(pixels)
        torch.testing.assert_close(Encoder(str(copy), 4, None).load()(pixels), expected)

    def test_starts_from_either_kind_of_minigpt4_projection(self):
        for width, tokens in ((24, 3), (4 * 16, 4)):
            path, weight = minigpt4_checkpoint(width)
            job = job_of(VISION, encoder=str(ROOT / "blip2"), projection=path, steps=0)
            self.assertEqual(vision.build(job).train[0]["features"].shape, (tokens, width))
            run(job)
            torch.testing.assert_close(weights_of(job)["base_model.model.image_projection.weight"], weight)


class Refusals(unittest.TestCase):
    def refuses(self, job, cause):
        with self.assertRaisesRegex(Refusal, cause):
            run(job)
        self.assertEqual(list(job.out.glob("*/*")), [])

    def test_a_damaged_image(self):
        (ROOT / "cut.png").write_bytes((ROOT / "red.png").read_bytes()[:60])
        self.refuses(job_of(VISION, [replace(EXAMPLES[0], image=str(ROOT / "cut.png"))]), "cut.png is damaged")

    def test_a_projection_that_does_not_fit(self):
        self.refuses(
            job_of(VISION, projection=minigpt4_checkpoint(768)[0]), "projects 768 numbers to 64, but .* gives 16"
        )
        self.refuses(job_of(VISION, projection=str(ROOT / "red.png")), "not a MiniGPT-4 checkpoint")

    def test_a_model_of_the_wrong_kind(self):
        self.refuses(job_of(T5, base=VISION.base), "is a llama model, not an encoder and decoder")
        self.refuses(job_of(VISION, base=VISION.encoder), "is a vit model, not a language model")
        self.refuses(job_of(VISION, encoder=T5.base), "is a t5 model, not BLIP-2")
        self.refuses(job_of(T5, base=str(ROOT)), "does not hold a model")

    def test_a_model_folder_that_is_not_whole(self):
        self.refuses(job_of(T5, base=str(ROOT / "none")), "There is no folder")
        copy = shutil.copytree(ROOT / "t5", ROOT / "t5-broken")
        (copy / "model.safetensors").write_bytes(b"cut short")
        self.refuses(job_of(T5, base=str(copy)), "weights of .*t5-broken are damaged")
        for path in copy.glob("tokenizer*"):
            path.unlink()
        self.refuses(job_of(T5, base=str(copy)), "has no tokenizer")

    def test_a_gated_model(self):
        with patch("transformers.utils.hub.hf_hub_download", side_effect=GatedRepoError("401", response=Mock())):
            self.refuses(job_of(VISION, base="someone/gated"), "someone/gated is gated. Ask for access")

    def test_too_little_memory_is_known_from_the_configuration_alone(self):
        # Its defaults are Llama 2 7B's shapes.
        hf.LlamaConfig().save_pretrained(ROOT / "7b")
        with patch("psutil.virtual_memory", return_value=Mock(available=2e9)):
            self.refuses(job_of(VISION, base=str(ROOT / "7b")), "needs at least 27.0 GB, and the processor has 2.0 GB")
            self.refuses(job_of(VISION, base=str(ROOT / "7b"), quantize=True), "needs at least 4.3 GB")

    def test_a_batch_that_does_not_fit(self):
        with patch.object(hf.Trainer, "compute_loss", side_effect=torch.OutOfMemoryError):
            self.refuses(job_of(T5), "Too little memory on the processor. Lower --batch")
