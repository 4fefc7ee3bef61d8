"""Starting a run from a config, for the commands and the scripts in tools/."""

from pathlib import Path

from mmengine.config import Config
from mmengine.dist import is_main_process
from mmengine.runner import Runner
from mmyolo.registry import RUNNERS

import mmdrone.register  # noqa: F401
from mmdrone.engine.checkpoint import LAST, REMEMBERED
from mmdrone.engine.weights import read_checkpoint
from mmdrone.files import write_json


def choose_work_dir(cfg: Config, work_dir: str | Path | None) -> Path:
    """`work_dir`, else the config's, else work_dirs/ and the config's name, as in OpenMMLab."""
    return Path(work_dir or cfg.get("work_dir") or Path("work_dirs", Path(cfg.filename).stem))


def build_runner(cfg: Config, work_dir: str | Path | None = None) -> Runner:
    cfg.work_dir = str(choose_work_dir(cfg, work_dir))
    cfg.setdefault("runner_type", "DroneRunner")
    return RUNNERS.build(cfg)


def remembered_settings(cfg: Config, work_dir: str | Path | None, resume: str) -> dict:
    """The data, size, length and batch of the run that is to be resumed."""
    path = choose_work_dir(cfg, work_dir) / LAST if resume == "auto" else Path(resume)
    stored = read_checkpoint(path)["meta"].get("settings", {}) if path.is_file() else {}
    return {key: stored[key] for key in REMEMBERED if isinstance(stored.get(key), str | int | float)}


def train(cfg: Config, work_dir: str | Path | None, resume: str | None) -> None:
    """`resume` is "auto" for the work folder's last.pth, a checkpoint's path, or None."""
    if resume:
        cfg.resume, cfg.load_from = True, None if resume == "auto" else resume
    build_runner(cfg, work_dir).train()


def test(
    cfg: Config,
    weights: str | Path,
    work_dir: str | Path | None,
    picture_folder: Path | None,
    result_folder: Path | None,
    json_path: Path | None,
) -> None:
    cfg.resume, cfg.load_from = False, str(weights)
    if picture_folder:
        cfg.merge_from_dict({"default_hooks.visualization": dict(draw=True, test_out_dir=str(picture_folder))})
    if result_folder:
        cfg.merge_from_dict({"test_evaluator.outfile_prefix": str(result_folder)})
    figures = build_runner(cfg, work_dir).test()
    if json_path and is_main_process():
        write_json(json_path, figures)
