"""The same YOLO11n weights for mmdrone and for Ultralytics, which must be installed."""

import argparse
from pathlib import Path

import torch
from ultralytics.nn.tasks import DetectionModel

from mmdrone.cli import main as mmdrone
from mmdrone.engine.weights import read_checkpoint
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
