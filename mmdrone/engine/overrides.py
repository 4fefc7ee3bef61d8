"""Remembering the settings that a run was given on top of its config file, so that it resumes with them.

They are in a file of the run's folder, and not in the checkpoint: an override can name code to import.
"""

import copy
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config

from mmdrone.engine.config import load_config, lookup
from mmdrone.engine.hooks.checkpoint import LENGTH_KEYS, REMEMBERED, resume_path
from mmdrone.engine.model_cfg import restore_tuples, serialize_model_cfg
from mmdrone.engine.settings import APPLIED
from mmdrone.engine.weights import read_checkpoint
from mmdrone.io.files import atomic_write
from mmdrone.io.text import read_json

OVERRIDES = "overrides.json"
# These belong to one start of a run.
NOT_REMEMBERED = {APPLIED, "device", "launcher", "load_from", "resume", "runner_type", "work_dir"}


def find_overrides(cfg: Config) -> dict[str, Any]:
    """The dotted keys in which `cfg` differs from its file, or that the command line sets to the file's value."""
    if not (cfg.filename and Path(cfg.filename).is_file()):
        return {}
    written = Config.fromfile(cfg.filename, import_custom_modules=False).to_dict()
    # mim runs mmyolo's script, which keeps no record of its --cfg-options.
    named = {word.partition("=")[0] for word in sys.argv if "=" in word} | set(getattr(cfg, "given_keys", ()))
    own = {key: value for key, value in cfg.to_dict().items() if key not in NOT_REMEMBERED}
    return dict(_differences(own, written, named))


def _differences(values: Mapping, written: Mapping, named: set[str], path: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        key, before = f"{path}{name}", written.get(name)
        if isinstance(value, dict) and isinstance(before, dict) and before.keys() <= value.keys():
            yield from _differences(value, before, named, f"{key}.")
        elif key in named or name not in written or value != before:
            yield key, dict(value, _delete_=True) if isinstance(value, dict) and name in written else value


def restore_settings(cfg: Config, given: dict[str, Any]) -> tuple[Config, dict[str, Any]]:
    """Return the config to resume with, and the run's own settings that were put into it. Those `given` now win."""
    path = resume_path(cfg.work_dir, cfg.get("load_from"))
    if not (path.is_file() and cfg.filename):
        return cfg, {}
    meta, saved = read_checkpoint(path)["meta"], path.with_name(Path(cfg.filename).name)
    # If the config has had another network since, as drone_yolo has since 0.2.0, the run's own copy takes its place.
    key = "model.backbone.type"
    if (
        saved.is_file()
        and not path.with_name(OVERRIDES).is_file()
        and lookup(meta, key) not in (None, lookup(cfg, key))
    ):
        cfg = load_config(saved, given | {name: cfg[name] for name in NOT_REMEMBERED - {APPLIED} if name in cfg})
    if stored := _read(path.parent):
        own = stored["since_copy" if is_own_copy(cfg, path.parent) else "all"]
    else:  # a run of 0.2.0, or a checkpoint without its folder
        own = {
            key: value
            for key in REMEMBERED
            if isinstance(value := meta.get("settings", {}).get(key), str | int | float)
        }
        own = {key: value for key, value in own.items() if value != lookup(cfg, key)}
    replaced = {*given, *(LENGTH_KEYS if given.keys() & LENGTH_KEYS else ())}
    restored = {key: value for key, value in own.items() if key not in replaced}
    for key, value in (restored | given).items():  # one by one, as a key may lie inside another
        cfg.merge_from_dict({key: copy.deepcopy(value)})
    return cfg, restored


def save_overrides(cfg: Config, overrides: dict[str, Any]) -> None:
    """Write all of a run's overrides, and those that its copy of the config does not hold."""
    folder = Path(cfg.work_dir)
    if is_own_copy(cfg, folder):
        content = dict(all=_read(folder).get("all", {}) | overrides, since_copy=overrides)
    else:
        content = dict(all=overrides, since_copy={})
    atomic_write(folder / OVERRIDES, json.dumps(serialize_model_cfg(content, dropped=()), indent=1).encode())


def is_own_copy(cfg: Config, folder: Path) -> bool:
    return Path(cfg.filename or "").resolve().parent == folder.resolve()


def _read(folder: Path) -> dict[str, dict]:
    return restore_tuples(read_json(path)) if (path := folder / OVERRIDES).is_file() else {}
