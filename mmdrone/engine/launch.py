"""Starting a run from a config, for the commands and the scripts in tools/."""

from pathlib import Path

from mmengine.config import Config
from mmengine.runner import Runner
from mmengine.utils import import_modules_from_strings
from mmyolo.registry import RUNNERS

from mmdrone.engine.config import load_config, lookup
from mmdrone.engine.hooks.checkpoint import LAST, LENGTH_KEYS, REMEMBERED
from mmdrone.engine.weights import read_checkpoint


def choose_work_dir(cfg: Config, work_dir: str | Path | None) -> Path:
    """`work_dir`, else the config's, else work_dirs/ and the config's name, as in OpenMMLab."""
    return Path(work_dir or cfg.get("work_dir") or Path("work_dirs", Path(cfg.filename).stem))


def build_runner(cfg: Config, work_dir: str | Path | None = None) -> Runner:
    cfg.work_dir = str(choose_work_dir(cfg, work_dir))
    import_modules_from_strings("mmdrone.register")  # a foreign config does not name it in custom_imports
    cfg.setdefault("runner_type", "DroneRunner")
    return RUNNERS.build(cfg)


def load_resumed_config(name: str | Path, options: dict, work_dir: str | Path | None, resume: str) -> Config:
    """Load a config with the data, size, length and batch of the run that is resumed. `options` come first."""
    cfg = load_config(name, options)
    folder = choose_work_dir(cfg, work_dir)
    path = folder / LAST if resume == "auto" else Path(resume)
    meta = read_checkpoint(path)["meta"] if path.is_file() else {}
    # If the config has had another network since, as drone_yolo has since 0.2.0, the run's own copy takes its place.
    saved, key = path.with_name(Path(cfg.filename).name), "model.backbone.type"
    if saved.is_file() and lookup(meta, key) not in (None, lookup(cfg, key)):
        cfg = load_config(saved, dict(work_dir=str(folder)))
    stored = meta.get("settings", {})
    keys = set(REMEMBERED) - set(LENGTH_KEYS) if options.keys() & LENGTH_KEYS else REMEMBERED
    cfg.merge_from_dict({key: stored[key] for key in keys if isinstance(stored.get(key), str | int | float)} | options)
    return cfg


def train(cfg: Config, work_dir: str | Path | None, resume: str | None) -> None:
    """`resume` is "auto" for the work folder's last.pth, a checkpoint's path, or None."""
    if resume:
        cfg.resume, cfg.load_from = True, None if resume == "auto" else resume
    build_runner(cfg, work_dir).train()
