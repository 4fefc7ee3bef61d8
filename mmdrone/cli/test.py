"""Score weights on a data set. No config is needed."""

import argparse

from mmdrone.cli import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("weights", help="best.safetensors or last.pth")
    parser.add_argument("--data", metavar="PATH", required=True, help="the data set")
    parser.add_argument("--split", default="val", metavar="NAME", help="(default: val)")
    parser.add_argument("--size", type=arguments.positive, metavar="N", help="(default: the size it was trained at)")
    arguments.add_test_outputs(parser)
    parser.add_argument("--work-dir", default="work_dirs/test", help="where the log goes (default: %(default)s)")
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.engine import launch
    from mmdrone.engine.config import config_of

    cfg = config_of(args.weights)
    flags = {"data_root": args.data, "image_size": args.size, "test_dataloader.dataset.split": args.split}
    cfg.merge_from_dict(arguments.cfg_options(args, **flags))
    launch.test(cfg, args.weights, args.work_dir, args.show_dir, args.out, args.json)
