"""Users' own YOLO and COCO data."""

import json
import shutil
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

import exports
from exports import CLASSES, EVERYTHING, SCENES, WITH_SPLITS, WITHOUT_SPLITS, write
from mmdrone.datasets.layouts import open_dataset
from mmdrone.errors import UserError


def scenes_of(split):
    assert split.classes == CLASSES
    return {
        record.path.stem: list(zip(record.labels.tolist(), map(tuple, record.boxes.round(6).tolist())))
        for record in split.for_scoring().records
    }


def as_windows_saves_it(root):
    for path in root.rglob("*"):
        if path.suffix in (".txt", ".yaml", ".json", ".names", ".data"):
            ending = ",\r\n\r\n" if path.suffix in (".txt", ".names") else "\r\n\r\n"
            text = path.read_text(encoding="utf-8").replace("\n", ending).replace("\n  ", "\n\t")
            path.write_bytes(text.encode("utf-8-sig"))


@pytest.mark.parametrize("resave", [False, True])
@pytest.mark.parametrize("export", WITH_SPLITS + WITHOUT_SPLITS)
def test_every_export_gives_the_same_records(tmp_path, export, resave):
    export(root := tmp_path / "images" / "mein Datensatz ü")
    if resave:
        as_windows_saves_it(root)
    source = open_dataset(root)
    train, val = source.read("train"), source.read("val")
    if export in WITH_SPLITS:
        assert dict(train=scenes_of(train), val=scenes_of(val)) == SCENES
        assert f"/{'val' if export is not exports.cvat_coco else 'Val'}" in str(val.records[0].path).replace(
            "_val", "/val"
        )
    else:
        assert (len(train.records), len(val.records)) == (4, 1)
        assert scenes_of(train) | scenes_of(val) == scenes_of(source.read("all")) == EVERYTHING
        assert "held out" in val.describe()


@pytest.mark.parametrize("export", [exports.ultralytics, exports.cvat_coco, exports.label_studio_coco])
def test_the_root_may_be_the_current_folder(tmp_path, monkeypatch, export):
    export(tmp_path)
    wanted = scenes_of(open_dataset(tmp_path).read("train"))
    monkeypatch.chdir(tmp_path)
    assert scenes_of(open_dataset(".").read("train")) == wanted


def test_the_held_out_part_is_the_same_everywhere_and_keeps_copies_together(tmp_path):
    scenes = {f"{photo}_jpg.rf.{copy}": [(0, (0, 0, 9, 9))] for photo in range(20) for copy in "abc"}
    exports.write_yolo(tmp_path / "one/images", tmp_path / "one/labels", scenes)
    write(tmp_path / "one/classes.txt", "car")
    shutil.copytree(tmp_path / "one", tmp_path / "two")
    one, two = ([r.path.name for r in open_dataset(tmp_path / name).read("val").records] for name in ("one", "two"))
    assert one == two
    assert (len(one), len({name.partition(".")[0] for name in one})) == (9, 3)


def read_yolo_label(root, text, settings=""):
    write(root / "images/a.jpg", Image)
    write(root / "labels/a.txt", text)
    write(root / "data.yaml", f"train: images\nval: images\nnc: 2\ndownload: exit(1)\n{settings}")
    return open_dataset(root).read("val")


@pytest.mark.parametrize(
    ("row", "settings"),
    [
        ("1.0\t2.5e-1\t.5\t.5\t1", ""),
        ("1 0 0 .5 0 .5 1 .25 1", ""),
        ("1 .245 .5 .51 1.02", ""),
        ("1 .25 .5 .5 1 .1 .1 2 .2 .2 2", "kpt_shape: [2, 3]"),
    ],
    ids=["spelling", "polygon", "overshoot", "keypoints"],
)
def test_yolo_rows(tmp_path, row, settings):
    split = read_yolo_label(tmp_path, row, settings)
    assert (split.classes, split.records[0].labels.tolist()) == (("0", "1"), [1])
    np.testing.assert_allclose(split.records[0].boxes, [[0, 0, 100, 100]])
    assert "training images" in split.describe()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("0 50 40 20 10", "not fractions"),
        ("2 .5 .5 .1 .1", "class outside 0 to 1"),
        ("0.5 .5 .5 .1 .1", "class outside"),
        ("car .5 .5 .1 .1", "not a number"),
        ("0 0,5 0,5 0,1 0,1", "not a number"),
        ("0 .5 .5 .1", "neither"),
    ],
)
def test_a_bad_yolo_row_costs_only_itself(tmp_path, row, cause):
    split = read_yolo_label(tmp_path, f"1 .5 .5 .1 .1\n\n{row}\n")
    assert split.for_training().records[0].labels.tolist() == [1]
    with pytest.raises(UserError, match=rf"a\.txt:3: .*{cause}"):
        split.for_scoring()


def test_yolo_labels_refer_to_the_upright_image(tmp_path):
    read_yolo_label(tmp_path, "0 .5 .25 1 .5")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (200, 100)).save(tmp_path / "images/a.jpg", exif=exif)
    assert open_dataset(tmp_path).read("val").records[0].boxes.tolist() == [[0, 0, 100, 100]]
    assert open_dataset(tmp_path).read("val").records[0].shape == (200, 100)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("train: images/train\nnames: [a, b\n", r"data\.yaml:3: not valid YAML"),
        ("train: images/train\nnc: 2\nnames: [a, b, c]", "nc is 2, but names has 3"),
        ("train: images/train\nnames: [a, b, a]", "2 classes named 'a'"),
        ("train: images/train\nnc: 99999999999", "class numbers must be"),
        ("train: images/train\ntest: nowhere\nnames: [a]", "cannot find nowhere"),
        ("train: [images/train, nowhere]\nnames: [a]", "cannot find nowhere"),
    ],
)
def test_a_faulty_yaml_is_named(tmp_path, text, message):
    exports.ultralytics(tmp_path)
    with pytest.raises(UserError, match=message):
        open_dataset(write(tmp_path / "data.yaml", text)).read("test" if "test:" in text else "train")


