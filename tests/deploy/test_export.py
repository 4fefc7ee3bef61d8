import json
import shutil
import sys

import numpy as np
import onnx
import onnxruntime
import pytest
import supervision as sv
import torch
from mmyolo.registry import MODELS
from torchvision.ops import box_iou

from mmdrone import Detector
from mmdrone.deploy.model import DenseNetwork, load_model
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError
from mmdrone.models import SPPF
from mmdrone.utils.shipped import SHIPPED_WEIGHTS
from support import assert_same_boxes, command, run

# Each is marked as supported in docs/operators.md of onnx/onnx-tensorrt.
TENSORRT = """Abs Add And AveragePool BatchNormalization Cast Clip Concat Constant ConstantOfShape Conv Cos Div Equal
Erf Expand Flatten Gather Greater Identity InstanceNormalization Less MatMul MaxPool Mod Mul Neg Pad Range ReduceMax
ReduceMean ReduceSum Relu Reshape Resize Shape Sigmoid Sin Slice Softmax Split Sqrt Squeeze Sub Transpose
Unsqueeze Where"""


@pytest.mark.parametrize("weights", SHIPPED_WEIGHTS)
def test_onnx_runtime_gives_torchs_values_at_any_shape(bgr, tmp_path, weights):
    command("export", weights, "--format", "onnx", "--out", path := tmp_path / "model.onnx")
    onnx.checker.check_model(graph := onnx.load(path))
    assert {node.op_type for node in graph.graph.node} <= set(TENSORRT.split())
    meta = json.loads(graph.metadata_props[0].value)
    assert (meta["classes"][3], meta["image_size"], meta["format_version"]) == ("car", 1024, 1)
    session, network = onnxruntime.InferenceSession(path), DenseNetwork(load_model(weights)[0])
    for images in (bgr[None], np.stack([bgr[:256, :96], bgr[-256:, -96:]]), bgr[None, :32, :64]):
        outputs = session.run(["scores", "boxes"], dict(images=np.ascontiguousarray(images)))
        for found, wanted in zip(outputs, network(torch.from_numpy(images))):
            assert np.isclose(found, wanted, rtol=1e-3, atol=1e-5 * float(wanted.abs().max()) + 1e-6).mean() > 0.999


@pytest.mark.parametrize(("format", "name"), [("onnx", "M.ONNX"), ("openvino", "folder")])
def test_an_export_detects_as_its_weights_on_landscape_and_portrait(small_weights, bgr, tmp_path, format, name):
    export = "export", small_weights, "--format", format, "--out", tmp_path / name
    command(*export)
    exported, weights = Detector(tmp_path / name), Detector(small_weights)
    for image in (bgr, bgr[:, 100:300]):
        wanted = weights(image)
        assert len(wanted) > 5
        assert_same_boxes(exported(image), wanted)
    with pytest.raises(UserError, match="nothing is overwritten"):
        command(*export)


def test_int8_loses_under_a_point_and_is_tested_without_torch(converted, real_val, tmp_path):
    (photos := tmp_path / "photos").mkdir()
    for path in sorted(real_val.rglob("*.jpg"))[::8]:
        shutil.copy(path, photos)
    command(
        "export", converted["yolo11"], "--format", "openvino", "--out", tmp_path / "m.xml", "--int8", "--data", photos
    )
    program = "import sys; from mmdrone.cli import main; main(sys.argv[1:]); assert 'torch' not in sys.modules"
    output = run(sys.executable, "-c", program, "test", "m.xml", "--data", real_val, "--json", "s.json", cwd=tmp_path)
    assert "OpenVINO, int8" in output
    assert json.loads((tmp_path / "s.json").read_text())["visdrone/AP50"] > 21.93 - 1  # the peer's, in fp32
    assert (tmp_path / "m.bin").stat().st_size < 3.5e6


