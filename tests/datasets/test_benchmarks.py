"""WiderPerson and HazyDet, on fixtures built from their specifications, and VisDrone's other splits."""

import shutil
import tarfile

import numpy as np
import pytest

import exports
from exports import SCENES, write
from mmdrone.datasets.layouts import open_dataset
from mmdrone.errors import UserError
from mmdrone.structures.annotations import REGION, summarize
from support import write_visdrone

ONE_OF_EACH = {"000040": ("".join(f"{label} {label} 0 9 29;" for label in range(1, 6)), ([], [1], [1]))}
R = REGION


@pytest.mark.parametrize(
    ("mapping", "labels"),
    [
        (None, [0, 0, 0, R, R]),
        ("on-foot", [0, R, 0, R, R]),
        ("pedestrian", [0, R, R, R, R]),
        ("three", [0, 1, 2, R, R]),
        ("five", [0, 1, 2, 3, 4]),
    ],
)
def test_widerperson_label_mappings(tmp_path, mapping, labels):
    exports.widerperson(tmp_path, ONE_OF_EACH)
    split = open_dataset(tmp_path, label_mapping=mapping).read("val").for_scoring()
    (record,) = split.records
    assert (record.labels.tolist(), record.ignored.tolist()) == (labels, [label == R for label in labels])
    assert (record.boxes[1].tolist(), record.subsets[0].tolist()) == ([2, 0, 9, 29], [False, True, True])
    assert f"label mapping {mapping or 'person'}" in split.describe()


def test_widerperson_names_a_cut_or_unreadable_file_and_trains_on(tmp_path):
    exports.widerperson(tmp_path, ONE_OF_EACH)
    exports.widerperson(tmp_path, dict.fromkeys(["000001", "000002", "000003"], ("1 0 0 9 29", None)), "train")
    write(tmp_path / "train.txt", "\ufeff1\r\n\r\n2,\r\n000003.jpg")
    write(tmp_path / "Annotations/000001.jpg.txt", "2\n1 0 0 9 29\n")
    (tmp_path / "Annotations/000002.jpg.txt").write_bytes(b"\x80\x81")
    split = open_dataset(tmp_path).read("train").for_training()
    assert [record.path.stem for record in split.records] == ["000001", "000003"]
    assert [str(problem).partition("Annotations/")[2] for problem in split.problems] == [
        "000002.jpg.txt:1: not UTF-8 text (save the file as UTF-8)",
        "000001.jpg.txt:1: first row that is not the count of the rows",
    ]


def test_widerpersons_real_lists_and_subset_file(reference, tmp_path):
    lists = reference / "data/widerperson"
    (tmp_path / "Evaluation").mkdir()
    shutil.copy(lists / "widerperson_val_info.mat", tmp_path / "Evaluation")
    for name in ("train", "val", "test"):
        shutil.copy(lists / f"{name}.txt", tmp_path)
    for image in (lists / "val.txt").read_text().split():
        write(tmp_path / f"Annotations/{image}.jpg.txt", exports.counted("1 0 0 9 29;" * 250))
    source = open_dataset(tmp_path, need_images=False)
    val = source.read("val").for_scoring()
    assert np.concatenate([record.subsets for record in val.records]).sum(0).tolist() == [8439, 14353, 17481]
    assert (len(val.records), len(source.read("test").records), source.read("test").labelled) == (1000, 4382, False)


def test_hazydet_splits(tmp_path):
    exports.hazydet(tmp_path)
    source = open_dataset(tmp_path)
    assert (source.layout, source.classes) == ("HazyDet", ("car", "truck", "bus"))
    sources = {
        "train": "train",
        "val": "val",
        "test": "val",
        "rddts": "train",
        "real-train": "train",
        "real-test": "val",
    }
    assert list(source.splits) == list(sources)
    for name, scenes in sources.items():
        split = source.read(name).for_scoring()
        assert [record.labels.tolist() for record in split.records] == [
            [row[0] for row in rows] for rows in SCENES[scenes].values()
        ]
        assert ("real fog" in split.describe()) == name.startswith("r")
        assert "clean" not in str(split.records[0].path)


def test_real_fog_alone_can_be_trained_on(tmp_path):
    exports.hazydet(tmp_path)
    source = open_dataset(tmp_path / "real_world")
    assert len(source.read("train").records) + len(source.read("val").records) == 3
    assert len(source.read("real-test").records) == 2


def test_visdrones_test_splits(tmp_path):
    for split in ("val", "test-dev", "test-challenge"):
        folder = write_visdrone(tmp_path, dict(a="1,1,9,9,1,4,0,0"), split)
    shutil.rmtree(folder / "annotations")
    for kind in ("images", "annotations"):  # as its archive unpacks
        shutil.move(tmp_path / "VisDrone2019-DET-test-dev" / kind, tmp_path)
    source = open_dataset(tmp_path)
    assert {name: source.read(name).labelled for name in source.splits} == {
        "val": True,
        "test-dev": True,
        "test-challenge": False,
    }
    with pytest.raises(UserError, match="has no train split"):
        source.read("train")


def test_every_real_visdrone_annotation_file(reference, tmp_path):
    with tarfile.open(reference / "data/annotations.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    blank = write(tmp_path / "blank.jpg", exports.Image)
    for path in tmp_path.glob("*/annotations/*.txt"):
        (images := path.parent.with_name("images")).mkdir(exist_ok=True)
        (images / f"{path.stem}.jpg").symlink_to(blank)
    splits = [open_dataset(tmp_path).read(name) for name in ("train", "val", "test-dev")]
    assert [summarize(split.problems) for split in splits] == [[], [], []]
    assert [
        (len(split.records), split.class_counts().sum(), sum((r.labels == REGION).sum() for r in split.records))
        for split in splits
    ] == [(6471, 343_205, 8813), (548, 38_759, 1378), (1610, 75_102, 2180)]
