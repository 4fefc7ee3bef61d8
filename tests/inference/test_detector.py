import shutil
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import supervision as sv
import torch
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from torchvision.ops import box_iou

from mmdrone import Detector, evaluate, load_split
from mmdrone.deploy.model import load_model
from mmdrone.deploy.torch_backend import TorchBackend
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError
from mmdrone.inference.backends.openvino import core
from mmdrone.structures.boxes import to_xywh
from mmdrone.structures.frame import Frame
from mmdrone.structures.nms import NMSConfig
from mmdrone.utils.shipped import SHIPPED_WEIGHTS
from support import assert_same_boxes, quick_runner, run


def share_found(boxes, among, iou=0.9):
    return (box_iou(torch.tensor(boxes).float(), torch.tensor(among).float()).amax(1) > iou).float().mean().item()


def test_the_boxes_are_the_peers(converted, real_photo, reference):
    detector, photo = Detector(converted["yolo11"], precision="fp32", iou=0.7), real_photo
    with tarfile.open(reference / "peer/yolo11n-640-val.tar.xz") as archive:
        member = next(name for name in archive.getnames() if name.endswith(f"{photo.stem}.txt"))
        rows = np.loadtxt(archive.extractfile(member), delimiter=",")
    found = detector(photo)
    assert isinstance(found, sv.Detections) and len(found) > 20
    corners = np.hstack([rows[:, :2], rows[:, :2] + rows[:, 2:4]])
    for box, score, label in zip(found.xyxy, found.confidence, found.class_id):
        assert ((abs(corners - box).max(1) < 0.1) & (abs(rows[:, 4] - score) < 0.002) & (rows[:, 5] == label + 1)).any()
    assert share_found(corners[rows[:, 4] > 0.3], found.xyxy, 0.7) == 1
    assert found.data["class_name"][found.class_id == 3][0] == "car"
    assert share_found(found.xyxy[found.confidence > 0.3], Detector(converted["yolo11"], iou=0.7)(photo).xyxy, 0.7) == 1


def test_every_way_of_passing_an_image_gives_the_same(detector, bgr, tmp_path):
    upright, turned = Image.fromarray(bgr[..., ::-1]), Image.Exif()
    turned[0x0112] = 6
    upright.rotate(90, expand=True).save(tmp_path / "turned.PNG", exif=turned)
    upright.convert("RGBA").save(tmp_path / "alpha.png")
    upright.convert("CMYK").save(tmp_path / "cmyk.tif")
    files = sorted(tmp_path.iterdir())
    frozen = np.frombuffer(bgr.tobytes(), np.uint8).reshape(bgr.shape)
    arrays = [np.asarray(upright)[..., ::-1], cv2.cvtColor(bgr, cv2.COLOR_BGR2BGRA), np.asfortranarray(bgr), frozen]
    sources, wanted = [*files, str(files[0]), *map(Image.open, files), upright, *arrays], detector(bgr)
    for found in [*map(detector, sources), *detector(sources), *ThreadPoolExecutor(3).map(detector, arrays)]:
        assert_same_boxes(found, wanted)

    gray = upright.convert("L")
    gray.save(tmp_path / "grey.png")
    for found in detector([tmp_path / "grey.png", gray, np.asarray(gray), np.asarray(gray)[..., None]]):
        assert_same_boxes(found, detector(np.asarray(gray.convert("RGB"))))
    upright.convert("CMYK").save(tmp_path / "cmyk.jpg", quality=98)
    assert share_found(wanted.xyxy[:10], detector(tmp_path / "cmyk.jpg").xyxy, 0.7) == 1


@pytest.mark.parametrize("name", ["deep.png", "deep.tif"])
def test_sixteen_bits_give_the_same_boxes_from_any_source(detector, bgr, tmp_path, name):
    cv2.imwrite(str(tmp_path / name), array := bgr.astype(np.uint16) * 16)
    wanted = detector(array)
    assert share_found(detector(bgr).xyxy[:5], wanted.xyxy, 0.7) == 1
    for source in (tmp_path / name, Image.open(tmp_path / name)):
        assert_same_boxes(detector(source), wanted)


