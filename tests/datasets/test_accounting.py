"""Every file of a data set is used or reported, and every layout is read as its tool meant it."""

import json
import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mmdrone.analysis.data_check import read_splits, summarize_data
from mmdrone.datasets.layouts import open_dataset
from mmdrone.errors import UserError

BOX = 10, 20, 50, 60
SPLITS = dict(train="abcd", val="ef")


def image(path, seed=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(list(str(seed or path.name).encode()))
    Image.fromarray(random.integers(256, size=(80, 100, 3), dtype=np.uint8)).save(path)


def text(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


def coco_file(stems, name="car", **annotation):
    images = [dict(id=number, file_name=f"{stem}.jpg") for number, stem in enumerate(stems)]
    entries = [
        dict(id=one["id"], image_id=one["id"], category_id=1, bbox=[10, 20, 40, 40]) | annotation for one in images
    ]
    return dict(images=images, annotations=entries, categories=[dict(id=1, name=name)])


def write(layout, root, splits=SPLITS):
    """Each image has one car at `BOX`."""
    for split, stems in splits.items():
        folder = root / (f"VisDrone2019-DET-{split}" if layout == "VisDrone" else split)
        for stem in stems:
            image(folder / f"images/{stem}.jpg")
            corners = "".join(f"<{key}>{value}</{key}>" for key, value in zip(("xmin", "ymin", "xmax", "ymax"), BOX))
            labels = {
                "VisDrone": ("annotations", "txt", "10,20,40,40,1,4,0,0"),
                "YOLO": ("labels", "txt", "0 0.3 0.5 0.4 0.5"),
                "DOTA": ("labelTxt", "txt", "imagesource:GoogleEarth\ngsd:0.1\n30 20 50 40 30 60 10 40 car 0"),
                "LabelMe": (
                    "images",
                    "json",
                    dict(shapes=[dict(label="car", points=[[50, 60], [10, 20]], shape_type="rectangle")]),
                ),
                "Pascal VOC": (
                    "images",
                    "xml",
                    f"<annotation><object><name>car</name><bndbox>{corners}</bndbox></object></annotation>",
                ),
            }.get(layout)
            if labels:
                text(folder / labels[0] / f"{stem}.{labels[1]}", labels[2])
        if layout == "COCO":
            text(folder / "_annotations.coco.json", coco_file(stems))
    if layout == "YOLO":
        text(root / "data.yaml", "train: train/images\n" + "val: val/images\n" * ("val" in splits) + "names: [car]")
    if layout == "CVAT XML":
        box = '<box label="car" xtl="10" ytl="20" xbr="50" ybr="60"/>'
        images = (
            f'<image name="{stem}.jpg" subset="{split}" width="100" height="80">{box}</image>'
            for split in splits
            for stem in splits[split]
        )
        text(root / "annotations.xml", f"<annotations>{''.join(images)}</annotations>")
    return root


LAYOUTS = "VisDrone", "YOLO", "COCO", "Pascal VOC", "LabelMe", "DOTA", "CVAT XML"


def report_of(root):
    reader = open_dataset(root)
    splits, failures = read_splits(reader)
    return splits, "\n".join(summarize_data(reader, splits, failures, 640)["problems"])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_clean_data_set_is_read_whole_without_a_remark(tmp_path, layout):
    splits, problems = report_of(write(layout, tmp_path))
    assert (open_dataset(tmp_path).layout, problems) == (layout, "")
    assert {split.name: "".join(record.path.stem for record in split.records) for split in splits} == SPLITS
    for split in splits:
        np.testing.assert_allclose([record.boxes[0] for record in split.records], [BOX] * len(split.records))
        assert {split.classes[record.labels[0]] for record in split.records} == {"car"}


DAMAGES = dict(
    rename=lambda path, root: path.rename(path.with_stem(f"{path.stem}_new")),
    delete=lambda path, root: path.unlink(),
    nest=lambda path, root: ((path.parent / "again").mkdir(exist_ok=True), shutil.copy(path, path.parent / "again")),
    move=lambda path, root: ((root / "more").mkdir(exist_ok=True), path.replace(root / "more" / path.name)),
    heic=lambda path, root: shutil.copy(path, path.with_suffix(".heic")),
    video=lambda path, root: shutil.copy(path, path.with_suffix(".mp4")),
    cut=lambda path, root: path.suffix == ".jpg" and path.write_bytes(path.read_bytes()[:1500] + b"\xff\xd9"),
)


@given(
    st.sampled_from(LAYOUTS),
    st.lists(st.tuples(st.sampled_from(sorted(DAMAGES)), st.integers(0, 99)), min_size=1, max_size=3),
)
def test_every_file_of_a_damaged_data_set_is_used_or_reported(tmp_path_factory, layout, damages):
    root = write(layout, tmp_path_factory.mktemp("damaged"))

    def files():
        return [path for path in sorted(root.rglob("*.*")) if path.stem.removesuffix("_new") in "abcdef"]

    for name, choice in damages:
        if (path := files()[choice % len(files())]).suffix not in (".heic", ".mp4"):
            DAMAGES[name](path, root)
    try:
        splits, problems = report_of(root)
    except UserError:
        return
    records = [record for split in splits for record in split.records]
    used = {str(record.path) for record in records if record.origin} | {
        record.origin.partition(":")[0] for record in records
    }
    failed = [name for name in SPLITS if name not in [split.name for split in splits]]
    assert all(f"{name} split" in problems for name in failed)
    for path in files():
        is_named = str(path) in problems or any(
            f"{path.stem}." in line and "another size" not in line for line in problems.splitlines()
        )
        assert str(path) in used or is_named or any(name in str(path.relative_to(root)) for name in failed), path


def stems(root, split):
    return "".join(record.path.stem for record in open_dataset(root).read(split).records)


def test_a_split_that_is_named_or_present_is_never_replaced(tmp_path):
    text(
        write("YOLO", yolo := tmp_path / "yolo") / "data.yaml",
        "train: train/images\nval: ../valid/images\nnames: [car]",
    )
    assert stems(yolo, "val") == "ef"
    shutil.rmtree(yolo / "val")
    with pytest.raises(UserError, match=r"cannot find \.\./valid/images"):
        stems(yolo, "val")
    (yolo / "valid/images").mkdir(parents=True)
    (yolo / "environment.yml").write_text("name: mine", "utf-16")
    assert len(stems(yolo, "val")) == 1 and "held out" in open_dataset(yolo).read("val").describe()

    (write("VisDrone", visdrone := tmp_path / "visdrone") / "VisDrone2019-DET-val").rename(
        visdrone / "VisDrone2019-DET-val (1)"
    )
    assert stems(visdrone, "val") == "ef"
    (visdrone / "VisDrone2019-DET-val (1)").rename(visdrone / "my_val_set")
    with pytest.raises(UserError, match="looks like part of a val split"):
        stems(visdrone, "val")


def test_coco_files_of_any_name_classes_in_any_case_and_turned_boxes(tmp_path):
    for stem in "abc":
        image(tmp_path / f"images/{stem}.jpg")
    text(tmp_path / "instances_train.json", coco_file("ab"))
    text(tmp_path / "val.json", coco_file("c", "Car", bbox=[14, 54, 100, 20], attributes=dict(rotation=90)))
    split = open_dataset(tmp_path).read("val")
    assert (split.classes, split.records[0].boxes.tolist()) == (("car",), [[54, 14, 74, 114]])


def test_labels_that_mostly_find_no_image_stop_a_run(tmp_path):
    for path in sorted(write("YOLO", tmp_path).glob("train/images/*"))[:3]:
        path.rename(path.with_stem(f"IMG_{path.stem}"))
    with pytest.raises(UserError, match="most labels of the train split find no image, 3 in all"):
        open_dataset(tmp_path).read("train")


def test_a_copy_is_not_background_and_a_leak_is_named(tmp_path):
    shutil.copytree(write("YOLO", tmp_path) / "train/images", tmp_path / "train/images/images2")
    shutil.copy(tmp_path / "train/images/a.jpg", tmp_path / "val/images/e.jpg")
    split = open_dataset(tmp_path).read("train")
    assert len(split.records) == 4 and {one.cause for one in split.left_out} == {"unlabelled copy of a labelled image"}
    assert [one.cause for one in split.remarks] == ["image that is in both train and val"]


def test_a_blank_line_among_class_names_and_a_split_that_lists_images(tmp_path):
    text(
        write("YOLO", tmp_path) / "data.yaml",
        "train: [train/images/a.jpg, train/images/b.jpg]\nval: val/images\nnames: [car]",
    )
    assert stems(tmp_path, "train") == "ab"
    (tmp_path / "data.yaml").unlink()
    text(tmp_path / "classes.txt", "car\n\nbus\ntruck\n")
    with pytest.raises(UserError, match=r"classes\.txt:2: a blank line"):
        open_dataset(tmp_path)


def test_neighbouring_frames_stay_on_one_side(tmp_path):
    write("YOLO", tmp_path, dict(train=[f"frame_{number:03}" for number in range(40)]))
    assert stems(tmp_path, "val") == "".join(f"frame_{number:03}" for number in range(34, 40))


def test_vocs_own_layout_and_cvats_other_shapes(tmp_path):
    write("Pascal VOC", tmp_path / "voc", dict(JPEGImages="abc"))
    text(tmp_path / "voc/ImageSets/Main/train.txt", "a\nc\n")
    text(tmp_path / "voc/ImageSets/Main/val.txt", "b\n")
    text(tmp_path / "voc/classes.txt", "car")
    assert (stems(tmp_path / "voc", "train"), report_of(tmp_path / "voc")[1]) == ("ac", "")

    image(tmp_path / "cvat/images/a.jpg")
    shapes = '<polygon label="x" points="1,2;9,3;4,8"/><ellipse label="x" cx="20" cy="20" rx="9" ry="4" rotation="90"/>'
    text(
        tmp_path / "cvat/annotations.xml",
        f'<annotations><image name="a.jpg">{shapes}<points label="x"/></image></annotations>',
    )
    (record,) = open_dataset(tmp_path / "cvat").read("all").records
    np.testing.assert_allclose(record.boxes, [[1, 2, 9, 8], [16, 11, 24, 29]])
    assert [one.cause for one in record.problems] == ["shape without an area"]


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [('[{"label": null, "points": [[1, 1], [5, 5]]}]', "shape 1: object without a class"), ("[,]", "not valid JSON")],
)
def test_labels_that_give_no_class_at_all_are_refused_with_their_first_fault(tmp_path, shapes, cause):
    cv2.imwrite(str(tmp_path / "a.jpg"), np.zeros((9, 9, 3), np.uint8))
    (tmp_path / "a.json").write_text(f'{{"shapes": {shapes}}}')
    with pytest.raises(UserError, match=f"a.json.*{cause}"):
        open_dataset(tmp_path).read("train")
