"""What we write, we read back; what we are given, we do not spoil; and long jobs survive."""

import json
import shutil

import cv2
import numpy as np
import pytest
import rasterio
import torch
from pycocotools.coco import COCO

from mmdrone import Detector, load_split
from mmdrone.engine.config import config_of
from mmdrone.engine.launch import build_runner
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError
from mmdrone.io.writers import PredictionWriter
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.nms import multiclass_nms
from mmdrone.utils.threads import thread_map
from support import assert_same_boxes, command, quick_config, table, write_clip


@pytest.fixture(scope="module")
def vehicles(small_weights, tmp_path_factory):
    """`small_weights` with only the outputs for van and car, in that order."""
    checkpoint, path = read_checkpoint(small_weights), tmp_path_factory.mktemp("vehicles") / "best.safetensors"
    state = {
        name: one[[4, 3]] if "cls_preds" in name and len(one.shape) and len(one) == 10 else one
        for name, one in checkpoint["state_dict"].items()
    }
    checkpoint["meta"]["dataset_meta"]["classes"] = ["van", "car"]
    checkpoint["meta"]["model"]["bbox_head"]["head_module"]["num_classes"] = 2
    write_weights(path, state, checkpoint["meta"])
    return path


def figures(tmp_path, *words):
    command(*words, "--json", tmp_path / "figures.json")
    return json.loads((tmp_path / "figures.json").read_text())


def test_every_format_reads_back_to_one_score(vehicles, scenes, tmp_path):
    scores = []
    for kind in ("visdrone", "yolo", "coco"):
        command("predict", vehicles, scenes / "images", "--out", tmp_path / kind, "--format", kind, "--no-pictures")
        scores.append(figures(tmp_path, "score", scenes, tmp_path / kind, "--protocol", "coco")["coco/AP50/car"])
    assert scores == pytest.approx([scores[0]] * 3, abs=0.01) and scores[0] > 30


def test_classes_numbered_one_off_get_a_question_and_no_input_is_overwritten(detector, scenes, tmp_path):
    split = load_split(scenes, "val")
    images = [dict(id=number, file_name=record.path.name) for number, record in enumerate(split.records)]
    boxes = [
        (number, box, label)
        for number, one in enumerate(split.records)
        for box, label in zip(to_xywh(one.boxes).tolist(), one.labels.tolist())
        if 0 <= label < 9
    ]
    annotations = [
        dict(id=row + 1, image_id=number, bbox=box, category_id=label) for row, (number, box, label) in enumerate(boxes)
    ]
    categories = [dict(id=label, name=name) for label, name in enumerate(split.classes)]
    (labels := tmp_path / "val.json").write_text(
        json.dumps(dict(images=images, annotations=annotations, categories=categories))
    )
    (results := tmp_path / "results.json").write_text(
        json.dumps([dict(one, category_id=one["category_id"] + 1, score=0.9) for one in annotations])
    )
    with pytest.raises(UserError, match="one off from the labels"):
        command("score", labels, results)
    assert figures(tmp_path, "score", labels, results, "--first-id", 1)["coco/AP50"] == pytest.approx(100)
    for path in (results, labels):
        with pytest.raises(UserError, match="--json would overwrite"):
            command("score", labels, results, "--first-id", 1, "--json", path)


@pytest.mark.parametrize("kind", ["yolo", "coco"])
def test_prelabels_are_a_data_set_on_which_the_same_weights_score_their_shared_classes(
    small_weights, detector, scenes, tmp_path, kind, capsys
):
    out = tmp_path / "out"
    command(
        "prelabel",
        small_weights,
        scenes / "images",
        "--out",
        out,
        "--format",
        kind,
        "--classes",
        "van,car",
        "--precision",
        "fp32",
    )
    split = load_split(out, "all")
    assert (split.classes, split.remarks) == (("van", "car"), [])
    for record in split.records:
        assert record.path.read_bytes() == (scenes / "images" / record.path.name).read_bytes()
        found = detector(record.path)
        np.testing.assert_allclose(record.boxes, found[np.isin(found.class_id, (3, 4))].xyxy, atol=0.02)
    if kind == "coco":
        assert len(COCO(out / "annotations/instances_default.json").anns) == split.class_counts().sum()
    scored = figures(tmp_path, "test", small_weights, "--data", out, "--split", "all", "--work-dir", tmp_path)
    assert scored["coco/AP50/car"] > 90 and "coco/AP50/bus" not in scored
    # The labels are its own boxes over 0.25, so that is the best threshold.
    assert scored["best_f1"] > 90 and "Best F1" in capsys.readouterr().out and any(tmp_path.rglob("f1_curve.png"))


