"""Score a detector, with OpenMMLab's usual arguments."""

import argparse

from mmdrone.cli import arguments
from mmdrone.errors import require_opencv, without_traceback
from mmdrone.io.files import check_figures_file, write_json


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    arguments.add_config(parser)
    parser.add_argument("weights", help="best.safetensors or last.pth")
    arguments.add_test_outputs(parser)
    arguments.add_work_dir(parser)
    arguments.add_cfg_options(parser)
    parser.add_argument("--tta", action="store_true", help="use the config's test-time augmentation")
    arguments.add_device(parser)
    arguments.add_imports(parser)
    arguments.add_launcher(parser)
    args = parser.parse_args()

    check_figures_file(args.json)
    require_opencv()
    arguments.run_imports(args)
    from mmdrone.engine import launch
    from mmdrone.engine.config import load_config

    cfg = load_config(args.config, arguments.cfg_options(args, device=args.device, **arguments.launcher_options(args)))
    cfg.resume, cfg.load_from = False, args.weights
    if args.show_dir:
        cfg.merge_from_dict({"default_hooks.visualization": dict(draw=True, test_out_dir=str(args.show_dir))})
    is_pickle = args.out and args.out.suffix.lower() in (".pkl", ".pickle")
    if args.out and not is_pickle:
        cfg.merge_from_dict({"test_evaluator.outfile_prefix": str(args.out)})
    if args.tta:
        launch.use_tta(cfg)
    runner = launch.build_runner(cfg, args.work_dir)
    if is_pickle:
        from mmdet.evaluation import DumpDetResults

        runner.test_evaluator.metrics.append(DumpDetResults(str(args.out)))
    figures = runner.test()
    if args.json and runner.rank == 0:
        write_json(args.json, figures)


if __name__ == "__main__":
    with without_traceback():
        main()
