"""Score a detector, with OpenMMLab's usual arguments."""

import argparse

from mmdrone.cli import arguments
from mmdrone.errors import require_opencv, without_traceback


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    arguments.add_config(parser)
    parser.add_argument("weights", help="best.safetensors or last.pth")
    arguments.add_test_outputs(parser)
    arguments.add_work_dir(parser)
    arguments.add_cfg_options(parser)
    arguments.add_launcher(parser)
    args = parser.parse_args()

    require_opencv()
    from mmdrone.engine import launch
    from mmdrone.engine.config import load_config

    cfg = load_config(args.config, arguments.cfg_options(args, **arguments.launcher_options(args)))
    launch.test(cfg, args.weights, args.work_dir, args.show_dir, args.out, args.json)


if __name__ == "__main__":
    with without_traceback():
        main()
