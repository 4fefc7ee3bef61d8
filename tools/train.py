"""Train a detector, with OpenMMLab's usual arguments."""

import argparse

from mmdrone.cli import arguments
from mmdrone.errors import require_opencv, without_traceback


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    arguments.add_config(parser)
    arguments.add_work_dir(parser)
    arguments.add_resume(parser)
    parser.add_argument("--amp", action="store_true", help="use mixed precision where it is faster (the default)")
    arguments.add_cfg_options(parser)
    arguments.add_device(parser)
    arguments.add_imports(parser)
    arguments.add_launcher(parser)
    args = parser.parse_args()

    require_opencv()
    arguments.run_imports(args)
    from mmdrone.engine import launch
    from mmdrone.engine.config import load_config

    flags = arguments.launcher_options(args) | {
        "optim_wrapper.type": "AmpOptimWrapper" if args.amp else None,
        "device": args.device,
    }
    launch.train(load_config(args.config, arguments.cfg_options(args, **flags)), args.work_dir, args.resume)


if __name__ == "__main__":
    with without_traceback():
        main()