@pytest.mark.parametrize("source", ["absent.jpg", "none/*.jpg", None, torch.zeros(3, 8, 8), np.zeros((0, 5, 3), "u1")])
def test_a_wrong_source_is_named(detector, source):
    with pytest.raises(UserError, match=r"no image or video matches|a source is|must be gray"):
        detector(source)


def test_a_folder_goes_on_past_a_bad_file(detector, photo, tmp_path):
    (tmp_path / "[a]").mkdir()
    good = [shutil.copy(photo, tmp_path / name) for name in ("[a]/x.JPG", "x.jpg")]
    (tmp_path / "cut.jpg").write_bytes(photo.read_bytes()[:4000])
    with pytest.warns(UserWarning, match="cut.jpg: unreadable"):
        assert [found.metadata["path"] for found in detector(tmp_path)] == good
    assert len(detector(tmp_path / "[a]")) == len(detector(f"{tmp_path}/**/*.JPG")) == 1
    assert detector([]) == []


def test_an_array_that_a_camera_fills_again_is_read_in_time(detector, bgr):
    def camera(buffer):
        for image in (bgr, 114, bgr, 114):
            buffer[:] = image
            yield buffer

    assert [len(found) for found in detector(camera(bgr.copy()))] == [
        len(detector(bgr)),
        len(detector(0 * bgr + 114)),
    ] * 2


def test_a_crowd_is_kept_and_the_cap_is_reported(small_weights, bgr):
    crowd = np.tile(bgr, (6, 6, 1))
    assert len(Detector(small_weights, size=6 * 192, tile=0)(crowd)) > 600
    with pytest.warns(UserWarning, match="reached the cap of 5"):
        assert len(Detector(small_weights, cap=5)(bgr)) == 5


def test_the_scale_of_training_decides_on_tiles(small_weights, bgr, tmp_path, caplog):
    stored, large = read_checkpoint(small_weights), np.tile(bgr, (1, 3, 1))
    write_weights(older := tmp_path / "older.safetensors", stored["state_dict"], stored["meta"] | dict(shrink=None))
    unknown, automatic = Detector(older), Detector(small_weights)
    assert_same_boxes(automatic(large[:, :768]), unknown(large[:, :768]))
    assert "Tiling" not in caplog.text
    # The same scene in more pixels needs no tiles, which only its content can tell.
    for detector in (automatic, unknown):
        assert len(detector(cv2.resize(bgr, None, fx=4, fy=4))) == pytest.approx(len(detector(bgr)), abs=3)
    assert "Tiling" not in caplog.text
    assert (
        min(len(automatic(large)), len(unknown(large))) > 2.5 * len(unknown(bgr)) > len(Detector(older, tile=0)(large))
    )
    assert "tiles of 384 px" in caplog.text


def test_the_second_use_needs_no_openmmlab_and_reports_to_nobody(detector, small_weights, photo):
    program = "import os, sys, mmdrone; os.environ.pop('OPENVINO_TELEMETRY_OPTOUT', 0)\n"
    program += "print(len(mmdrone.Detector(sys.argv[1], precision='fp32')(sys.argv[2])), 'mmengine' in sys.modules)\n"
    program += "print(sys.modules['openvino_telemetry'].Telemetry().consent)"
    assert run(sys.executable, "-c", program, small_weights, photo) == f"{len(detector(photo))} False\nFalse\n"


