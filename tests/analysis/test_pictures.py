import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mmdrone.analysis.comparison import bootstrap
from mmdrone.analysis.gradcam import gradcam
from mmdrone.analysis.plots import plot_confusion, plot_precision_recall
from mmdrone.datasets.layouts import open_dataset
from mmdrone.deploy.model import load_model
from mmdrone.errors import UserError
from mmdrone.evaluation.matches import count_confusions, match_detections
from mmdrone.io.images import read_view
from mmdrone.structures.annotations import REGION, ImageAnnotation, Row, Split
from mmdrone.structures.detections import Detections
from support import command, quick_runner


def square(place):
    return 20 * place, 0, 20 * place + 10, 10


def found_at(*rows):
    places, scores, labels = np.array(rows).reshape(-1, 3).T
    return Detections(np.array([square(place) for place in places]).reshape(-1, 4), scores, labels.astype(int))


def test_verdicts_and_confusions_of_a_worked_example():
    rows = [Row(0, (100, 0, 200, 50), REGION, True), *(Row(0, square(place), place % 2) for place in range(3))]
    record = ImageAnnotation.from_rows(Path("a.jpg"), (50, 200), rows)
    # The wrong class and then the right one; the wrong class alone; nothing there; ignored; too weak.
    matches = match_detections(
        record, found_at((0, 0.9, 1), (0, 0.8, 0), (1, 0.7, 0), (3, 0.6, 0), (6, 0.5, 0), (2, 0.1, 0)), 0.25
    )
    assert matches.hits.tolist() == [False, True, False, False]
    assert matches.missed.tolist() == [False, True, True]
    assert count_confusions([matches], 2).tolist() == [[1, 0, 1], [1, 0, 0], [1, 1, 0]]


@pytest.mark.parametrize("objects", [0, 90])
def test_charts_take_many_classes_odd_names_and_nothing(objects):
    classes = [f"$\\x{{ 车 _{number}" * 9 for number in range(90)]
    record = ImageAnnotation.from_rows(
        Path("a.jpg"), (50, 2000), [Row(0, square(place), place) for place in range(objects)]
    )
    matches = [match_detections(record, found_at())]
    for png in (plot_precision_recall(matches, classes), plot_confusion(matches, classes, 0.25)):
        assert png.startswith(b"\x89PNG")


def test_the_interval_is_the_binomial_one_where_each_image_is_a_coin():
    split = Split("val", ("car",), ("visdrone",), "coco", {})
    split.records = [ImageAnnotation.from_rows(Path("a.jpg"), (50, 50), [Row(0, square(0), 0)])] * 100
    perfect, partial = ([found_at((0, 0.9, 0))] * count + [found_at()] * (100 - count) for count in (100, 60))
    _, worse, same = bootstrap(split, [perfect, partial, perfect], 300)["visdrone/AP50"]
    assert (worse["score"], worse["difference"]) == pytest.approx((60, -40))
    assert (worse["low"], worse["high"]) == pytest.approx((-40 - 9.6, -40 + 9.6), abs=2)  # 1.96 x root(60 x 40 / 100)
    assert (same["low"], same["high"]) == (0, 0)


def test_compare_scores_as_test_does_and_draws_the_greatest_difference_first(converted, few, tmp_path):
    weights, out = list(converted.values()), tmp_path / "out"
    command("compare", *weights, "--data", few, "--out", out, "--images", 2, "--resamples", 20)
    command("test", weights[1], "--data", few, "--json", tmp_path / "s.json", "--work-dir", tmp_path)
    figures = json.loads((out / "comparison.json").read_text())
    assert figures["models"] == ["yolo11", "msg_yolo"]
    assert figures["visdrone/AP"][1]["score"] == json.loads((tmp_path / "s.json").read_text())["visdrone/AP"]
    first, _ = sorted(out.glob("*.jpg"))
    fullest = max(open_dataset(few).read_whole("val").records, key=lambda record: len(record.boxes))
    assert first.name == f"00001_{fullest.path.name}"
    assert Image.open(first).width == 2 * (fullest.shape[1] + 16)


@pytest.mark.parametrize("config", ["yolo11", "msg_yolo"])
@pytest.mark.parametrize("columns", [slice(None), slice(400, 850)], ids=["landscape", "portrait"])
def test_heat_falls_on_the_objects_of_the_class(converted, few, config, columns):
    model, record = load_model(converted[config])[0], open_dataset(few).read_whole("val").records[1]
    image = read_view(record)

    def mean_heat(label, on):
        heat = np.array(Image.fromarray(gradcam(model, image[:, columns], 640, label, 0.1)).resize(inside.shape[:0:-1]))
        return heat[on].mean()

    inside = np.zeros((11, *record.shape), dtype=bool)
    for (left, top, right, bottom), label in zip(record.boxes.astype(int), record.labels):
        inside[label, top:bottom, left:right] = True
    inside = inside[:, :, columns]
    assert mean_heat(None, inside[:10].any(0)) > 5 * mean_heat(None, ~inside.any(0))
    assert mean_heat(3, inside[3]) > 3 * mean_heat(0, inside[3])  # cars, for the classes car and pedestrian


def test_explain_puts_the_models_beside_the_image(converted, few, tmp_path):
    photo = next(few.rglob("*.jpg"))
    words = "explain", *converted.values(), photo, "--out", tmp_path, "--class"
    command(*words, "car")
    assert Image.open(tmp_path / f"{photo.stem}_car.jpg").width == 3 * (1280 + 8)
    with pytest.raises(UserError, match="no class 'cat', only pedestrian"):
        command(*words, "cat")


def test_a_run_leaves_its_plots_and_the_best_epochs_result(converted, real_val, tmp_path):
    options = {
        "default_hooks.record.plots": True,
        "image_size": 320,
        "optim_wrapper.optimizer.lr": 1e-4,
        "param_scheduler.bias_warmup_lr": 0,
        "load_from": str(converted["yolo11"]),
        "train_dataloader.dataset": dict(split="val", indices=4),
        "val_dataloader.dataset.indices": 5,
    }
    quick_runner(real_val, tmp_path, options).train()
    names = sorted(path.name for path in (tmp_path / "plots").iterdir())
    assert names == ["batch.jpg", "confusion.png", "curves.png", "pr_curves.png", "predictions.jpg"]
    history, result = (json.loads((tmp_path / name).read_text()) for name in ("history.json", "result.json"))
    assert [row["epoch"] for row in history] == [0, 1, 2]
    best = max(row["visdrone/AP"] for row in history)
    assert best > 1 and result["scores"]["visdrone/AP"] == pytest.approx(best, abs=0.01)
    assert (result["config"], result["params"], result["val_images"]) == ("yolo11", 2_584_086, 5)
