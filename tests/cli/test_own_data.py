"""Checking, training on and scoring data in every layout."""

import json
import os
import shutil
import sys

import pytest
from PIL import Image

import exports
from exports import CLASSES, SCENES, write, yolo_rows
from mmdrone.engine.weights import get_classes, read_checkpoint
from support import BIN, command, run, write_visdrone

ROWS = "1 20 10 60 90; 2 80 10 120 90; 5 150 0 199 99"


def widerperson(root):
    exports.widerperson(root, dict.fromkeys(["000001", "000002"], (ROWS, None)), "train")
    exports.widerperson(root, {"000003": (ROWS, [[1]] * 3)})
    exports.widerperson(root, {"000004": ("", None)}, "test")


def contents(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


def figures(tmp_path, *words):
    command(*words, "--json", tmp_path / "figures.json")
    return json.loads((tmp_path / "figures.json").read_text())


@pytest.mark.parametrize(
    ("export", "flags", "classes", "best_by"),
    [
        (exports.label_studio_yolo, [], CLASSES, "coco/AP"),
        (exports.roboflow_coco, [], CLASSES, "coco/AP"),
        (exports.hazydet, [], ("car", "truck", "bus"), "coco/AP"),
        (widerperson, ["--label-mapping", "on-foot"], ("person-on-foot",), "widerperson/AP"),
    ],
)
def test_training_needs_only_the_path(tmp_path, capsys, export, flags, classes, best_by):
    export(data := tmp_path / "data")
    before, work_dir = contents(data), tmp_path / "run"
    command("train", "msg_yolo", "--data", data, "--epochs", 1, "--size", 64, "--work-dir", work_dir, *flags)
    assert ("held out" in capsys.readouterr().out) == (export is exports.label_studio_yolo)
    saved = read_checkpoint(work_dir / "last.pth")
    assert (get_classes(saved), saved["meta"]["best"]["key"]) == (classes, best_by)
    scores = figures(tmp_path, "test", work_dir / "best.safetensors", "--data", data, "--work-dir", work_dir)
    assert {best_by, "coco/AP50", "paper/P"} <= scores.keys()
    assert contents(data) == before


def test_written_results_score_as_the_test_did(converted, real_val, tmp_path):
    flags = "--data", real_val, "--size", 320, "--out", tmp_path / "out", "--work-dir", tmp_path
    tested = figures(tmp_path, "test", converted["yolo11"], *flags)
    scored = figures(tmp_path, "score", real_val, tmp_path / "out")
    assert scored["visdrone/AP50"] > 5
    assert scored == pytest.approx({key: tested[key] for key in scored}, abs=0.05)  # boxes are written to 0.001 px


@pytest.mark.parametrize("score_thr", [0, 1])
def test_a_split_without_labels_gives_submission_files(finished_run, tmp_path, score_thr):
    shutil.rmtree(write_visdrone(tmp_path, dict(a=""), "test-challenge") / "annotations")
    flags = "--data", tmp_path, "--split", "test-challenge", "--work-dir", tmp_path / "run"
    command("test", finished_run / "last.pth", *flags, "--cfg-options", f"model.test_cfg.score_thr={score_thr}")
    (path,) = tmp_path.glob("run/*/results/a.txt")
    rows = [list(map(float, line.split(","))) for line in path.read_text().splitlines()]
    if score_thr:
        assert rows == [[0, 0, 1, 1, 0, 11, -1, -1]]
    else:
        assert [row[4] for row in rows] == sorted((row[4] for row in rows), reverse=True)
        assert {(1 <= row[5] <= 10, *row[6:]) for row in rows} == {(True, -1, -1)}


def test_results_never_replace_annotations(finished_run, synthetic, tmp_path):
    annotations = synthetic / "VisDrone2019-DET-val/annotations"
    with pytest.raises(SystemExit, match="new or empty folder"):
        command("test", finished_run / "last.pth", "--data", synthetic, "--out", annotations, "--work-dir", tmp_path)


def coco_results(image_id, category_id, **extra):
    return [
        dict(
            image_id=image_id(number, name), category_id=category_id(label), bbox=[x1, y1, x2 - x1, y2 - y1], score=0.9
        )
        | extra
        for number, (name, objects) in enumerate(SCENES["val"].items())
        for label, (x1, y1, x2, y2) in objects
    ]


@pytest.mark.parametrize("export", [exports.ultralytics, exports.cvat_coco])
@pytest.mark.parametrize("result_format", ["visdrone", "yolo", "coco"])
def test_perfect_results_in_any_format_score_100(tmp_path, export, result_format):
    export(tmp_path / "data")
    results = tmp_path / "results"
    for name, objects in SCENES["val"].items():
        if result_format == "yolo":
            write(results / f"labels/{name}.txt", "\ufeff" + yolo_rows(objects, " 0.9\r"))
        elif result_format == "visdrone":
            rows = (f"{x1},{y1},{x2 - x1},{y2 - y1},.9,{label + 1},-1,-1,\n" for label, (x1, y1, x2, y2) in objects)
            write(results / f"{name}.TXT", "".join(rows))
    if result_format == "coco":
        by_id, by_stem = (lambda number, _: number, (1, 5, 9).__getitem__), (lambda _, name: name, lambda c: c + 1)
        results = write(tmp_path / "r.json", coco_results(*(by_id if export is exports.cvat_coco else by_stem)))
    scores = figures(tmp_path, "score", tmp_path / "data", results)
    assert (scores["coco/AP"], scores["paper/AP"], scores["coco/AP/no"]) == pytest.approx((100, 99.5, 100))


def test_a_coco_file_is_scored_without_images_or_torch(tmp_path):
    exports.cvat_coco(tmp_path)
    shutil.rmtree(tmp_path / "images")
    results = write(tmp_path / "r.json", coco_results(lambda number, _: number, (1, 5, 9).__getitem__)[:2])
    code = "import sys, mmdrone.cli; mmdrone.cli.main(); assert not {'torch', 'cv2'} & set(sys.modules)"
    output = run(sys.executable, "-c", code, "score", tmp_path / "annotations/instances_Validation.json", results)
    assert "66.67" in output  # one class of three is missed
    assert "1 of the 2 images have no detections" in output


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a one.txt": "1,1,9,9,.9,1,-1,-1"}, "lacks 1 result files, such as d.txt"),
        ({"a one.txt": "1,1,9,9,.9,1,-1,-1\n1,1,9", "d.txt": ""}, r"a one\.txt:2: not left,top"),
        ({"a one.txt": "0 .5 .5 .1 .1"}, "without a score"),
        ({"a one.txt": "0 .5 .5 .1 .1 .9\n3 .5 .5 .1 .1 .9"}, r"a one\.txt:2: class outside 0 to 2"),
        ({"other.txt": ""}, "no file in .* is named after an image"),
        ({"r.json": [dict(image_id="d", category_id=1, bbox=[0, 0, 9, 9], score=1)]}, "from 0 or from 1"),
        ({"r.json": [dict(image_id="x", category_id=0, bbox=[0, 0, 9, 9], score=1)]}, "image_id x is not"),
        ({"r.json": [dict(image_id="d", category_id=0, bbox=[0, 0, 9, 9])]}, "detection 1 .*'score' is missing"),
        ({"r.json": "[\n{},]"}, r"r\.json:2: not valid JSON"),
    ],
)
def test_scoring_never_guesses(tmp_path, files, message):
    exports.ultralytics(tmp_path / "data")
    for name, content in files.items():
        write(tmp_path / "results" / name, content)
    with pytest.raises(SystemExit, match=message):
        command("score", tmp_path / "data", tmp_path / "results")


