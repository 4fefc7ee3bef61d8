"""Our data sets and transforms among mmdet's and mmyolo's."""

import cv2
import numpy as np
import pytest
from mmyolo.registry import DATASETS

from support import write_visdrone

BOXES = [(20, 30, 40, 20), (110, 70, 24, 36)]
LOAD, FIT, PACK = dict(type="LoadImage"), dict(type="FitImage", image_size=128), dict(type="PackForTraining")
STOCK_LOAD = [dict(type="LoadImageFromFile"), dict(type="LoadAnnotations")]


@pytest.fixture(scope="module")
def squares(tmp_path_factory):
    """Black images whose objects are white: a car, a van, and an ignored region that is not painted."""
    root = tmp_path_factory.mktemp("squares")
    text = "20,30,40,20,1,4,0,0\n110,70,24,36,1,5,0,0\n150,5,30,20,0,0,0,0\n"
    folder = write_visdrone(root, dict.fromkeys("abc", text), "train", (192, 128))
    write_visdrone(root, dict(d=text), "val", (192, 128))
    image = np.zeros((128, 192, 3), np.uint8)
    for left, top, width, height in BOXES:
        image[top : top + height, left : left + width] = 255
    for path in folder.glob("images/*"):
        cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, 100])
    return root


def dataset_of(root, pipeline, **settings):
    return DATASETS.build(dict(type="VisDroneDataset", data_root=root, pipeline=pipeline, **settings))


def test_samples_are_mmdets(squares):
    dataset = dataset_of(squares, None)
    info = dataset.get_data_info(0)
    assert (info["height"], info["width"], dataset.get_cat_ids(0)) == (128, 192, [3, 4])
    assert info["instances"] == [
        dict(bbox=[20, 30, 60, 50], bbox_label=3, ignore_flag=0),
        dict(bbox=[110, 70, 134, 106], bbox_label=4, ignore_flag=0),
        dict(bbox=[150, 5, 180, 25], bbox_label=0, ignore_flag=1),
    ]
    assert len(list(dataset)) == 3


@pytest.mark.parametrize("before_fit", [False, True])
@pytest.mark.parametrize(
    "transform",
    [
        dict(type="mmdet.RandomFlip", prob=1.0, direction="vertical"),
        dict(type="mmdet.RandomFlip", prob=1.0, direction="diagonal"),
        dict(type="mmdet.Resize", scale=(96, 120)),
        dict(type="mmdet.RandomCrop", crop_size=(110, 80), allow_negative_crop=True),
        dict(type="mmdet.RandomShift", prob=1.0, max_shift_px=12),
        dict(type="mmdet.Expand", ratio_range=(1.5, 1.5), prob=1),
        dict(type="mmdet.MinIoURandomCrop", min_crop_size=0.7),
        dict(type="mmdet.Rotate", level=10, min_mag=90.0, max_mag=90.0, img_border_value=0),
        dict(type="mmdet.TranslateX", level=10, img_border_value=0),
        dict(type="mmdet.PhotoMetricDistortion", brightness_delta=5, contrast_range=(0.99, 1.01)),
        dict(type="LetterResize", scale=(160, 160), pad_val=dict(img=0)),
        dict(type="YOLOv5RandomAffine", max_rotate_degree=0, max_shear_degree=0, border_val=(0, 0, 0)),
        dict(type="Mosaic", img_scale=(128, 128), pad_val=0, pre_transform=[LOAD, FIT]),
        dict(type="Mosaic", img_scale=(128, 128), pad_val=0, pre_transform=STOCK_LOAD),
    ],
    ids=lambda transform: transform["type"],
)
def test_boxes_stay_on_their_objects(squares, transform, before_fit):
    np.random.seed(0)
    dataset = dataset_of(squares, [LOAD, *([transform, FIT] if before_fit else [FIT, transform]), PACK])
    for sample in [*dataset, *dataset]:  # the second time from the cache
        white, boxed = sample["image"].min(2) > 128, np.zeros(sample["image"].shape[:2], bool)
        for left, top, right, bottom in sample["boxes"][sample["labels"] >= 0].round().astype(int).clip(0):
            boxed[top:bottom, left:right] = True
        assert (white & boxed).sum() > 0.75 * boxed.sum() > 0
        assert (white & boxed).sum() > 0.5 * white.sum()  # crops drop the boxes of slivers


def test_mixup_adds_another_images_boxes_and_leaves_the_cache_alone(squares):
    flipped = [LOAD, FIT, dict(type="mmdet.RandomFlip", prob=1.0)]
    dataset = dataset_of(
        squares,
        [
            LOAD,
            FIT,
            dict(type="YOLOv5MixUp", pre_transform=flipped),
            dict(type="mmdet.CutOut", n_holes=1, cutout_shape=(9, 9), fill_in=(0, 99, 0)),
            PACK,
        ],
    )
    sample = dataset[0]
    np.testing.assert_allclose(sample["boxes"][sample["labels"] == 3, 0], [20 * 2 / 3, 128 - 60 * 2 / 3], atol=1e-4)
    assert not (dataset.cache.get(0, None)[..., 1] == 99).all(0).any() and sample["image"].shape == (86, 128, 3)


def test_the_usual_pipeline_gives_every_label(squares):
    usual = [*STOCK_LOAD, dict(type="mmdet.Resize", scale=(96, 64)), dict(type="mmdet.PackDetInputs")]
    truth = dataset_of(squares, usual)[0]["data_samples"].gt_instances
    assert (truth.bboxes.tensor.tolist(), truth.labels.tolist()) == ([[10, 15, 30, 25], [55, 35, 67, 53]], [3, 4])
