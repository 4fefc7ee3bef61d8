"""Convert an Ultralytics state dict into mmdrone weights.

An Ultralytics .pt file holds whole Python objects, and opening one runs code. Where Ultralytics is installed,
and if you trust the file, write its state dict first:

    torch.save(YOLO("yolo11n.pt").model.state_dict(), "state_dict.pth")

A state dict has no class names. Give them with --cfg-options classes=car,bus if they are not the config's.
"""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_config(parser)
    parser.add_argument("state_dict", type=Path, help="a .safetensors or .pth file of tensors")
    parser.add_argument("--out", type=Path, required=True, metavar="WEIGHTS", help="the .safetensors file to write")
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.engine.config import configured_classes, load_config, resolve_config
    from mmdrone.engine.convert import count_classes, rename_tensors
    from mmdrone.engine.model_cfg import build_model
    from mmdrone.engine.weights import build_meta, load_exactly, read_checkpoint, write_weights

    if args.out.suffix.lower() != ".safetensors":
        raise UserError(f"--out must end in .safetensors, which {args.out} does not")
    if args.out.resolve() == args.state_dict.resolve():
        raise UserError(f"--out would replace the input, {args.state_dict}")
    state = read_checkpoint(args.state_dict)["state_dict"]
    count = count_classes(state, args.state_dict)
    cfg = resolve_config(load_config(args.config, arguments.cfg_options(args)))
    classes = configured_classes(cfg)
    if len(classes) != count:
        if cfg.get("classes"):
            raise UserError(f"{args.state_dict} has {count} classes, but `classes` names {len(classes)}")
        cfg.classes = classes = tuple(map(str, range(count)))
        cfg = resolve_config(cfg)
    model = build_model(cfg.model)
    load_exactly(model, rename_tensors(model, state, args.state_dict), args.state_dict)
    write_weights(args.out, model.state_dict(), build_meta(cfg.model, classes, cfg.get("image_size")))
    names = ", ".join(classes[:12]) + (", ..." if count > 12 else "")
    print(f"Wrote {args.out}: {len(model.state_dict())} tensors, image_size {cfg.get('image_size')}, classes {names}")
