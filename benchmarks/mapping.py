"""Time `map` on an orthomosaic beside supervision's InferenceSlicer over Ultralytics, and on a very large one.

The first argument is a real orthomosaic at 0.1 m, which these rasters repeat. GNU time must be installed.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import rasterio
import supervision as sv
import torch
from peer import parser_for, write_both
from tabulate import tabulate
from ultralytics import YOLO

from mmdrone import Detector, map_objects

TILE, OVERLAP = 640, 128


def repeat_raster(source: Path, path: Path, across: int, every: int = 1) -> None:
    """Write `across` x `across` copies, or only every so many of them."""
    with rasterio.open(source) as raster:
        pixels, (height, width), profile = raster.read([1, 2, 3]), raster.shape, raster.profile
    layout = dict(
        tiled=True, blockxsize=512, blockysize=512, compress="jpeg", photometric="ycbcr", sparse_ok=True, bigtiff="yes"
    )
    with rasterio.open(
        path, "w", **dict(profile, count=3, height=across * height, width=across * width, **layout)
    ) as raster:
        for number in range(0, across**2, every):
            raster.write(
                pixels,
                window=rasterio.windows.Window(number % across * width, number // across * height, width, height),
            )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--across", type=int, default=3, help="copies in each direction, beside the peer")
    parser.add_argument("--large", type=int, nargs="*", default=[], help="likewise, for our command alone")
    parser.add_argument("--every", type=int, default=1, help="of a large raster's copies, write only every Nth")
    args = parser.parse_args()
    table, threads = [], torch.get_num_threads()
    with tempfile.TemporaryDirectory() as scratch:
        for across in args.large:
            repeat_raster(Path(args.data), path := Path(scratch, f"{across}.tif"), across, args.every)
            started = time.perf_counter()
            command = [
                "time",
                "-f",
                "%M",
                Path(sys.executable).with_name("mmdrone"),
                "map",
                "drone_yolo",
                path,
                "--out",
                path.with_suffix(""),
            ]
            peak = int(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()[-1]) / 2**20  # type: ignore[arg-type]
            with rasterio.open(path) as raster:
                gigapixels = raster.width * raster.height / 1e9
            print(f"{gigapixels:.2f} gigapixels: {time.perf_counter() - started:.0f} s, {peak:.2f} GiB", flush=True)

        ours, theirs = write_both(args.state_dict, Path(scratch))
        repeat_raster(Path(args.data), path := Path(scratch, "small.tif"), args.across)
        detector, model = Detector(ours), YOLO(theirs)
        model(blank := np.zeros((TILE, TILE, 3), np.uint8), verbose=False)  # both warm up
        list(detector.predict([blank] * 8))
        torch.set_num_threads(threads)  # left alone, it keeps one core free
        slicer = sv.InferenceSlicer(
            lambda tile: sv.Detections.from_ultralytics(model(tile, verbose=False)[0]), TILE, OVERLAP
        )

        def with_peer() -> int:
            with rasterio.open(path) as raster:
                return len(slicer(np.ascontiguousarray(raster.read([3, 2, 1]).transpose(1, 2, 0))))

        # 0.1 m keeps the raster's own pixels, and so gives both the same tiles.
        for name, run in dict(
            mmdrone=lambda: len(map_objects(detector, path, gsd=0.1).objects), peer=with_peer
        ).items():
            started, count = time.perf_counter(), run()
            table.append([name, time.perf_counter() - started, count])
    print(tabulate(table, ["", "seconds", "objects"], floatfmt=".1f"))


if __name__ == "__main__":
    main()
