"""HazyDet, as downloaded: synthetic haze, and real fog in two packings."""

from collections.abc import Sequence
from pathlib import Path

from mmdrone.datasets.coco import Coco, CocoSplit
from mmdrone.errors import UserError
from mmdrone.io.folders import by_stem, child
from mmdrone.structures.annotations import Split

CLASSES = ("car", "truck", "bus")
NOTES = {
    "real-train": "real fog, the training part",
    "real-test": "real fog, the test part",
    "rddts": "real fog, whole: it appears to include real-train, so do not score weights trained on that",
}


class HazyDet(Coco):
    layout = "HazyDet"
    expected = "train/hazy_images/ with train/train_coco.json and so on, real_world/ or RDDTS/"

    def find_splits(self) -> dict[str, CocoSplit]:
        root = child(self.root, "HazyDet") or self.root
        real = child(root, "real_world") or root
        hazy = {name: child(root, name) for name in ("train", "val", "test", "rddts")}
        if root.resolve().name.lower() == "rddts":
            hazy["rddts"] = root
        found = {
            name: (_only_json(folder, name), child(folder, "hazy_images", "hazy images"))
            for name, folder in hazy.items()
        }
        found |= {f"real-{name}": (child(real, f"{name}_real.json"), child(real, name)) for name in ("train", "test")}
        splits = {name: CocoSplit(labels, images) for name, (labels, images) in found.items() if labels and images}
        if "real-train" in splits and "train" not in splits:
            splits["train"] = splits.pop("real-train")
        return splits

    def find_classes(self) -> Sequence[str]:
        return CLASSES

    def class_named(self, name: str, origin: Path) -> str:
        if name.lower() not in CLASSES:
            raise UserError(f"{origin} has the class {name!r}, but HazyDet's are {', '.join(CLASSES)}")
        return name.lower()

    def read_split(self, split: Split, location: CocoSplit) -> None:
        is_real_train = location.annotations.name.lower() == "train_real.json"
        split.notes.append(NOTES.get("real-train" if is_real_train else split.name, "synthetic haze"))
        super().read_split(split, location)


def _only_json(folder: Path | None, split: str) -> Path | None:
    files = list(by_stem(folder, {".json"}).values())
    return child(folder, f"{split}_coco.json") or (files[0] if len(files) == 1 else None)
