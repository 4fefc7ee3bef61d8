"""The commands, run as users run them."""

import json
import os
import shutil
import site
import sys
import zipfile
from pathlib import Path

import pytest
import torch

from support import BIN, CHECKOUT, command, run

QUICK = "image_size=64", "train_cfg.max_epochs=2"


def test_mim_trains_and_resumes_and_every_way_of_testing_agrees(synthetic, tmp_path):
    data = f"data_root={synthetic}"
    train = BIN / "mim", "train", "mmyolo", "configs/msg_yolo.py", "--work-dir", tmp_path
    output = run(*train, "--cfg-options", data, *QUICK)
    assert len(output.splitlines()) < 15
    assert "Warning" not in output
    assert output.count("visdrone/AP50") == 2
    assert "after epoch 2, from" in run(
        *train, "--resume", "--amp", "--cfg-options", data, *QUICK, "train_cfg.max_epochs=3"
    )
    assert torch.load(tmp_path / "last.pth", weights_only=True)["meta"]["epoch"] == 3

    weights, options = tmp_path / "best.safetensors", ["--work-dir", tmp_path, "--cfg-options", data, QUICK[0]]
    outputs = [
        run(sys.executable, "tools/test.py", "configs/msg_yolo.py", weights, "--show-dir", tmp_path / "seen", *options),
        run(BIN / "mim", "test", "mmyolo", "configs/msg_yolo.py", "--checkpoint", weights, *options),
        run(BIN / "mmdrone", "test", weights, "--data", synthetic),
    ]
    tables = {output[output.index("visdrone: official") : output.index("Speed")] for output in outputs}
    assert len(tables) == 1
    assert all(text in outputs[0] for text in ("coco: COCO", "awning-tricycle", "2,690,968", "GFLOPs", "64 x 64 (3)"))
    assert len(list((tmp_path / "seen").glob("*.jpg"))) == 3


def test_converted_weights_score_as_the_peer_did(converted, real_val, tmp_path):
    options = ["--json", tmp_path / "scores.json", "--work-dir", tmp_path, "--cfg-options", f"data_root={real_val}"]
    run(sys.executable, "tools/test.py", "configs/msg_yolo.py", converted["msg_yolo"], *options)
    scores = json.loads((tmp_path / "scores.json").read_text())
    found = [scores[key] for key in ("visdrone/AP50", "visdrone/AP", "coco/AP50", "coco/AP")]
    assert found == pytest.approx([24.6, 13.2, 20.7, 11.5], abs=0.1)
    assert scores["input_shape"] == [384, 640]


@pytest.mark.parametrize(
    "words",
    [
        (BIN / "mmdrone", "train", "msg_yolo", "--data", "absent"),
        (sys.executable, CHECKOUT / "tools/train.py", "msg_yolo", "--cfg-options", "data_root=absent"),
        (BIN / "mim", "train", "mmyolo", CHECKOUT / "configs/msg_yolo.py", "--cfg-options", "data_root=absent"),
    ],
    ids=["mmdrone", "tools", "mim"],
)
def test_a_mistake_gives_one_message_and_no_traceback_of_ours(words, tmp_path):
    output = run(*words, cwd=tmp_path, status=1)
    assert output.count("error: the data folder absent does not exist") == 1
    assert f'File "{CHECKOUT / "mmdrone"}' not in output


def test_a_missing_libgl_names_the_cure(tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object file')")
    output = run(BIN / "mmdrone", "info", "msg_yolo", status=1, env=dict(os.environ, PYTHONPATH=str(tmp_path)))
    assert "pip install --force-reinstall --no-deps opencv-python-headless==" in output
    assert "Traceback" not in output


def test_the_command_starts_without_torch():
    assert run(sys.executable, "-c", "import sys, mmdrone.cli; print('torch' in sys.modules)") == "False\n"


def test_info_of_a_config_and_of_weights(finished_run, tmp_path):
    for model, gflops in (("msg_yolo", 11.543), (finished_run / "best.safetensors", 0.11543)):
        command("info", model, "--json", tmp_path / "info.json")
        info = json.loads((tmp_path / "info.json").read_text())
        assert (info["params"], info["gflops"]) == (2_690_984 - 16, pytest.approx(gflops, rel=0.001))


def test_config_does_not_replace_a_file(tmp_path):
    (tmp_path / "mine.py").write_text("precious")
    with pytest.raises(SystemExit, match="new file"):
        command("config", "msg_yolo", "--out", tmp_path / "mine.py")
    assert (tmp_path / "mine.py").read_text() == "precious"


UNPACKAGED = ".git", ".venv", ".mypy_cache", "build", "data", "work_dirs", "mmdrone.egg-info"


def test_a_wheel_runs_the_main_job_outside_the_checkout(synthetic, tmp_path):
    source = shutil.copytree(
        CHECKOUT, tmp_path / "source", ignore=lambda folder, names: UNPACKAGED if Path(folder) == CHECKOUT else ()
    )
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index", source, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name} == {
        "mem_yolo",
        "mmcv",
        "mmdrone",
        "msg_yolo",
    }
    # The new environment borrows this one's dependencies, but not its editable install.
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python, mmdrone = tmp_path / "env/bin/python", tmp_path / "env/bin/mmdrone"
    (next(tmp_path.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    run(python, "-m", "pip", "install", "--no-deps", "--no-index", "--ignore-installed", wheel, cwd=tmp_path)

    assert run(mmdrone, "config", "msg_yolo", cwd=tmp_path).startswith(str(tmp_path.resolve() / "env"))
    options = "--cfg-options", f"data_root={synthetic}", "image_size=64", "train_cfg.max_epochs=1"
    run(python, BIN / "mim", "train", "mmdrone", "msg_yolo.py", *options, cwd=tmp_path)
    run(mmdrone, "predict", "drone_yolo", next(synthetic.rglob("*.jpg")), "--out", "out", cwd=tmp_path)
    assert (tmp_path / "out/detections.csv").is_file()
    run(mmdrone, "config", "msg_yolo", "--out", "mine.py", cwd=tmp_path)
    with (tmp_path / "mine.py").open("a") as file:
        file.write(f"data_root = {str(synthetic)!r}\nimage_size = 64\ntrain_cfg = dict(max_epochs=1)\n")
    run(python, BIN / "mim", "train", "mmyolo", "mine.py", cwd=tmp_path)
    assert {path.parent.name for path in tmp_path.glob("work_dirs/*/best.safetensors")} == {"msg_yolo", "mine"}