@pytest.mark.parametrize("kind", ["csv", "coco"])
def test_a_killed_prediction_leaves_sound_files_and_resumes(small_weights, scenes, bgr, tmp_path, monkeypatch, kind):
    write_clip(shutil.copytree(scenes / "images", tmp_path / "in") / "z.mp4", bgr, 6)
    words, name = (
        ["predict", small_weights, tmp_path / "in", "--format", kind, "--out"],
        dict(csv="detections.csv", coco="detections.json")[kind],
    )
    command(*words, tmp_path / "whole")
    write, out = PredictionWriter.write, tmp_path / "out"

    def write_and_copy(self, frame, *rest):  # the copy is what a kill at this moment would leave
        write(self, frame, *rest)
        if frame.time and frame.time.number == 3:
            shutil.copytree(self.folder, out)

    with monkeypatch.context() as patch:
        patch.setattr(PredictionWriter, "write", write_and_copy)
        command(*words, tmp_path / "watched")
    assert table(out / name) if kind == "csv" else json.loads((out / name).read_text())
    assert len(list(out.glob("*.jpg"))) == 3 and not (out / "z.mp4").exists()
    with pytest.raises(UserError, match="go on with --resume"):
        command(*words, out)
    with pytest.raises(UserError, match="another value of score"):
        command(*words, out, "--resume", "--score", 0.5)
    command(*words, out, "--resume")
    assert (out / name).read_bytes() == (tmp_path / "whole" / name).read_bytes() and (out / "z.mp4").exists()


def test_read_ahead_is_bounded_in_bytes():
    started = []
    for number in thread_map(
        lambda number: number, (started.append(one) or one for one in range(9)), size=lambda _: 2**29
    ):
        assert started[-1] == number


def test_files_that_are_not_read_are_named(small_weights, photo, tmp_path, capsys):
    (folder := tmp_path / "in").mkdir()
    for name in ("a.jfif", "a.dng", "b.HEIC"):
        shutil.copy(photo, folder / name)
    with pytest.raises(UserError, match=r"1 of 2 files could not be read.*b\.HEIC"):
        command("predict", small_weights, folder, "--out", tmp_path / "out")
    assert "a.dng" in capsys.readouterr().err and (tmp_path / "out/a.jpg").is_file()


def test_damaged_weights_and_cache_entries_are_noticed(small_weights, bgr, detector, tmp_path, monkeypatch):
    checkpoint, path = read_checkpoint(small_weights), tmp_path / "a.safetensors"
    state, meta = checkpoint["state_dict"], checkpoint["meta"]
    for changed_state, changed_meta, message in (
        ({"backbone.stem.bn.bias": state["backbone.stem.bn.bias"] * torch.nan}, {}, "not finite"),
        ({}, dict(dataset_meta=dict(classes=["car"])), "names 1 classes, but its model has 10"),
        ({}, dict(shrink="2"), "its shrink is '2'"),
    ):
        write_weights(path, state | changed_state, meta | changed_meta)
        with pytest.raises(UserError, match=message):
            Detector(path)

    def zero_a_part(file):
        content = bytearray(file.read_bytes())
        content[len(content) // 2 : len(content) // 2 + 4096] = bytes(4096)
        file.write_bytes(content)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    write_weights(path, state, meta)
    Detector(path)
    zero_a_part(next(tmp_path.rglob("*.onnx")))
    assert_same_boxes(Detector(path, precision="fp32")(bgr), detector(bgr))
    zero_a_part(path)
    with pytest.raises(UserError, match="is damaged"):
        Detector(path)


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
def test_the_bands_and_margin_of_training_hold_in_prediction_and_testing(synthetic, small_weights, tmp_path):
    data = shutil.copytree(synthetic, tmp_path / "data")
    for path in data.rglob("*.jpg"):
        bgr = cv2.imread(str(path)).astype(np.uint16) * 200
        with rasterio.open(path.with_suffix(".tif"), "w", "GTiff", *bgr.shape[1::-1], 5, dtype="uint16") as raster:
            raster.write(np.dstack([bgr[..., :2] * 0, bgr]).transpose(2, 0, 1))
        path.unlink()
    cfg = quick_config(data, {"bands": (5, 4, 3), "test_margin": 16, "image_size": 192, "train_cfg.max_epochs": 1})
    cfg.model, cfg.load_from = config_of(small_weights).model, str(small_weights)
    build_runner(cfg, tmp_path / "run").train()
    best = read_checkpoint(tmp_path / "run/last.pth")["meta"]["best"]
    scored = figures(tmp_path, "test", tmp_path / "run/best.safetensors", "--data", data, "--work-dir", tmp_path)
    assert scored[best["key"]] == pytest.approx(best["score"], abs=0.1) and scored["visdrone/AP50"] > 20
    assert scored["input_shape"] == [160, 224]


def test_one_box_for_each_object_and_a_rider_keeps_their_motorbike():
    boxes = np.array([[0, 0, 40, 20], [1, 0, 41, 20], [10, 0, 50, 20], [100, 0, 110, 20], [100, 6, 110, 26.0]])
    scores = np.eye(10)[[3, 4, 3, 1, 9]] * np.array([0.9, 0.8, 0.7, 0.6, 0.5])[:, None]
    assert multiclass_nms(scores, boxes, Detector("drone_yolo").predictor.nms).labels.tolist() == [3, 1, 9]