@MODELS.register_module(force=True)
class SizeAware(SPPF):
    def forward(self, x):
        return super().forward(x) * (int(x.shape[2]) / 5)


def test_a_block_that_a_trace_would_freeze_is_refused_and_runs_in_torch(small_weights, detector, bgr, tmp_path):
    stored = read_checkpoint(small_weights)
    stored["meta"]["model"]["backbone"]["context"] = dict(type="SizeAware")
    write_weights(weights := tmp_path / "w.safetensors", stored["state_dict"], stored["meta"])
    with pytest.raises(UserError, match="another input size"):
        command("export", weights, "--format", "onnx", "--out", tmp_path / "m.onnx")
    with pytest.warns(UserWarning, match="running in torch"):
        assert_same_boxes(Detector(weights, precision="fp32")(bgr), detector(bgr))  # 160 px are 5 cells


def test_what_is_not_our_export_is_named(tmp_path):
    (tmp_path / "cut.onnx").write_bytes(b"\x08\x08\x12")
    plain = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) {y = Abs(x)}'
    )
    onnx.save(plain, tmp_path / "other.onnx")
    for name, cause in {"cut.onnx": "is damaged", "other.onnx": "lacks the metadata", "": "is a folder"}.items():
        with pytest.raises(UserError, match=cause):
            Detector(tmp_path / name)


def test_the_shipped_conversion_is_that_of_the_shipped_weights(bgr):
    in_torch = Detector("drone_yolo", score=0.05, size=384, precision="fp32", backend="torch")
    for backend in ("openvino", "onnxruntime"):
        converted = Detector("drone_yolo", score=0.05, size=384, precision="fp32", backend=backend)
        assert backend in converted.backend.name.lower().replace(" ", "")
        assert converted.meta._replace(complexity=None) == in_torch.meta._replace(complexity=None)
        for found in (converted(bgr), *converted([bgr] * 5)):
            assert_same_boxes(found, in_torch(bgr))
    with pytest.raises(UserError, match="onnxruntime-gpu"):
        Detector("drone_yolo", backend="onnxruntime", device="tensorrt")


@pytest.mark.parametrize("name", ["small", "drone_yolo"])
def test_an_end_to_end_export_gives_detectors_boxes(name, small_weights, bgr, tmp_path):
    weights, path = small_weights if name == "small" else name, tmp_path / "whole.onnx"
    command("export", weights, "--format", "onnx", "--out", path, "--end-to-end", "--size", 192, "--score", 0.1)
    session, detector = onnxruntime.InferenceSession(path), Detector(weights, 0.1, 192, tile=0, precision="fp32")
    for frame in (bgr[:150, :192], np.rot90(bgr[:100, :192])):  # at the input's size, where no rounding differs
        boxes, scores, labels = session.run(None, dict(image=np.ascontiguousarray(frame)))
        assert_same_boxes(sv.Detections(boxes, confidence=scores, class_id=labels), detector(frame))
    boxes, wanted = session.run(None, dict(image=bgr[:251]))[0], detector(bgr[:251])
    assert name != "small" or box_iou(torch.tensor(wanted.xyxy[:9]), torch.tensor(boxes)).amax(1).min() > 0.95
    blank = np.full((64, 900, 3), 114, np.uint8)
    assert session.run(None, dict(image=blank))[0].shape == (len(detector(blank)), 4)
    with pytest.raises(UserError, match="without --end-to-end"):
        Detector(path)


def test_prediction_with_the_shipped_weights_needs_neither_torch_nor_linux(scenes, tmp_path):
    program = f"""
import os, sys
del os.sched_getaffinity, os.sysconf
from mmdrone.cli import main
main(["predict", "drone_yolo", {str(scenes / "images")!r}, "--out", {str(tmp_path)!r}, "--device", "cpu"])
print({{"torch", "mmengine", "matplotlib", "supervision", "av", "rasterio"}} & set(sys.modules))
"""
    assert run(sys.executable, "-c", program).endswith("set()\n")
