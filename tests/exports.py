"""One small data set, written as each tool exports it."""

import json
from pathlib import Path

import h5py
import numpy as np
from PIL import Image

WIDTH, HEIGHT = 200, 100
CLASSES = ("car", "Fußgänger 人", "no")
# Each image's objects: class and x1, y1, x2, y2.
SCENES = {
    "train": {
        "a one": [(0, (20, 10, 60, 50)), (2, (100, 25, 150, 75))],
        "b.v2": [(1, (0, 0, 50, 100))],
        "leer ü": [],
    },
    "val": {"a one": [(1, (150, 50, 200, 100)), (0, (10, 10, 30, 40))], "d": [(2, (50, 25, 100, 50))]},
}
EVERYTHING = {f"{split} {name}": objects for split, images in SCENES.items() for name, objects in images.items()}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is Image:
        Image.new("RGB", (WIDTH, HEIGHT), (90, 100, 80)).save(path, "JPEG")
    else:
        path.write_bytes((content if isinstance(content, str) else json.dumps(content, indent=1)).encode())
    return path


def yolo_rows(objects, extra=""):
    return "".join(
        f"{label} {(x1 + x2) / 2 / WIDTH} {(y1 + y2) / 2 / HEIGHT} {(x2 - x1) / WIDTH} {(y2 - y1) / HEIGHT}{extra}\n"
        for label, (x1, y1, x2, y2) in objects
    )


def write_yolo(images, labels, scenes, suffix=".jpg", extra=""):
    for name, objects in scenes.items():
        write(images / f"{name}{suffix}", Image)
        if objects:
            write(labels / f"{name}.txt", yolo_rows(objects, extra))


def write_coco(path, images, scenes, ids, prefix="", sizes=True, categories=(), classes=CLASSES):
    rows = [(image, *row) for image, objects in enumerate(scenes.values()) for row in objects]
    size = dict(width=WIDTH, height=HEIGHT) if sizes else dict(width=None, height=None)
    named = [dict(id=ids[label], name=name, supercategory="things") for label, name in enumerate(classes)]
    content = dict(
        images=[dict(id=image, file_name=f"{prefix}{name}.jpg", **size) for image, name in enumerate(scenes)],
        categories=[*categories, *reversed(named)],
        annotations=[
            dict(id=number, image_id=image, category_id=ids[label], bbox=[x1, y1, x2 - x1, y2 - y1])
            for number, (image, label, (x1, y1, x2, y2)) in enumerate(rows)
        ],
    )
    for name in scenes:
        write(images / f"{name}.jpg", Image)
    return write(path, content)


NAME_MAP = "names:\n" + "".join(f"  {number}: {name}\n" for number, name in reversed(list(enumerate(CLASSES))))


def ultralytics(root):
    for split, scenes in SCENES.items():
        write_yolo(root / "images" / split / "flight 1", root / "labels" / split / "flight 1", scenes, ".JPG")
    write(
        root / "mine.yaml", f"path: /home/other/set\ntrain: images/train\nvalidation: [images/val]\ntest:\n{NAME_MAP}"
    )


def roboflow_yolo(root):
    for split, folder in (("train", "train"), ("val", "valid")):
        write_yolo(root / folder / "images", root / folder / "labels", SCENES[split])
    splits = "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n"
    write(root / "data.yaml", f"{splits}nc: 3\nnames: {list(CLASSES)}\n")


def cvat_ultralytics(root):
    write_yolo(root / "images/Train", root / "labels/Train", EVERYTHING, extra=" 17")
    write(root / "Train.txt", "".join(f"data/images/Train/{name}.jpg\n" for name in EVERYTHING))
    write(root / "data.yaml", f"Train: Train.txt\npath: .\n{NAME_MAP}")


def cvat_darknet(root):
    for split, scenes in SCENES.items():
        write_yolo(root / f"obj_{split}_data", root / f"obj_{split}_data", scenes)
        write(root / f"{split}.txt", "".join(f"data/obj_{split}_data/{name}.jpg\n" for name in scenes))
    write(root / "obj.names", "\n".join(CLASSES))
    write(root / "obj.data", "classes = 3\ntrain = data/train.txt\nvalid = data/val.txt\nnames = data/obj.names\n")


def label_studio_yolo(root):
    write_yolo(root / "images", root / "labels", EVERYTHING)
    write(root / "classes.txt", "\n".join(CLASSES) + "\n")
    write(root / "notes.json", dict(categories=[dict(id=number, name=name) for number, name in enumerate(CLASSES)]))


def roboflow_coco(root):
    parent = [dict(id=0, name="things", supercategory="none")]
    for split, folder, ids in (("train", "train", (1, 2, 3)), ("val", "valid", (3, 1, 2))):
        write_coco(root / folder / "_annotations.coco.json", root / folder, SCENES[split], ids, categories=parent)


def cvat_coco(root):
    for split, subset in (("train", "Train"), ("val", "Validation")):
        write_coco(root / f"annotations/instances_{subset}.json", root / "images" / subset, SCENES[split], (1, 5, 9))


def official_coco(root):
    for split, scenes in SCENES.items():
        write_coco(root / f"annotations/instances_{split}2017.json", root / f"{split}2017", scenes, ("1", "2", "10"))


def label_studio_coco(root):
    write_coco(root / "result.json", root / "images", EVERYTHING, (0, 1, 2), prefix="C:\\upload\\7\\", sizes=False)


WITH_SPLITS = [ultralytics, roboflow_yolo, cvat_darknet, roboflow_coco, cvat_coco, official_coco]
WITHOUT_SPLITS = [cvat_ultralytics, label_studio_yolo, label_studio_coco]


def hazydet(root):
    for folder, labels, images, split in (
        ("train", "train_coco.json", "hazy_images", "train"),
        ("val", "val_coco.json", "hazy images", "val"),
        ("test", "test_coco.json", "hazy_images", "val"),
        ("RDDTS", "whatever.json", "hazy_images", "train"),
        ("real_world", "train_real.json", "train", "train"),
        ("real_world", "test_real.json", "test", "val"),
    ):
        names = ("Car", "Truck", "Bus")
        write_coco(root / folder / labels, root / folder / images, SCENES[split], (2, 0, 1), classes=names)
    write(root / "train/clean images/a one.jpg", Image)


def widerperson(root, images, split="val"):
    """`images` maps each id to its rows, joined by semicolons, and to the rows of its three subsets."""
    write(root / f"{split}.txt", "\n".join(images))
    for image, (rows, _) in images.items():
        write(root / f"Images/{image}.jpg", Image)
        if split != "test":
            write(root / f"Annotations/{image}.jpg.txt", counted(rows))
    if split == "val":
        Path(root, "Evaluation").mkdir(exist_ok=True)
        columns = {"file_list": [list(map(ord, image)) for image in images]}
        for place, subset in enumerate(("easy", "medium", "hard")):
            columns[f"{subset}_gt_list"] = [subsets[place] for _, subsets in images.values()]
        with h5py.File(root / "Evaluation/widerperson_val_info.mat", "w") as file:
            for name, cells in columns.items():
                entries = [
                    file.create_dataset(f"refs/{name}{n}", data=[cell or [1, 0]]) for n, cell in enumerate(cells)
                ]
                for entry, cell in zip(entries, cells):
                    if not cell:
                        entry.attrs["MATLAB_empty"] = 1
                file[name] = np.array([[entry.ref for entry in entries]], dtype=h5py.ref_dtype)


def counted(rows):
    rows = [row.strip() for row in rows.split(";") if row]
    return "\n".join([str(len(rows)), *rows]) + "\n"
