"""Print a shipped config's path, or write a short config that inherits it."""

import argparse
from pathlib import Path

from mmdrone.errors import UserError
from mmdrone.utils.shipped import find_config

TEMPLATE = """\
_base_ = {base!r}

# Uncomment what you want to change.
# data_root = "data/VisDrone"
# classes = ("car", "van", "bus")
# image_size = 640
# scale = "n"
# train_cfg = dict(max_epochs=150)
# train_dataloader = dict(batch_size=32)
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="a shipped config, such as msg_yolo")
    parser.add_argument("--out", type=Path, metavar="FILE", help="the .py file to write")


def run(args: argparse.Namespace) -> None:
    path = find_config(args.name).resolve()
    if args.out:
        if args.out.suffix != ".py" or args.out.exists():
            raise UserError(f"--out must be a new file that ends in .py, which {args.out} is not")
        args.out.parent.mkdir(parents=True, exist_ok=True)
        args.out.write_text(TEMPLATE.format(base=str(path)), encoding="utf-8")
    print(args.out or path)
