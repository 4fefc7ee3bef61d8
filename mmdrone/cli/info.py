"""Show a model's parameters, GFLOPs, input size and classes."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmdrone.cli import arguments
from mmdrone.errors import UserError, require_training_install
from mmdrone.io.files import write_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="CONFIG|WEIGHTS")
    arguments.add_json(parser)
    arguments.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from mmdrone.inference.backends.openvino import is_export, read_export

    if is_export(path := Path(args.model)) and path.exists() and (path.is_file() or any(path.glob("*.xml"))):
        if args.cfg_options:
            raise UserError("an export cannot be changed by --cfg-options; name the weights")
        meta = read_export(path)[1]
        return _show(meta.complexity, None, meta.classes, args.json)

    require_training_install("`mmdrone info` on a config or weights")
    from mmdrone.engine.config import config_of, load_config, resolve_config
    from mmdrone.engine.model_cfg import build_model
    from mmdrone.models.utils.complexity import count_parameters, get_complexity

    is_config = Path(args.model).suffix.lower() in ("", ".py", ".json", ".yaml", ".yml")
    cfg = load_config(args.model) if is_config else config_of(args.model)
    cfg.merge_from_dict(arguments.cfg_options(args))
    cfg = resolve_config(cfg)
    model = build_model(cfg.model)
    complexity = get_complexity(model, cfg.get("image_size", 640))
    _show(complexity, count_parameters(model), cfg.get("classes"), args.json)


def _show(complexity: Any, unfused: int | None, classes: Sequence[str] | None, json: Path | None) -> None:
    print(f"{complexity}\n{unfused:,} parameters in training" if unfused else complexity)
    if classes:
        print(f"{len(classes)} classes: {', '.join(classes)}")
    if json:
        write_json(json, dict(complexity._asdict(), unfused_params=unfused, classes=classes))
