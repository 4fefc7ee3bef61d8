"""Train a detector."""

import argparse

from mmdrone.cli import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_config(parser)
    parser.add_argument("--data", metavar="PATH", help="the data set (default: the config's data_root)")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--epochs", type=arguments.positive, metavar="N")
    length.add_argument("--minutes", type=float, metavar="N", help="fit the whole schedule into this time")
    parser.add_argument("--batch", type=arguments.positive, metavar="N", help="images in a batch")
    parser.add_argument("--size", type=arguments.positive, metavar="N", help="the input's long side, in pixels")
    arguments.add_tile(parser, "also train on tiles of N pixels, which suits large photos")
    text = "train on windows of N pixels: auto fits N to the objects, and 0 takes whole images"
    parser.add_argument("--window", type=lambda word: word if word == "auto" else int(word), metavar="N", help=text)
    text = "fine-tune from this file or from shipped weights, such as msg_yolo; none trains from scratch"
    parser.add_argument("--weights", metavar="FILE", help=text)
    arguments.add_bands(parser)
    arguments.add_label_mapping(parser)
    arguments.add_device(parser)
    arguments.add_work_dir(parser)
    arguments.add_resume(parser)
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.engine import launch
    from mmdrone.engine.config import load_config

    flags = {
        "bands": args.bands,
        "data_root": args.data,
        "device": args.device,
        "image_size": args.size,
        "label_mapping": args.label_mapping,
        "launcher": "none",  # a run's own copy of its config names the one that it had
        "load_from": args.weights,
        "tile": args.tile,
        "train_cfg.max_epochs": args.epochs,
        "train_cfg.minutes": args.minutes,
        "train_dataloader.batch_size": args.batch,
        "window": args.window,
    }
    options = arguments.cfg_options(args, **flags)
    if "train_cfg.max_epochs" in options:
        options.setdefault("train_cfg.minutes", None)  # in place of a config's
    launch.train(load_config(args.config, options), args.work_dir, args.resume)
