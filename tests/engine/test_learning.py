"""MSG-YOLO, from scratch, learns what it is shown."""

import numpy as np
from PIL import Image

from mmdrone.datasets.visdrone import VisDrone
from mmdrone.structures.boxes import to_xywh
from support import quick_runner, write_visdrone


def overfit(root, scenes, size, epochs):
    """Train and test on the same (image, xywh boxes, labels) scenes, and return the official AP50."""
    for split in ("train", "val"):
        for name, (image, boxes, labels) in enumerate(scenes):
            text = "".join(f"{x},{y},{w},{h},1,{label + 1},0,0\n" for (x, y, w, h), label in zip(boxes, labels))
            folder = write_visdrone(root, {name: text}, split)
            image.save(folder / f"images/{name}.jpg", quality=98, subsampling=0)
    options = {
        "image_size": size,
        "train_cfg": dict(max_epochs=epochs, val_interval=epochs),
        "train_dataloader.batch_size": len(scenes),
        "default_hooks.schedule.nominal_batch": len(scenes),
        "default_hooks.checkpoint": None,
        "model.data_preprocessor.augment": dict(mosaic=False, zoom=0, shift=0, flip=0, hue=0, saturation=0, value=0),
    }
    runner = quick_runner(root, root / "run", options, "msg_yolo")
    runner.train()
    return runner.test()["visdrone/AP50"]


def test_overfits_real_crops(real_val, tmp_path):
    crops = []
    for record in VisDrone(real_val).read("val").records[::23]:
        objects = record.take(~record.ignored)
        corners = (objects.boxes[:, :2] - 64).clip(0, np.array(record.shape[::-1]) - 256)
        shifted = objects.boxes - np.tile(corners, 2)[:, None]
        whole = ((shifted >= 0) & (shifted <= 256)).all(2)
        fullest = whole.sum(1).argmax()
        image = Image.open(record.path).crop((*corners[fullest], *corners[fullest] + 256))
        crops.append((image, to_xywh(shifted[fullest, whole[fullest]]), objects.labels[whole[fullest]]))
    assert overfit(tmp_path, crops, size=128, epochs=250) > 80


def test_learns_objects_of_three_to_six_pixels(tmp_path):
    random, scenes = np.random.default_rng(0), []
    for _ in range(4):
        corners = np.array([(x, y) for x in (6, 26, 46) for y in (6, 26, 46)]) + random.integers(8, size=(9, 2))
        boxes = np.hstack([corners, random.integers(3, 7, (9, 2))])
        image = Image.new("RGB", (64, 64), (90, 100, 80))
        for x, y, width, height in boxes.tolist():
            image.paste((250, 240, 60), (x, y, x + width, y + height))
        scenes.append((image, boxes, [0] * 9))
    assert overfit(tmp_path, scenes, size=64, epochs=200) > 80