def test_a_split_without_any_label_file_is_a_wrong_path(tmp_path):
    exports.ultralytics(tmp_path)
    shutil.rmtree(tmp_path / "labels/val")
    with pytest.raises(UserError, match=r"val split .* no labels at all"):
        open_dataset(tmp_path).read("val")


def test_a_stale_path_never_falls_on_another_splits_images(tmp_path):
    exports.label_studio_yolo(tmp_path)
    write(tmp_path / "data.yaml", f"train: /old/set/images\nval: /old/set/valid/images\n{exports.NAME_MAP}")
    assert list(open_dataset(tmp_path).splits) == ["train"]


def edited_coco(root, edit):
    exports.cvat_coco(root)
    path = root / "annotations/instances_Validation.json"
    edit(content := json.loads(path.read_text()))
    write(path, content)
    return open_dataset(root).read("val")


def test_coco_crowds_strings_and_areas(tmp_path):
    changes = dict(iscrowd="1", area="12.5", image_id="0", category_id=5.0, bbox=["150", "50", "50", "50.0"])
    record = edited_coco(tmp_path, lambda content: content["annotations"][0].update(changes)).for_scoring().records[0]
    assert (record.ignored.tolist(), record.areas.tolist()) == ([True, False], [12.5, 600])
    assert (record.boxes[0].tolist(), record.labels[0]) == ([150, 50, 200, 100], 1)


@pytest.mark.parametrize(
    ("kind", "change", "message"),
    [
        ("annotations", dict(bbox=[1, 2, 3]), "annotation 1: bbox that is not"),
        ("annotations", dict(bbox=[1, 2, 3, None]), "annotation 1: value that is not a number"),
        ("annotations", dict(category_id=77), "annotation 1: unknown category_id"),
        ("annotations", dict(image_id=77), "annotation 1: unknown image_id"),
        ("images", dict(width=100, height=200), "200 x 100 once upright, but labelled as 100 x 200"),
        ("images", dict(file_name="b.v2.jpg"), "missing image"),  # only the training split has it
        ("images", dict(id=1), "2 entries have the image id 1"),
    ],
)
def test_coco_faults_are_named(tmp_path, kind, change, message):
    with pytest.raises(UserError, match=message):
        edited_coco(tmp_path, lambda content: content[kind][0].update(change)).for_scoring()


def test_roboflows_dummy_parent_may_share_a_real_name(tmp_path):
    def add_parent(content):
        content["categories"].append(dict(id=0, name="no", supercategory="none"))
        content["categories"][0]["supercategory"] = "no"

    split = edited_coco(tmp_path, add_parent)
    assert (scenes_of(split), split.category_ids["no"]) == (SCENES["val"], 9)


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3), st.lists, max_leaves=5
)


@given(kind=st.sampled_from(["images", "annotations", "categories"]), key=st.integers(0, 3), value=JSON_VALUES)
def test_any_value_in_a_coco_file_is_read_or_refused(tmp_path_factory, kind, key, value):
    def spoil(content):
        entry = content[kind][0]
        entry[list(entry)[key % len(entry)]] = value

    try:
        split = edited_coco(tmp_path_factory.mktemp("coco"), spoil).for_training()
    except UserError as error:
        assert "Validation" in str(error)
    else:
        assert all(np.isfinite(record.boxes).all() for record in split.records)


@given(st.text(alphabet="01.e-, \t\nx;", max_size=30))
def test_any_yolo_label_text_gives_boxes_inside_the_image_or_problems(tmp_path_factory, text):
    split = read_yolo_label(tmp_path_factory.mktemp("yolo"), text)
    (record,) = split.records
    assert len(record.boxes) + len(split.problems) == sum(bool(line.strip(",; \t")) for line in text.split("\n"))
    assert ((record.boxes >= 0) & (record.boxes <= 200)).all()


def test_an_unknown_layout_lists_the_known_ones(tmp_path):
    write(tmp_path / "photos/a.jpg", Image)
    with pytest.raises(UserError, match=r"(?s)known layout.*WiderPerson.*YOLO"):
        open_dataset(tmp_path)


def test_names_as_macos_spells_them_are_the_same_names(tmp_path):
    def respell(content):
        for category in content["categories"]:
            category["name"] = unicodedata.normalize("NFD", category["name"]).replace(" ", "\xa0")

    assert scenes_of(edited_coco(tmp_path / "coco", respell)) == SCENES["val"]
    exports.roboflow_yolo(tmp_path / "yolo")
    write(tmp_path / "yolo/train/labels" / unicodedata.normalize("NFD", "leer ü.txt"), "0 .5 .5 1 1")
    assert scenes_of(open_dataset(tmp_path / "yolo").read("train"))["leer ü"] == [(0, (0, 0, 200, 100))]


def test_an_empty_coco_file_is_not_an_absent_split(tmp_path):
    exports.cvat_coco(tmp_path)
    write(tmp_path / "annotations/instances_Validation.json", "")
    with pytest.raises(UserError, match=r"Validation\.json:1: not valid JSON"):
        open_dataset(tmp_path).read("val")
