import colorsys

import cv2
import numpy as np
import pytest
import torch

from mmdrone.data.augment.batch_augment import BatchAugment, ImagePool
from mmdrone.data.augment.color import jitter_hsv
from mmdrone.data.augment.mosaic import MosaicLayout, render
from mmdrone.models.utils.targets import IGNORE

CPU = torch.device("cpu")
SIZE = 64
NO_COLOR = dict(hue=0, saturation=0, value=0)


def test_colour_jitter_equals_colorsys():
    images = torch.rand(3, 3, 1, 50)
    images[..., :3] = torch.tensor([0, 0.5, 1])  # greys have no hue
    changes = torch.tensor([[0.015, 1.7, 1.4], [-0.015, 0.3, 0.6], [0.4, 1, 1]])
    for image, (shift, saturation, value), result in zip(images, changes.tolist(), jitter_hsv(images, changes)):
        for before, after in zip(image[:, 0].T.tolist(), result[:, 0].T.tolist()):
            h, s, v = colorsys.rgb_to_hsv(*before)
            wanted = colorsys.hsv_to_rgb((h + shift) % 1, min(s * saturation, 1), min(v * value, 1))
            assert after == pytest.approx(wanted, abs=1e-5)


@pytest.mark.parametrize(
    ("meeting", "zoom", "center"), [((64, 64), 1, (32, 32)), ((33, 95), 0.5, (26, 38)), ((80, 50), -1.37, (30.3, 35.1))]
)
def test_mosaic_equals_a_canvas_warped_by_opencv(meeting, zoom, center):
    random = np.random.default_rng(0)
    tiles = [
        random.integers(256, size=(*shape, 3), dtype=np.uint8) for shape in ((36, 64), (64, 41), (64, 64), (9, 64))
    ]
    x, y = (SIZE + value for value in meeting)
    roomy = np.full((4 * SIZE, 4 * SIZE, 3), 114, np.float32)
    for number, tile in enumerate(tiles):
        top, left = y - tile.shape[0] * (number < 2), x - tile.shape[1] * (number % 2 == 0)
        roomy[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    zooms = np.array([zoom, abs(zoom)])
    offset = center - zooms * (SIZE - 0.5) - 0.5  # OpenCV puts pixel centres on whole numbers
    warp = np.column_stack([np.diag(zooms), offset])
    wanted = cv2.warpAffine(roomy[SIZE:-SIZE, SIZE:-SIZE], warp, (SIZE, SIZE), borderValue=(114,) * 3)

    pool = ImagePool(4, SIZE, CPU)
    slots = pool.add(tiles, [None] * 4, [None] * 4)
    placed = torch.from_numpy(1 + slots * pool.area).view(1, 2, 2), torch.from_numpy(pool.sizes).view(1, 2, 2, 2)
    layout = MosaicLayout(
        *placed, torch.tensor([meeting]), torch.from_numpy(zooms[None]).float(), torch.tensor([center])
    )
    found = render(pool.pixels, layout, SIZE)[0, :3].permute(1, 2, 0).numpy()
    np.testing.assert_allclose(found, wanted, atol=8)  # OpenCV 4 samples at 1/32 of a pixel


def batch_of(boxes, labels, count=6):
    """Black images whose objects are red and whose regions are blue."""
    image = np.zeros((48, SIZE, 3), np.uint8)
    for (left, top, right, bottom), label in zip(boxes, labels):
        image[top:bottom, left:right, 0 if label == IGNORE else 2] = 255
    return dict(image=[image] * count, boxes=[np.array(boxes, float)] * count, labels=[np.array(labels)] * count)


@pytest.mark.parametrize("mosaic", [True, False])
def test_boxes_and_regions_follow_their_pixels(mosaic):
    augment = BatchAugment(SIZE, mosaic=mosaic, min_side=0, min_visible=0, max_aspect=1e9, **NO_COLOR)
    batch = batch_of([(5, 8, 21, 20), (30, 25, 58, 44)], [3, IGNORE])
    centers = torch.arange(SIZE) + 0.5
    for _ in range(12):
        images, targets = augment(batch, CPU)
        for number, image in enumerate(images):
            for label, channel in ((3, 0), (IGNORE, 2)):
                boxes = targets.boxes[(targets.images == number) & (targets.labels == label)][:, :, None, None]

                def within(margin, boxes=boxes):
                    across = (centers > boxes[:, 0] - margin) & (centers < boxes[:, 2] + margin)
                    down = (centers[:, None] > boxes[:, 1] - margin) & (centers[:, None] < boxes[:, 3] + margin)
                    return (across & down).any(0)

                painted = image[channel] - image[1]
                assert (painted[within(-0.8)] > 0.99).all()
                assert (painted[~within(0.3)] < 0.5).all()


def test_without_mosaic_the_image_is_centred_on_grey():
    augment = BatchAugment(SIZE, zoom=0, shift=0, flip=0, **NO_COLOR)
    augment.mosaic_now = False
    images, targets = augment(batch_of([(5, 8, 21, 20)], [3], count=1), CPU)
    assert targets.boxes.tolist() == [[5, 16, 21, 28]]
    assert (images[0, :, 7:9, 0].T * 255).round().tolist() == [[114] * 3, [0] * 3]


def test_an_object_too_small_to_learn_becomes_a_region():
    augment = BatchAugment(SIZE, mosaic=False, zoom=0, shift=0)
    _, targets = augment(batch_of([(10, 10, 12, 20), (20, 10, 23, 20)], [1, 2], count=1), CPU)
    assert targets.labels.tolist() == [IGNORE, 2]


def test_each_epoch_draws_afresh_but_repeatably():
    augment, batch = BatchAugment(SIZE), batch_of([(5, 8, 21, 20)], [3])

    def epoch(number):
        augment.start_epoch([0, number])
        return torch.cat([augment(batch, CPU)[0] for _ in range(2)])

    first, second, first_again = epoch(0), epoch(1), epoch(0)
    assert torch.equal(first, first_again)
    assert not torch.equal(first, second)
