import colorsys

import numpy as np
import pytest
import torch

from mmdrone.data.augment.batch_augment import BatchAugment
from mmdrone.data.augment.clutter import add_shadows, add_stones
from mmdrone.data.augment.color import color_matrix
from mmdrone.models.utils.targets import IGNORE

CPU = torch.device("cpu")
WINDOW = 32
NO_COLOR = dict(hue=0, saturation=0, value=0)
ALWAYS = dict(focus=1, turn=0, single=0, close_up=0)


def batch_of(boxes, labels, weights, count=8):
    """Black images, much larger than a window. Class 0 is red, class 1 green, and regions are blue."""
    image = np.zeros((200, 300, 3), np.uint8)
    for (left, top, right, bottom), label in zip(boxes, labels):
        image[top:bottom, left:right, 0 if label == IGNORE else 2 - label] = 255
    one = dict(image=image, boxes=np.array(boxes, float).reshape(-1, 4), labels=np.array(labels, int), window=WINDOW)
    return {key: [value] * count for key, value in dict(one, box_weights=np.array(weights, float)).items()}


@pytest.mark.parametrize("windows", [{}, dict(turn=1), dict(single=1), dict(close_up=1)])
def test_the_boxes_cover_exactly_the_pixels_of_their_objects(windows):
    batch = batch_of([(100, 80, 118, 90), (122, 84, 128, 100), (2, 190, 12, 200)], [0, 1, 0], [1, 1, 1])
    augment = BatchAugment(300, min_side=0, min_visible=0, max_aspect=1e9, windows=ALWAYS | windows, **NO_COLOR)
    centers = torch.arange(2 * WINDOW) + 0.5
    for _ in range(20):
        images, targets = augment(batch, CPU)
        assert images.shape == (2, 3, 2 * WINDOW, 2 * WINDOW)
        for number, image in enumerate(images):
            boxes, labels, *_ = targets.of_images(slice(number, number + 1))
            for label in (0, 1):
                left, top, right, bottom = boxes[labels == label].T[..., None, None]
                depth = (centers - left).minimum(right - centers).minimum(centers[:, None] - top)
                depth = torch.cat([depth.minimum(bottom - centers[:, None]), torch.full((1, *image.shape[1:]), -9)])
                colored = image[label] - image[2] > 0.25
                assert colored[depth.amax(0) > 1].all() and not colored[depth.amax(0) < -1.1].any()
            assert len(boxes) >= (1 if "single" in windows else 4)


def test_without_zoom_a_window_has_the_images_scale_and_objects_are_chosen_by_weight():
    batch = batch_of([(20, 20, 30, 26), (200, 100, 210, 106)], [0, 1], [1, 3], count=2000)
    _, targets = BatchAugment(300, zoom=0, shift=0, windows=ALWAYS)(batch, CPU)
    np.testing.assert_allclose(targets.boxes[:, 2:] - targets.boxes[:, :2], [(10, 6)] * 2000, atol=1e-4)
    assert targets.labels.float().mean() == pytest.approx(0.75, abs=0.03)


def test_an_object_larger_than_the_window_is_shown_whole():
    _, targets = BatchAugment(300, shift=0, windows=ALWAYS)(batch_of([(50, 50, 250, 150)], [0], [1]), CPU)
    np.testing.assert_allclose(targets.boxes[:, 2:] - targets.boxes[:, :2], [(32, 16)] * 8, atol=1e-4)
    assert targets.labels.tolist() == [0] * 8


def test_an_object_that_is_mostly_outside_its_window_is_ignored():
    batch = batch_of([(100, 100, 104, 104), (105, 90, 290, 110)], [0, 1], [1, 0], count=40)
    _, targets = BatchAugment(300, zoom=0, shift=0, min_visible=0.3, windows=ALWAYS)(batch, CPU)
    assert set(targets.labels.tolist()) == {0, IGNORE}


def test_images_without_objects_and_a_batch_of_five_give_full_inputs():
    images, targets = BatchAugment(300, **NO_COLOR)(batch_of([], [], [], count=5), CPU)
    assert len(images) == 2 and not images.any() and not len(targets.boxes)


def test_the_colour_matrix_is_close_to_colorsys_for_small_changes():
    for rgb in [(0.6, 0.5, 0.4), (0.3, 0.45, 0.5), (0.5, 0.5, 0.5)]:
        hue, saturation, value = colorsys.rgb_to_hsv(*rgb)
        wanted = colorsys.hsv_to_rgb(hue + 0.015, saturation * 1.1, value * 1.2)
        found = (color_matrix(0.015, 1.1, 1.2) @ rgb[::-1])[::-1]
        assert found == pytest.approx(wanted, abs=0.03)  # it keeps the luma where HSV keeps the largest channel
    assert color_matrix(1 / 3, 1, 1) @ (0, 0, 1) == pytest.approx((0, 1, 0))  # red turns green


def test_stones_leave_the_objects_alone_and_shadows_only_darken():
    random, gray = np.random.default_rng(0), np.full((128, 128, 3), 100, np.uint8)
    stony, shaded = gray.copy(), gray.copy()
    for _ in range(20):
        add_stones(stony, np.array([[30.0, 30, 90, 90]]), random)
    add_shadows(shaded, random)
    assert (stony[40:80, 40:80] == 100).all() and (stony != 100).mean() > 0.1
    assert shaded.max() <= 100 and shaded.min() < 70


def test_a_share_of_the_windows_is_seen_from_farther_away():
    batch = batch_of([(100, 100, 110, 106)], [0], [1], count=2000)
    _, targets = BatchAugment(300, zoom=0, shift=0, windows=ALWAYS | dict(far=0.25))(batch, CPU)
    widths, counts = (targets.boxes[:, 2] - targets.boxes[:, 0]).round().unique(return_counts=True)
    assert widths.tolist() == [6, 10] and counts[0] / 2000 == pytest.approx(0.25, abs=0.03)
