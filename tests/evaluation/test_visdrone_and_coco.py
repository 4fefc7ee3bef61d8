import runpy

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmdrone.datasets.visdrone import VisDrone
from mmdrone.evaluation.coco import score_coco
from mmdrone.evaluation.visdrone import score_visdrone
from mmdrone.io.results import VISDRONE_CLASSES
from mmdrone.structures.detections import Detections
from support import write_visdrone

TWO_CARS = "10,10,20,20,1,4; 50,50,20,20,1,4"
# Each image's annotations and detections, and the official toolkit's AP, AP50, AP75, AR1, AR10, AR100 and AR500.
WORKED_EXAMPLES = {
    "exact threshold and a repeat": (
        [(TWO_CARS, "75,10,20,20,.9,4; 10,10,20,15,.8,4; 50,50,20,20,.7,4; 50,50,20,20,.6,4")],
        [46.67, 66.67, 66.67, 0, 80, 80, 80],
    ),
    "half covered by a region": (
        [
            (
                "10,10,20,40,0,0; 20,20,20,10,1,4; 21,35,20,10,1,4; 60,60,20,20,1,4",
                "19.5,10,20,10,.9,4; 20.5,10,20,10,.8,4; 60,60,20,20,.7,4",
            )
        ],
        [25, 25, 25, 0, 50, 50, 50],
    ),
    "class weights": (
        [
            ("10,10,20,20,1,4; 50,50,20,20,1,1", "10,10,20,20,.9,4; 70,10,20,20,.8,9"),
            ("10,10,20,20,1,4", "10,10,20,20,.9,4"),
        ],
        [66.67] * 7,
    ),
    "cap in file order": (
        [(TWO_CARS, "70,10,20,20,.1,1;" * 499 + "10,10,20,20,.8,4; 50,50,20,20,.9,4")],
        [50, 50, 50, 0, 0, 0, 50],
    ),
    "neutral rows and others": (
        [
            (
                "10,10,20,20,1,4; 50,50,40,40,0,4; 60,10,20,20,0,11",
                "55,55,10,10,.9,4; 70,70,10,10,.8,4; 60,10,20,20,.7,4; 10,10,20,20,.6,4",
            )
        ],
        [25, 25, 25, 0, 50, 50, 50],
    ),
    "no detections": ([(TWO_CARS, "")], [0] * 7),
}


def as_detections(rows):
    rows = np.array(rows, dtype=float).reshape(-1, 6)
    return Detections(np.hstack([rows[:, :2], rows[:, :2] + rows[:, 2:4]]), rows[:, 4], rows[:, 5].astype(int) - 1)


def as_text(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def records_of(root, texts):
    write_visdrone(root, {f"{number:02}": text for number, text in enumerate(texts)})
    return VisDrone(root).read("val").for_scoring().records


def random_case(seed):
    """Boxes on a coarse grid, with few distinct scores, so that ties and border cases are common."""
    random = np.random.default_rng(seed)
    truths, results = [], []
    for _ in range(6):
        boxes = np.hstack([random.integers(0, 19, (25, 2)) * 5, random.integers(2, 9, (25, 2)) * 5])
        categories = random.choice([0, 1, 2, 4, 11], 25, p=[0.06, 0.3, 0.3, 0.3, 0.04])
        flags = (categories % 11 > 0) & (random.random(25) > 0.1)
        truths.append(np.column_stack([boxes, flags, categories]))
        near = random.integers(25, size=130)
        moved = boxes[near] + random.integers(-4, 5, (130, 4)) / 2 * random.integers(0, 3, (130, 1))
        results.append(np.column_stack([moved, random.integers(1, 20, 130) / 20, categories[near].clip(1, 10)]))
    return truths, results


@pytest.mark.parametrize(("images", "wanted"), WORKED_EXAMPLES.values(), ids=WORKED_EXAMPLES)
def test_visdrone_equals_the_toolkit_on_worked_examples(tmp_path, images, wanted):
    records = records_of(tmp_path, [truth.replace(";", "\n") for truth, _ in images])
    detections = [as_detections([row.split(",") for row in found.split(";") if row]) for _, found in images]
    assert list(score_visdrone(records, detections, VISDRONE_CLASSES).overall.values()) == pytest.approx(
        wanted, abs=0.005
    )


@pytest.mark.parametrize("seed", range(6))
def test_visdrone_equals_the_reference_scorer_on_ties(reference, tmp_path, seed):
    truths, results = random_case(seed)
    records = records_of(tmp_path, map(as_text, truths))
    for record, rows in zip(records, results):
        (tmp_path / f"{record.path.stem}.txt").write_text(as_text(rows))
    wanted = runpy.run_path(reference / "reference_scorer.py")["score"](tmp_path / "VisDrone2019-DET-val", tmp_path)
    assert score_visdrone(records, list(map(as_detections, results)), VISDRONE_CLASSES).overall == pytest.approx(
        wanted, abs=1e-9
    )


def test_both_protocols_give_the_peers_figures_on_real_detections(real_val, peer_results):
    records = VisDrone(real_val).read("val").records
    paths = (peer_results / f"{record.path.stem}.txt" for record in records)
    detections = [as_detections(np.loadtxt(path, delimiter=",", usecols=range(6))) for path in paths]
    official = [11.350907, 21.925807, 10.360850, 0.495838, 4.187762, 15.834107, 24.351346]
    assert list(score_visdrone(records, detections, VISDRONE_CLASSES).overall.values()) == pytest.approx(
        official, abs=1e-6
    )
    coco = score_coco(records, detections, VISDRONE_CLASSES).overall
    assert (coco["AP"], coco["AP50"]) == pytest.approx((10.049031, 18.653168), abs=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_coco_equals_pycocotools(tmp_path, seed):
    truths, results = random_case(seed)
    annotations = [
        dict(image_id=image, bbox=row[:4], area=row[2] * row[3], iscrowd=1 - row[4], category_id=row[5])
        for image, rows in enumerate(truths)
        for row in rows.tolist()
        if row[5] % 11
    ]
    truth = COCO()
    truth.dataset = dict(
        images=[dict(id=image) for image in range(len(truths))],
        categories=[dict(id=category) for category in range(1, 11)],
        annotations=[dict(annotation, id=number) for number, annotation in enumerate(annotations, start=1)],
    )
    truth.createIndex()
    rows = np.vstack([np.column_stack([np.full(len(rows), image), rows]) for image, rows in enumerate(results)])
    evaluation = COCOeval(truth, truth.loadRes(rows), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    names = "AP", "AP50", "AP75", "APs", "APm", "APl"
    wanted = {name: 100 * value for name, value in zip(names, evaluation.stats) if value >= 0}
    found = score_coco(records_of(tmp_path, map(as_text, truths)), list(map(as_detections, results)), VISDRONE_CLASSES)
    assert found.overall == pytest.approx(wanted, abs=1e-9)


def test_a_raised_coco_cap_holds_for_every_figure_and_is_named(tmp_path):
    rows = [(5 * column, 5 * row, 4, 4, 1, 4) for column in range(20) for row in range(20)]
    score = score_coco(records_of(tmp_path, [as_text(rows)]), [as_detections(rows)], VISDRONE_CLASSES, cap=500)
    assert (score.overall["AP"], score.by_class["car"]["AP"]) == pytest.approx((100, 100))
    assert "500 boxes" in str(score)


def test_coco_gives_zeros_without_detections(tmp_path):
    assert score_coco(records_of(tmp_path, ["1,1,9,9,1,4"]), [as_detections([])], VISDRONE_CLASSES).overall["AP"] == 0
