"""What users stored with 0.2.0 opens, scores alike and resumes."""

import json
import shutil

import pytest
import torch

from mmdrone.engine import launch
from mmdrone.engine.config import load_config
from mmdrone.engine.weights import read_checkpoint
from mmdrone.io.files import write_json
from support import RELEASE_0_2_0, command

SCORES = {key: value for key, value in json.loads((RELEASE_0_2_0 / "scores.json").read_text()).items() if key != "fps"}


def assert_scores_as_then(path):
    scores = json.loads(path.read_text())
    assert {key: scores[key] for key in SCORES} == {
        key: pytest.approx(value, abs=0.01) for key, value in SCORES.items()
    }


@pytest.mark.parametrize("name", ["run/best.safetensors", "model.onnx", "openvino"])
def test_weights_and_exports_score_alike(synthetic, tmp_path, name):
    command("test", RELEASE_0_2_0 / name, "--data", synthetic, "--json", tmp_path / "s.json", "--work-dir", tmp_path)
    assert_scores_as_then(tmp_path / "s.json")


def test_a_saved_config_takes_overrides_and_scores_alike_in_mmengines_loop(synthetic, tmp_path):
    options = dict(data_root=str(synthetic), load_from=str(RELEASE_0_2_0 / "run/best.safetensors"))
    write_json(
        tmp_path / "s.json",
        launch.build_runner(load_config(RELEASE_0_2_0 / "run/drone_yolo.py", options), tmp_path).test(),
    )
    assert_scores_as_then(tmp_path / "s.json")


@pytest.mark.parametrize("config", ["drone_yolo", "{run}/drone_yolo.py"])
def test_a_run_resumes_and_is_reported(synthetic, tmp_path, config):
    run = shutil.copytree(RELEASE_0_2_0 / "run", tmp_path / "run")
    command("report", run, "--out", tmp_path / "report")
    paper_ap50 = json.loads((run / "result.json").read_text())["scores"]["paper/AP50"]
    assert f"{paper_ap50:.1f}" in (tmp_path / "report/report.md").read_text()

    options = "--data", synthetic, "--epochs", 31, "--cfg-options", "default_hooks.record.plots=False"
    command("train", config.format(run=run), "--resume", "--work-dir", run, *options)
    before, after = (read_checkpoint(folder / "last.pth") for folder in (RELEASE_0_2_0 / "run", run))
    assert (after["meta"]["iter"], after["meta"]["ema_steps"]) == (602, before["meta"]["ema_steps"] + 2)
    assert after["optimizer"]["state"][0]["step"] == before["optimizer"]["state"][0]["step"] + 2
    assert not torch.equal(*(one["raw_state_dict"]["backbone.stem.conv.weight"] for one in (before, after)))
    history = json.loads((run / "history.json").read_text())
    assert len(history) == 31 and history[-1]["visdrone/AP50"] > 95
