"""Time prediction with these weights on this machine, from the frame or file to the boxes."""

import argparse
from itertools import islice
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.io.files import write_json

SAMPLES = 8
TITLES = dict(
    frame_ms="One decoded frame",
    folder_ms="A folder of JPEGs",
    mixed_folder_ms="A folder of mixed sizes",
    tiled_4k_ms="A 4K frame, in tiles of {tile} px",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_weights(parser)
    parser.add_argument("source", nargs="?", type=Path, help="your images or video (default: drawn 1360 x 765 scenes)")
    arguments.add_size(parser)
    arguments.add_tile(parser, "the side of the 4K frame's tiles (default: as in prediction, or the input size)")
    arguments.add_device(parser)
    arguments.add_backend(parser)
    arguments.add_precision(parser, "auto")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> None:
    import numpy as np
    from tabulate import tabulate

    from mmdrone.datasets.synthetic import generate_scene
    from mmdrone.inference.detector import Detector
    from mmdrone.inference.timing import time_detector
    from mmdrone.io.sources import expand, read_frames
    from mmdrone.structures.tiles import check_tile

    check_tile(args.tile or 0)
    synthetic = (generate_scene(np.random.default_rng(seed))[0].resize((1360, 765)) for seed in range(SAMPLES))
    images = [frame.image for frame in islice(read_frames(expand(args.source or synthetic), print), SAMPLES)]
    if not images:
        raise UserError(f"{args.source} holds no readable image")
    detector = Detector(
        args.weights, size=args.size, tile=0, device=args.device, backend=args.backend, precision=args.precision
    )
    meta, device = detector.meta, detector.backend.name
    tile = args.tile or max(round(meta.image_size * (meta.train_downscale or 1)), 128)
    print(f"Model    {meta.complexity}\nRun      on {device}, frames of {images[0].shape[1]} x {images[0].shape[0]}\n")
    figures = time_detector(detector, images, tile)
    rows = [[TITLES[name].format(tile=tile), ms, 1000 / ms] for name, ms in figures.items()]
    print(tabulate(rows, ["", "ms a frame", "frames a second"], floatfmt=".1f"))
    if args.json:
        write_json(args.json, dict(figures, device=device, tile=tile))
