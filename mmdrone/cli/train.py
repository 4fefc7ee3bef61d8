"""Train a detector."""

import argparse

from mmdrone.cli import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_config(parser)
    parser.add_argument("--data", metavar="PATH", help="the data set (default: the config's data_root)")
    parser.add_argument("--epochs", type=arguments.positive, metavar="N")
    parser.add_argument("--batch", type=arguments.positive, metavar="N", help="images in a batch")
    parser.add_argument("--size", type=arguments.positive, metavar="N", help="the input's long side, in pixels")
    arguments.add_tile(parser, "also train on tiles of N pixels, which suits large photos")
    parser.add_argument("--weights", metavar="FILE", help="fine-tune from these weights; none trains from scratch")
    arguments.add_label_mapping(parser)
    arguments.add_work_dir(parser)
    arguments.add_resume(parser)
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.engine import launch
    from mmdrone.engine.config import load_config

    flags = {
        "data_root": args.data,
        "image_size": args.size,
        "label_mapping": args.label_mapping,
        "launcher": "none",  # a run's own copy of its config names the one that it had
        "load_from": args.weights,
        "tile": args.tile,
        "train_cfg.max_epochs": args.epochs,
        "train_dataloader.batch_size": args.batch,
    }
    options = arguments.cfg_options(args, **flags)
    if args.weights == "none":
        options["load_from"] = None
    cfg = load_config(args.config, options)
    if args.resume:
        cfg.merge_from_dict(launch.remembered_settings(cfg, args.work_dir, args.resume) | options)
    launch.train(cfg, args.work_dir, args.resume)
