"""Show a model's parameters, GFLOPs, input size and classes."""

import argparse
from pathlib import Path

from mmdrone.cli import arguments
from mmdrone.io.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="CONFIG|WEIGHTS")
    arguments.add_json(parser)
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.engine.config import config_of, load_config, resolve_config
    from mmdrone.engine.model_cfg import build_model
    from mmdrone.models.utils.complexity import count_parameters, get_complexity

    is_config = Path(args.model).suffix.lower() in ("", ".py", ".json", ".yaml", ".yml")
    cfg = load_config(args.model) if is_config else config_of(args.model)
    cfg.merge_from_dict(arguments.cfg_options(args))
    cfg = resolve_config(cfg)
    model = build_model(cfg.model)
    complexity = get_complexity(model, cfg.get("image_size", 640))
    unfused, classes = count_parameters(model), cfg.get("classes")
    print(f"{complexity}\n{unfused:,} parameters in training")
    if classes:
        print(f"{len(classes)} classes: {', '.join(classes)}")
    if args.json:
        write_json(args.json, dict(complexity._asdict(), unfused_params=unfused, classes=classes))
