"""The same YOLO11n weights for mmdrone and for Ultralytics, which must be installed."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel

from mmdrone.cli import main as mmdrone
from mmdrone.engine.weights import read_checkpoint
from mmdrone.inference.backends.openvino import core
from mmdrone.io.results import VISDRONE_CLASSES


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("state_dict", help="of Ultralytics' YOLO11n, trained on VisDrone")
    return parser


def write_both(state_dict: str, folder: Path) -> tuple[Path, Path]:
    ours, theirs = folder / "ours.safetensors", folder / "peer.pt"
    mmdrone(["convert", "yolo11", state_dict, "--out", str(ours)])
    model = DetectionModel("yolo11n.yaml", nc=len(VISDRONE_CLASSES), verbose=False)
    model.load_state_dict(read_checkpoint(state_dict)["state_dict"])
    model.names = dict(enumerate(VISDRONE_CLASSES))
    torch.save(dict(model=model, train_args=dict(imgsz=640, task="detect")), theirs)
    return ours, theirs


def openvino_peers(weights: Path, shape: tuple[int, int], image: np.ndarray) -> tuple[Callable, Callable]:
    """The `predict` of Ultralytics' OpenVINO export for inputs of `shape`: as it is, and held to fp32."""
    exported = Path(YOLO(weights).export(format="openvino", imgsz=shape))
    # The next export would overwrite this one.
    exported = exported.rename(exported.with_name(f"{shape[0]}x{shape[1]}_openvino_model"))
    as_it_is, in_fp32 = (partial(YOLO(exported, task="detect").predict, verbose=False, imgsz=shape) for _ in range(2))
    # OpenVINO runs an fp32 export in bf16 wherever it can.
    (held := type(core())()).set_property("CPU", dict(INFERENCE_PRECISION_HINT="f32"))
    with patch("openvino.Core", lambda: held):
        in_fp32(image)
    return as_it_is, in_fp32