def test_the_data_check_counts_measures_and_lists_problems(tmp_path, capsys):
    rows = "0,0,20,20,1,4,0,0\n100,0,20,20,1,4,0,0\n611,158,4,0,1,4,0,0\noops\n0,50,90,90,0,0,0,0"
    write_visdrone(tmp_path / "data", dict(a=rows, b=""), "train", size=(2000, 1500))
    summary = figures(tmp_path, "data", tmp_path / "data", "--size", 500, "--out", tmp_path / "sheet.png")
    train = summary["splits"]["train"]
    assert (train["images"], train["empty_images"], train["ignored"], train["by_class"]["car"]) == (2, 1, 1, 2)
    # 20 px of 2,000 is 5 px at 500, and 10 px at 1,000.
    assert (summary["size_percentiles"]["50"], summary["recommended_size"]) == (pytest.approx(5), 1024)
    output = capsys.readouterr().out
    assert all(text in output for text in ("a.txt:3: box without width", "a.txt:4: value that is not a number"))
    assert Image.open(tmp_path / "sheet.png").getpixel((4, 8)) == (0x00, 0xE5, 0xFF)  # the first car's left edge


def test_class_names_survive_an_ascii_locale(tmp_path):
    exports.write_yolo(tmp_path / "data/images", tmp_path / "data/labels", SCENES["val"])
    write(tmp_path / "data/classes.txt", "\n".join(CLASSES))
    ascii_only = dict(os.environ, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    run(BIN / "mmdrone", "train", "yolo11", "--data", "data", "--epochs", 1, "--size", 64, cwd=tmp_path, env=ascii_only)
    assert get_classes(read_checkpoint(tmp_path / "work_dirs/yolo11/best.safetensors")) == CLASSES


def test_the_test_command_takes_the_models_and_the_scorers_options_and_refuses_others(
    small_weights, synthetic, tmp_path, capsys
):
    words = "test", small_weights, "--data", synthetic, "--work-dir", tmp_path, "--show-dir", tmp_path / "seen"
    scores = figures(tmp_path, *words, "--cfg-options", "model.test_cfg.max_per_img=5", "test_evaluator.protocols=coco")
    output = capsys.readouterr().out
    assert "5 boxes per image, reached in 3" in output and "OpenVINO" in output
    assert "visdrone/AP" not in scores and scores["coco/AP50"] < 60  # five boxes for twenty objects
    assert len(list((tmp_path / "seen").iterdir())) == 3
    with pytest.raises(SystemExit, match=r"test_dataloader has no effect; use tools/test\.py"):
        command(*words, "--cfg-options", "test_dataloader.batch_size=2")
