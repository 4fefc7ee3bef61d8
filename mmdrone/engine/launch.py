"""Starting a run from a config, for the commands and the scripts in tools/."""

from pathlib import Path

from mmengine.config import Config
from mmengine.runner import Runner
from mmengine.utils import import_modules_from_strings
from mmyolo.registry import RUNNERS

from mmdrone.engine.settings import nested_dicts
from mmdrone.errors import UserError


def choose_work_dir(cfg: Config, work_dir: str | Path | None) -> Path:
    """`work_dir`, else the config's, else work_dirs/ and the config's name, as in OpenMMLab."""
    return Path(work_dir or cfg.get("work_dir") or Path("work_dirs", Path(cfg.filename).stem))


def build_runner(cfg: Config, work_dir: str | Path | None = None) -> Runner:
    cfg.work_dir = str(choose_work_dir(cfg, work_dir))
    import_modules_from_strings("mmdrone.register")  # a foreign config does not name it in custom_imports
    cfg.setdefault("runner_type", "DroneRunner")
    return RUNNERS.build(cfg)


def train(cfg: Config, work_dir: str | Path | None, resume: str | None) -> None:
    """`resume` is "auto" for the work folder's last.pth, a checkpoint's path, or None."""
    if resume:
        cfg.resume, cfg.load_from = True, None if resume == "auto" else resume
    build_runner(cfg, work_dir).train()


def use_tta(cfg: Config) -> None:
    """Wrap the model in the config's `tta_model`, and test through its `tta_pipeline`, as mmdet's --tta does."""
    if "tta_model" not in cfg or "tta_pipeline" not in cfg:
        raise UserError("--tta needs tta_model and tta_pipeline in the config")
    cfg.model = dict(cfg.tta_model, module=cfg.model)
    for _, part in nested_dicts(cfg.test_dataloader.dataset):
        if "pipeline" in part:
            part["pipeline"] = cfg.tta_pipeline
