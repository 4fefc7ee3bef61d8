"""Rank configs on flights held out of the training images, so that the validation images play no part.

Every config trains from scratch for the same time. Short runs show how fast a design starts, not where it ends.
"""

import argparse
import json
import tempfile
import zlib
from pathlib import Path

import numpy as np
from reading import write_visdrone
from tabulate import tabulate

from mmdrone.datasets.layouts import open_dataset
from mmdrone.engine.config import load_config
from mmdrone.engine.launch import build_runner
from mmdrone.structures.annotations import ImageAnnotation


def is_held_out(record: ImageAnnotation) -> bool:
    """A quarter of the flights. A VisDrone name starts with the number of its flight."""
    return zlib.crc32(record.path.stem.partition("_")[0].encode()) % 4 == 0


def run(config: str, scenes: Path, work_dir: Path, minutes: float, seed: int) -> list[float]:
    """Return the last epoch's AP50 and AP."""
    options = {"data_root": str(scenes), "load_from": None, "randomness.seed": seed, "train_cfg.minutes": minutes}
    build_runner(load_config(config, options), work_dir).train()
    last = json.loads((work_dir / "history.json").read_text())[-1]
    return [last["visdrone/AP50"], last["visdrone/AP"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a VisDrone folder")
    parser.add_argument("configs", nargs="+")
    parser.add_argument("--minutes", type=float, default=3, help="for each run")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    args = parser.parse_args()
    table, records = [], open_dataset(args.data).read_whole("train").records
    with tempfile.TemporaryDirectory() as scratch:
        write_visdrone(scenes := Path(scratch, "scenes"), [record for record in records if not is_held_out(record)])
        write_visdrone(scenes, list(filter(is_held_out, records))[::2], "val")
        for number, config in enumerate(args.configs):
            runs = [run(config, scenes, Path(scratch, f"{number}_{seed}"), args.minutes, seed) for seed in args.seeds]
            table.append([Path(config).stem, *np.mean(runs, 0), " ".join(f"{ap50:.1f}" for ap50, _ in runs)])
    print(tabulate(table, ["config", "AP50", "AP", "AP50 by seed"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
