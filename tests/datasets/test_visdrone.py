import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdrone.datasets.visdrone import VisDrone
from mmdrone.errors import UserError
from mmdrone.io.text import MAX_TEXT_BYTES
from mmdrone.structures.annotations import MAX_OBJECTS, REGION
from support import write_visdrone

CAR = "10,20,30,40,1,4,0,0\n"


def test_regions_are_kept_and_others_are_background(tmp_path):
    write_visdrone(tmp_path, {"a": CAR + "0,0,5,5,0,0,0,0\n1,1,5,5,0,11,0,0\n2,2,5,5,0,1,0,0\n", "empty": ""})
    record, empty = VisDrone(tmp_path).read("val").records
    assert record.boxes.tolist() == [[10, 20, 40, 60], [0, 0, 5, 5], [2, 2, 7, 7]]
    assert (record.labels.tolist(), record.ignored.tolist()) == ([3, REGION, 0], [False, True, True])
    assert empty.boxes.shape == (0, 4)


@given(
    rows=st.lists(st.tuples(*[st.integers(0, 99)] * 4, st.integers(1, 10)), max_size=5),
    separator=st.sampled_from([",", ", ", ";", "\t", " "]),
    ending=st.sampled_from(["\n", "\r\n", "\r", ",\n", " \n", "\n\n", "\n,,,\n"]),
    number=st.sampled_from(["{}", "{}.0", '"{}"', "{:e}"]),
    start=st.sampled_from(["", "\ufeff", "\n"]),
)
def test_any_way_of_saving_gives_the_same_record(tmp_path_factory, rows, separator, ending, number, start):
    lines = (separator.join(map(number.format, (*row[:4], 1, row[4], 0, 0))) for row in rows)
    root = tmp_path_factory.mktemp("données ü")
    write_visdrone(root, {"a": start + ending.join(lines)})
    (record,) = VisDrone(root).read("val").for_scoring().records
    assert record.boxes.tolist() == [[x, y, x + w, y + h] for x, y, w, h, _ in rows]
    assert record.labels.tolist() == [row[4] - 1 for row in rows]


@pytest.mark.parametrize(
    "row",
    [
        "1,2,3",
        "a,b,c,d,e,f",
        "1,2,nan,4,1,4",
        "1,5;2;3;4;1;4;0",
        "1,2,3,4,1,12",
        "1.011;2;3;4;1;4",
        "1,2,3,4,0.9,4",
        "1,,3,4,1,4,0,0",
    ],
)
def test_a_bad_row_is_skipped_in_training_and_refused_in_scoring(tmp_path, row):
    write_visdrone(tmp_path, {"a": f"{CAR}{row}\n"})
    split = VisDrone(tmp_path).read("val")
    assert split.for_training().records[0].labels.tolist() == [3]
    with pytest.raises(UserError, match=r"a\.txt:2: "):
        split.for_scoring()


def test_boxes_are_cleaned_for_training_only(tmp_path):
    write_visdrone(tmp_path, {"a": CAR + "61,15,4,0,1,4,0,0\n" + CAR + "100,5,9,9,1,4,0,0\n95,95,9,9,1,1,0,0"})
    split = VisDrone(tmp_path).read("val")
    cleaned = split.for_training()
    assert cleaned.records[0].boxes.tolist() == [[10, 20, 40, 60], [95, 95, 100, 100]]
    assert sorted(str(problem).rpartition("a.txt:")[2] for problem in cleaned.problems) == [
        "2: box without width or height",
        "3: repeated box",
        "4: box outside the image",
    ]
    assert len(split.for_scoring().records[0].boxes) == 5


def test_classes_are_chosen_by_name(tmp_path):
    write_visdrone(tmp_path, {"a": CAR + "1,1,5,5,1,1,0,0\n2,2,5,5,1,9,0,0\n0,0,5,5,0,0,0,0"})
    split = VisDrone(tmp_path).read("val")
    assert split.with_classes(["bus", "car"]).records[0].labels.tolist() == [1, 0, REGION]
    with pytest.raises(UserError, match=r"asked for: cat, dog\n.*pedestrian, people"):
        split.with_classes(["cat", "dog"])


def test_folders_as_archivers_leave_them(tmp_path):
    folder = write_visdrone(tmp_path / "VisDrone2019-DET-val", {"a": CAR})
    (folder / "images/a.jpg").rename(folder / "images/a.JPG")
    (folder / "annotations/a.txt").rename(folder / "annotations/a.TXT")
    (folder / "images/._a.JPG").write_bytes(b"resource fork")
    for root in (tmp_path, folder):
        assert VisDrone(root).read("val").for_scoring().class_counts()[3] == 1


def test_missing_and_unreadable_files_are_reported(tmp_path):
    folder = write_visdrone(tmp_path, dict(a=CAR, b=CAR, c=CAR, d=CAR, e=CAR.encode("utf-16")))
    (folder / "annotations/b.txt").unlink()
    (folder / "images/c.jpg").unlink()
    (folder / "images/d.jpg").write_bytes(b"")
    split = VisDrone(tmp_path).read("val")
    assert [record.path.name for record in split.records] == ["a.jpg"]
    assert [problem.cause for problem in split.problems] == [
        "image without an annotation file",
        "unreadable image",
        "not UTF-8 text",
        "annotation file without an image",
    ]


@pytest.mark.parametrize("text", [CAR * (MAX_OBJECTS + 1), " " * (MAX_TEXT_BYTES + 1)], ids=["objects", "bytes"])
def test_limits(tmp_path, text):
    write_visdrone(tmp_path, {"a": text})
    with pytest.raises(UserError, match="the limit"):
        VisDrone(tmp_path).read("val")


def test_real_validation_images(real_val):
    split = VisDrone(real_val).read("val").for_scoring()
    assert (len(split.records), np.sum(split.class_counts())) == (137, 10_122)
