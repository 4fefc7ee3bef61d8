"""Draw Grad-CAM heat maps of one or more models, side by side with the image."""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError
from mmdrone.io.files import refuse_to_replace
from mmdrone.utils.fast_paths import DENSE_OUTPUT
from mmdrone.utils.shipped import find_weights

SIDE = 1280


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("weights", nargs="+", type=Path, help="shipped weights, best.safetensors or last.pth")
    parser.add_argument("image", type=Path)
    arguments.add_out_folder(parser)
    parser.add_argument("--class", dest="name", metavar="NAME", help="(default: all classes)")
    arguments.add_score(parser, 0.1)
    arguments.add_size(parser)
    arguments.add_device(parser)


def run(args: argparse.Namespace) -> None:
    import re

    import numpy as np

    from mmdrone.analysis.gradcam import add_color_bar, gradcam, overlay
    from mmdrone.analysis.runs import short_names
    from mmdrone.deploy.model import load_model
    from mmdrone.engine.device import choose_device
    from mmdrone.inference.backends.openvino import is_export
    from mmdrone.io.images import read_image
    from mmdrone.io.visualization import draw_boxes, make_grid, save_image
    from mmdrone.models.utils.fast_paths import unsupported_part

    subject = args.name or "all classes"
    path = args.out / "{}_{}.jpg".format(args.image.stem, re.sub(r"[^\w-]", "_", subject))
    refuse_to_replace([path])
    cells: list = []
    no_boxes = (np.empty((0, 4)), np.empty(0, dtype=int), ())
    for name, weights in zip(short_names(args.weights), args.weights):
        if is_export(find_weights(weights)):
            raise UserError(f"heat maps need gradients, which {weights} cannot give; name the weights file")
        model, meta = load_model(weights, args.size)
        if unsupported_part(model, DENSE_OUTPUT):
            raise UserError(f"heat maps need YOLO11's head, which {weights} lacks")
        if args.name is not None and args.name not in meta.classes:
            raise UserError(f"{weights} has no class {args.name!r}, only {', '.join(meta.classes)}")
        image = read_image(args.image, pixels=meta.pixels)
        cells = cells or [draw_boxes(image, *no_boxes, args.image.name, SIDE)]
        label = None if args.name is None else meta.classes.index(args.name)
        heat = gradcam(model.to(choose_device(args.device)), image, meta.image_size, label, args.score)
        caption = f"{name}: {subject}" + ("" if heat.any() else f" (nothing scores over {args.score})")
        cells.append(draw_boxes(overlay(image, heat), *no_boxes, caption, SIDE))
    save_image(add_color_bar(make_grid(cells, columns=3 if len(cells) in (3, 5, 6) else 2)), path)
    print(f"Wrote {path}")
