import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import exports
from exports import counted, write
from mmdrone.datasets.layouts import open_dataset
from mmdrone.evaluation.paper import score_paper
from mmdrone.evaluation.result_reader import read_results
from support import command, write_visdrone

# Annotations with their subsets, detections, and the official tool's recall, AP and miss rate for each subset.
WIDERPERSON_EXAMPLES = {
    "subsets and a crowd": (
        {"000001": ("1 0 0 39 119; 1 100 0 119 59; 1 200 0 209 29; 5 300 0 399 99", ([1], [1, 2], [1, 2, 3]))},
        ["100 0 119 59 .9; 310 10 329 69 .8; 0 0 39 119 .7; 0 0 39 119 .6; 200 0 209 29 .5"],
        [100, 50, 0, 100, 83.3333, 0, 100, 75.5556, 61.7250],
    ),
    "no second choice, and shared cut-offs": (
        {"000001": ("1 0 0 9 29; 3 0 0 9 27", [[1]] * 3), "000002": ("1 0 0 9 29; 1 50 0 59 29", [[1, 2]] * 3)},
        ["0 0 9 27 .9", "0 0 9 14 .6004; 100 0 109 29 .6002; 50 0 59 29 .1"],
        [66.6667, 44.4444, 78.3381] * 3,
    ),
    "equal scores": ({"000001": ("1 0 0 9 29", [[1]] * 3)}, ["0 0 9 29 .9"], [0, 0, 100] * 3),
    "no detections": ({"000001": ("1 0 0 9 29", [[1]] * 3)}, [""], [0, 0, 100] * 3),
}


@pytest.mark.parametrize("mapping", ["person", "five"])
@pytest.mark.parametrize(("images", "results", "wanted"), WIDERPERSON_EXAMPLES.values(), ids=WIDERPERSON_EXAMPLES)
def test_widerperson_equals_the_official_tool(tmp_path, capsys, images, results, wanted, mapping):
    exports.widerperson(tmp_path / "set", images)
    for image, rows in zip(images, results):
        write(tmp_path / f"results/{image}.txt", counted(rows))
    command("score", tmp_path / "set", tmp_path / "results", "--json", tmp_path / "s.json", "--label-mapping", mapping)
    scores = json.loads((tmp_path / "s.json").read_text())
    keys = [f"widerperson/{name}/{subset}" for subset in ("easy", "medium", "hard") for name in ("Recall", "AP", "MR")]
    assert [scores[key] for key in keys] == pytest.approx(wanted, abs=5e-5)
    assert f"official WiderPerson rules, no cap; label mapping {mapping}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("truth", "results", "coco", "paper"),
    [
        ("0,0,10,10,1,4\n30,0,10,10,1,4", "0,0,10,10,.9,4", 50.495, 75),
        ("0,0,10,10,1,4\n3,0,10,10,1,4", "0,0,10,10,.9,4\n1,0,10,10,.8,4", 100, 62.25),
        ("0,0,10,10,1,4", "", 0, 0),
    ],
)
def test_paper_and_coco_on_worked_examples(tmp_path, truth, results, coco, paper):
    labels = write_visdrone(tmp_path, dict(a=truth))
    command("score", labels, write(tmp_path / "results/a.txt", results).parent, "--json", tmp_path / "s.json")
    scores = json.loads((tmp_path / "s.json").read_text())
    assert (scores["coco/AP50"], scores["paper/AP50"]) == pytest.approx((coco, paper), abs=5e-4)


@pytest.fixture(scope="module")
def real_case(real_val, peer_results):
    """The peer's detections, with ties between scores broken, as Ultralytics sorts those in no stated order."""
    split = open_dataset(real_val).read("val")
    detections, done = [], 0
    for found in read_results(peer_results, split).detections:
        detections.append(replace(found, scores=found.scores - 1e-11 * (done + np.arange(len(found.scores)))))
        done += len(found.scores)
    return split.records, detections, split.classes


ULTRALYTICS_8_3_253 = dict(AP=11.2470738, AP50=20.4739861, AP75=10.7312736, P=28.3779854, R=22.8063814)


def test_paper_equals_the_figures_of_ultralytics(real_case):
    assert score_paper(*real_case).overall == pytest.approx(ULTRALYTICS_8_3_253, abs=1e-6)


def test_those_figures_come_from_ultralytics(real_case):
    """Runs only where someone has installed the peer."""
    if not pytest.importorskip("ultralytics").__version__.startswith("8.3."):
        pytest.skip("needs Ultralytics 8.3")
    from ultralytics.engine.validator import BaseValidator
    from ultralytics.utils.metrics import Metric, ap_per_class, box_iou

    validator, columns = SimpleNamespace(iouv=torch.linspace(0.5, 0.95, 10)), []
    for record, found in zip(*real_case[:2]):
        truth, found = record.take(~record.ignored), found.take(slice(300))
        overlaps = box_iou(torch.tensor(truth.boxes), torch.tensor(found.boxes))
        hits = BaseValidator.match_predictions(
            validator, torch.tensor(found.labels), torch.tensor(truth.labels), overlaps
        )
        columns.append((hits.numpy(), found.scores, found.labels, truth.labels))
    metric = Metric()
    metric.update(ap_per_class(*map(np.concatenate, zip(*columns)))[2:])
    figures = dict(AP=metric.map, AP50=metric.map50, AP75=metric.map75, P=metric.mp, R=metric.mr)
    assert {name: 100 * float(value) for name, value in figures.items()} == pytest.approx(ULTRALYTICS_8_3_253, abs=1e-6)
