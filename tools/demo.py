"""Train MSG-YOLO briefly through mim, test it, and draw its detections."""

import argparse
import itertools
import os
import shlex
import subprocess
import sys
from pathlib import Path

from mmdrone.datasets.layouts import open_dataset
from mmdrone.datasets.synthetic import generate_dataset
from mmdrone.errors import without_traceback

CHECKOUT = Path(__file__).parent.parent
# Minutes on two cores. Real objects are smaller than drawn ones, and need more pixels.
DRAWN_SIZE, DRAWN_EPOCHS = 192, 16
REAL_SIZE, REAL_IMAGES, REAL_IMAGE_STEPS = 320, 500, 4000


def run(*command: object) -> None:
    words = list(map(str, command))
    print(f"\n$ {shlex.join([Path(words[0]).name, *words[1:]])}", flush=True)
    if status := subprocess.call(words):
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", help="a data set (default: draw a small set)")
    data = parser.parse_args().data

    names = (Path("work_dirs", f"demo{number if number > 1 else ''}") for number in itertools.count(1))
    work_dir = next(name for name in names if not name.exists())
    if data:
        images = min(len(open_dataset(data).read("train").records), REAL_IMAGES)
        size, epochs = REAL_SIZE, min(REAL_IMAGE_STEPS // images, 100)
        print(f"A short run on {images} training images at {size} px. For full training, see docs/train.md.")
    else:
        data, images, size, epochs = work_dir / "drawn_data", 160, DRAWN_SIZE, DRAWN_EPOCHS
        generate_dataset(data, train=images)
        print(f"No DATA given: the images in {data} are drawn, and their scores say nothing about real ones.")

    config = os.path.relpath(CHECKOUT / "configs/msg_yolo.py")
    shared = [f"data_root={data}", f"image_size={size}"]
    short_run = [
        f"train_cfg.max_epochs={epochs}",
        f"train_cfg.val_interval={epochs // 4}",
        f"train_dataloader.dataset.indices={images}",
        "train_dataloader.batch_size=8",
        "default_hooks.schedule.nominal_batch=8",
    ]
    mim, test = Path(sys.executable).with_name("mim"), os.path.relpath(CHECKOUT / "tools/test.py")
    run(mim, "train", "mmyolo", config, "--work-dir", work_dir, "--cfg-options", *shared, *short_run)
    outputs = ["--work-dir", work_dir, "--show-dir", work_dir / "pictures", "--json", work_dir / "scores.json"]
    run(sys.executable, test, config, work_dir / "best.safetensors", *outputs, "--cfg-options", *shared)
    print(f"\nTry it on any photo:\n  {mim.with_name('mmdrone')} predict {work_dir}/best.safetensors PHOTO --out out")


if __name__ == "__main__":
    with without_traceback():
        main()
