"""Helpers that several test modules share."""

import csv
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from mmdrone.cli import main
from mmdrone.engine.config import load_config, resolve_config
from mmdrone.engine.launch import build_runner
from mmdrone.engine.model_cfg import build_model

CHECKOUT = Path(__file__).parent.parent
RELEASE_0_2_0 = CHECKOUT / "tests/release_0_2_0"
BIN = Path(sys.executable).parent
QUICK = {"image_size": 64, "train_dataloader.batch_size": 4, "default_hooks.record.plots": False}


def command(*words):
    main(list(map(str, words)))


def run(*words, cwd=CHECKOUT, status=0, env=None):
    """Run a program, and return all that it printed."""
    done = subprocess.run(
        list(map(str, words)), cwd=cwd, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def model_of(config, options=None):
    return build_model(resolve_config(load_config(config, options)).model)


def quick_config(data, options=None, config="yolo11"):
    options = options or {}
    length = {} if "train_cfg.minutes" in options else {"train_cfg.max_epochs": 2}
    return load_config(config, QUICK | length | dict(data_root=str(data)) | options)


def quick_runner(data, work_dir, options=None, config="yolo11"):
    return build_runner(quick_config(data, options, config), work_dir)


def write_visdrone(root, annotations, split="val", size=(100, 100)):
    """Write a split of blank images, from each image's name and the text or bytes of its annotation file."""
    folder = root / f"VisDrone2019-DET-{split}"
    for kind in ("images", "annotations"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for name, content in annotations.items():
        Image.new("RGB", size).save(folder / "images" / f"{name}.jpg")
        (folder / "annotations" / f"{name}.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def random_boxes(random, count, size, sides=(2, 40)):
    centers, halves = random.uniform(0, size, (count, 2)), random.uniform(*sides, (count, 2)) / 2
    return np.hstack([centers - halves, centers + halves]).clip(0, size)


def assert_same_boxes(found, wanted):
    np.testing.assert_allclose(found.xyxy, wanted.xyxy, atol=0.01)
    np.testing.assert_allclose(found.confidence, wanted.confidence, atol=1e-4)
    assert found.class_id.tolist() == wanted.class_id.tolist()


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_clip(path, image, frames, **options):
    with av.open(path, "w", options=options) as container:
        stream = container.add_stream("libx264", Fraction(30000, 1001), dict(preset="ultrafast", crf="12"))
        (stream.height, stream.width), stream.pix_fmt = image.shape[:2], "yuv444p"
        for number in range(frames):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.roll(image, number, 1), "bgr24")))
        container.mux(stream.encode())
    return path
