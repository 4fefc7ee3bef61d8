from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmdrone import Detector
from mmdrone.engine.weights import read_checkpoint
from mmdrone.errors import UserError
from mmdrone.inference.merging import merge_tiles
from mmdrone.io.images import read_image
from mmdrone.structures.annotations import ImageAnnotation, Row
from mmdrone.structures.detections import Detections
from mmdrone.structures.tiles import crop_annotation, tile_windows
from support import RedBoxes, command, ground_with_cars, quick_runner


@given(st.integers(1, 3000), st.integers(1, 3000), st.integers(64, 2000))
def test_tiles_are_equal_cover_the_image_and_overlap_by_a_tenth(height, width, tile):
    windows = np.array(tile_windows((height, width), tile)).reshape(-1, 4)
    assert bool(len(windows)) == (max(height, width) > tile)
    for axis, side in enumerate((width, height) if len(windows) else ()):
        starts, (extent,) = np.unique(windows[:, axis]), set(windows[:, axis + 2] - windows[:, axis])
        assert (starts[0], windows[:, axis + 2].max()) == (0, side)
        assert (extent - np.diff(starts) >= 0.1 * tile - 1).all()
        assert (windows[:, 2:] - windows[:, :2]).max() == tile


def test_a_tiles_short_side_is_no_longer_than_the_overlap_needs():
    # Two rows that share 140 px cover 2,160 px at (2160 + 140) / 2 each.
    assert tile_windows((2160, 3840), 1400)[::5] == [(0, 0, 1400, 1150), (2440, 1010, 3840, 2160)]


def test_too_many_tiles_are_refused():
    with pytest.raises(UserError, match="more than 4,096"):
        tile_windows((8000, 8000), 64)


def seen(boxes, window, random, least=3):
    """What a detector that is right to a pixel finds in a view: every part of an object."""
    left, top, right, bottom = window
    parts = (boxes + random.uniform(-1, 1, boxes.shape) - (left, top, left, top)).clip(
        0, (right - left, bottom - top) * 2
    )
    parts = parts[(parts[:, 2:] - parts[:, :2]).min(1) > least]
    return Detections(parts, random.uniform(0.6, 0.9, len(parts)), np.zeros(len(parts), int))


def assert_found_once(boxes, shape, tile, whole_sees):
    random, windows = np.random.default_rng(0), tile_windows(shape, tile)
    whole = seen(boxes, (0, 0, *shape[::-1]), random, whole_sees)
    merged = merge_tiles(whole, [seen(boxes, window, random) for window in windows], windows, across_classes=True)
    assert len(merged.boxes) == len(boxes)
    assert abs(merged.boxes[:, None] - boxes).max(2).min(0).max() <= 5  # a sliver too thin to be seen, and the error
    assert (np.diff(merged.scores) <= 0).all()


@pytest.mark.parametrize("whole_sees", [3, 150, 9999])
def test_an_8k_frame_gives_one_whole_box_for_each_object(whole_sees):
    _, _, x, y = tile_windows((4320, 7680), 640)[0]
    boxes = [
        (x - 20, 100, x + 20, 130),  # across a seam
        (x - 15, y - 15, x + 15, y + 15),  # at a corner of four tiles
        (x - 30, 300, x - 2, 320),  # close neighbours
        (x + 1, 300, x + 30, 320),
        (x - 60, 400, x - 30, 440),  # neighbours that overlap by more than half
        (x - 53, 400, x - 23, 440),
        (900, 900, 1250, 1200),  # wider than the overlap, at a corner
        (3000, 2000, 4900, 2400),  # across many tiles
        (7650, 4300, 7680, 4320),  # in the frame's corner
    ]
    assert_found_once(np.array(boxes, dtype=float), (4320, 7680), 640, whole_sees)


@given(st.integers(0, 9999), st.sampled_from([30, 90, 260]))
def test_scattered_objects_are_each_found_once(seed, cell):
    random = np.random.default_rng(seed)
    corners = np.mgrid[0 : 1500 - cell : cell, 0 : 900 - cell : cell].reshape(2, -1).T + random.uniform(0, cell, 2)
    boxes = np.hstack([corners, corners + random.uniform(0.5, 0.95, corners.shape) * cell]).clip(0, (1500, 900) * 2)
    assert_found_once(boxes, (900, 1500), 400, whole_sees=40)


def test_tiles_that_disagree_on_the_class_give_one_box_unless_several_classes_count():
    def found(left, score, label):
        return Detections(np.array([[left, 10, left + 10.0, 30]]), np.array([score]), np.array([label]))

    tiles, windows = [found(85, 0.5, 3), found(5, 0.8, 4)], [(0, 0, 100, 100), (80, 0, 180, 100)]
    merged = (merge_tiles(tiles[0].take(slice(0)), tiles, windows, across) for across in (True, False))
    assert [one.labels.tolist() for one in merged] == [[4], [4, 3]]


@pytest.mark.parametrize(("score", "calls"), [(0.25, 1 + 9), (0.5, 2 + 4 + 9)])
def test_the_tiles_that_were_tried_are_not_searched_again_unless_at_another_score(score, calls):
    class TilesOnly(RedBoxes):
        def detect(self, images, nms):
            found = super().detect(images, nms)
            return found if len(images[0]) <= 256 else [own.take(slice(0)) for own in found]

    centers = np.mgrid[50:700:100, 50:700:100].reshape(2, -1).T
    found = Detector(backend := TilesOnly(), score)(ground_with_cars(700, 700, centers, half=(3, 3)))
    assert backend.images == calls
    assert sorted(((found.xyxy[:, :2] + found.xyxy[:, 2:]) / 2).tolist()) == centers.tolist()


def test_a_tiles_labels_are_moved_clipped_and_ignored_if_mostly_outside():
    boxes = (110, 60, 130, 80), (95, 60, 115, 80), (85, 60, 105, 80), (0, 0, 20, 20)
    record = ImageAnnotation.from_rows(Path("a.jpg"), (300, 300), [Row(line, box, 1) for line, box in enumerate(boxes)])
    part = crop_annotation(record, (100, 50, 200, 150))
    assert part.boxes.tolist() == [[10, 10, 30, 30], [0, 10, 15, 30], [0, 10, 5, 30]]
    assert part.ignored.tolist() == [False, False, True]


@pytest.mark.parametrize("cache_gib", [0, 1])
def test_training_tiles_hold_their_pixels(synthetic, tmp_path, cache_gib):
    options = {"tile": 256, "image_size": 256, "train_dataloader.dataset.cache_gib": cache_gib}
    runner = quick_runner(synthetic, tmp_path, options)
    dataset = runner.train_dataloader.dataset
    assert (len(dataset), len(runner.val_dataloader.dataset), len(runner.test_dataloader.dataset)) == (50, 15, 3)
    image = read_image(dataset.split.records[0].path)
    assert np.array_equal(dataset[4]["image"], image[131:, 128:])
    assert np.array_equal(dataset[1]["image"], image[:157, :256])


def test_weights_hold_the_scale_of_training(synthetic, finished_run, tmp_path):
    assert read_checkpoint(finished_run / "best.safetensors")["meta"]["shrink"] == 384 / 64
    command("train", "yolo11", "--data", synthetic, "--size", 64, "--tile", 256, "--epochs", 1, "--work-dir", tmp_path)
    assert read_checkpoint(tmp_path / "best.safetensors")["meta"]["shrink"] == 256 / 64
    # The median object is a car of about 24 px, or a smaller thing.
    assert 13 * 64 / 256 < read_checkpoint(tmp_path / "best.safetensors")["meta"]["object_size"] < 32 * 64 / 256
