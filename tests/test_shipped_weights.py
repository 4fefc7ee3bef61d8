"""The shipped weights do what docs/weights.md says."""

import re

import cv2
import pytest
import torch
from torchvision.ops import box_iou

from mmdrone import Detector, evaluate, load_split
from mmdrone.analysis.gradcam import gradcam
from mmdrone.deploy.model import load_model
from mmdrone.engine.weights import load_exactly, read_checkpoint
from mmdrone.utils.shipped import SHIPPED_WEIGHTS, find_weights
from support import CHECKOUT, assert_same_boxes, model_of


@pytest.mark.parametrize("name", SHIPPED_WEIGHTS)
def test_a_file_is_small_half_precision_fits_its_config_and_states_its_terms(name):
    checkpoint = read_checkpoint(name)
    assert find_weights(name).stat().st_size <= 6e6
    assert {tensor.dtype for tensor in checkpoint["state_dict"].values()} == {torch.float16, torch.int64}
    assert "non-commercial" in checkpoint["meta"]["terms"]
    load_exactly(model_of(name), checkpoint["state_dict"], name)


def test_a_file_of_that_name_comes_first_and_a_plain_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mem_yolo").mkdir()
    (tmp_path / "msg_yolo").touch()
    assert [find_weights(name).name for name in ("mem_yolo", "msg_yolo")] == ["mem_yolo.safetensors", "msg_yolo"]


@pytest.mark.parametrize("name", SHIPPED_WEIGHTS)
def test_the_score_is_the_model_cards(real_val, name):
    stated = re.search(rf"^\| `{name}` \| \**([\d.]+)", (CHECKOUT / "docs/weights.md").read_text(), re.M)[1]
    detector = Detector(name, precision="fp32")
    result = evaluate(detector, load_split(real_val, classes=detector.classes), ["visdrone"])
    assert result.scores["visdrone/AP50"] == pytest.approx(float(stated), abs=0.1)


def test_drone_yolo_finds_and_explains_a_bus_that_spans_half_of_the_frame(real_val):
    buses = [(box, one) for one in load_split(real_val).records for box in one.boxes[one.labels == 8]]
    box, record = max(buses, key=lambda bus: (bus[0][2:] - bus[0][:2]).prod())
    side = 2 * int((box[2:] - box[:2]).max())
    left, top = ((box[:2] + box[2:] - side) / 2).clip(0).astype(int).tolist()
    image, box = cv2.imread(str(record.path))[top : top + side, left : left + side], box - (left, top) * 2
    found = Detector("drone_yolo")(image)
    assert box_iou(torch.tensor(found.xyxy), torch.tensor(box).float()[None]).max() > 0.5
    heat = gradcam(load_model(find_weights("drone_yolo"))[0], image, 1024, None, 0.25)
    x, y = ((box[:2] + box[2:]) / 2 * len(heat) / len(image)).astype(int)
    assert heat[y, x] > 0.2


def test_the_shipped_export_is_of_the_shipped_weights(real_photo):
    in_torch = Detector("drone_yolo", precision="fp32", backend="torch", device="cpu")
    assert_same_boxes(Detector("drone_yolo", precision="fp32", device="cpu")(real_photo), in_torch(real_photo))