def test_new_weights_under_an_old_name_and_a_damaged_cache_are_converted_anew(
    small_weights, bgr, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    stored, path = read_checkpoint(small_weights), tmp_path / "w.safetensors"
    first = Detector(shutil.copy(small_weights, path))(bgr)
    stored["state_dict"]["backbone.stem.bn.bias"] += 0.2
    write_weights(path, stored["state_dict"], stored["meta"])
    second = Detector(path)(bgr)
    assert first.confidence[0] != second.confidence[0]
    for cached in tmp_path.glob("mmdrone/*/*"):
        cached.write_bytes(cached.read_bytes()[:5000])
    assert_same_boxes(Detector(tmp_path / "w.safetensors")(bgr), second)


@pytest.mark.parametrize("count", [1, 5])
def test_a_cached_network_gives_the_boxes_of_a_newly_compiled_one(bgr, tmp_path, monkeypatch, count):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def boxes():
        detector = Detector("drone_yolo", 0.01, 256)
        return [found.xyxy.tolist() for found in detector([bgr] * count + [bgr[:100]] * count)]

    compiled = boxes()
    monkeypatch.setattr(type(core()), "compile_model", None)
    assert boxes() == compiled
    assert compiled[0]


@pytest.mark.parametrize("nms", [NMSConfig(0.25, 0.7, 1000), NMSConfig(0.001, 0.7, 3000, multi_label=True)])
def test_a_gpus_way_gives_the_cpus_boxes(small_weights, bgr, graphs, nms):
    backend = TorchBackend(*load_model(small_weights), torch.device("cpu"), "fp32")
    frames = [bgr, bgr[::-1], bgr[:, ::-1], np.roll(bgr, 99, 1)]
    replayed = [backend.detect([frame], nms)[0] for frame in frames]
    assert graphs.replays == 2
    backend.graph_runners[nms].enabled = False
    for found, wanted in zip(replayed, backend.detect(frames, nms)):
        assert len(found.scores) == pytest.approx(len(wanted.scores), rel=0.05, abs=1)
        assert share_found(wanted.boxes, found.boxes) > 0.93


@pytest.mark.parametrize("weights", SHIPPED_WEIGHTS)
def test_a_gpus_half_precision_is_close(bgr, weights):
    images = bgr[None, :96, :128].copy()
    half, full = (TorchBackend(*load_model(weights), torch.device("cpu"), p) for p in ("fp16", "fp32"))
    for found, wanted, tolerance in zip(half.forward(images), full.forward(images), (0.02, 2)):
        assert np.quantile(abs(found - wanted), 0.99) < tolerance


def test_a_stock_detectors_weights_predict_as_they_test(synthetic, tmp_path):
    options = {"train_cfg.max_epochs": 1, "model.test_cfg.score_thr": 0}
    runner = quick_runner(synthetic, tmp_path, options, "yolov8n")
    model = runner.train().eval()
    with torch.no_grad():
        sample = model.test_step(next(iter(runner.test_dataloader)))[0]
    found = Detector(tmp_path / "last.pth", score=0, tile=0)(sample.img_path)
    assert share_found(sample.pred_instances.bboxes[:50].numpy(), found.xyxy) > 0.9


def test_a_frames_metadata_comes_back_with_its_detections(detector, bgr):
    ((frame, found),) = detector.stream([Frame(bgr, camera=dict(height=40))])
    assert frame.camera == dict(height=40)
    assert_same_boxes(found, detector(bgr))


def test_evaluate_equals_pycocotools_on_what_it_detected(detector, synthetic):
    split = load_split(synthetic, "train", detector.classes)
    result, truth = evaluate(detector, split, ["coco"]), COCO()
    objects = [
        dict(image_id=image, category_id=label, bbox=box, area=box[2] * box[3], iscrowd=0)
        for image, record in enumerate(split.records)
        for box, label in zip(to_xywh(record.boxes).tolist(), record.labels.tolist())
        if label >= 0
    ]
    ids = [dict(id=number) for number in range(10)]
    truth.dataset = dict(
        info={}, images=ids, categories=ids, annotations=[dict(one, id=n + 1) for n, one in enumerate(objects)]
    )
    truth.createIndex()
    rows = [
        np.column_stack([np.full(len(found), image), to_xywh(found.boxes), found.scores, found.labels])
        for image, found in enumerate(result.detections)
    ]
    reference = COCOeval(truth, truth.loadRes(np.vstack(rows)), "bbox")
    reference.evaluate(), reference.accumulate(), reference.summarize()
    assert result.scores["coco/AP"] == pytest.approx(100 * reference.stats[0]) and result.scores["coco/AP50"] > 90
