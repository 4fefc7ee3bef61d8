"""Finished runs, and short names for runs and weights."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mmdrone.errors import UserError

RESULT = "result.json"
RESULT_VERSION = 1
KEYS = dict(config=str, data=str, device=str, scores=dict) | dict.fromkeys(
    ["train_images", "val_images", "epochs", "best_epoch", "image_size", "params", "gflops", "fps"], int | float
)


class Run(NamedTuple):
    """A run's name, its config's name, and its result.json, which is None until it has finished."""

    name: str
    config: str
    result: dict[str, Any] | None


def read_runs(folders: Sequence[Path]) -> list[Run]:
    runs = []
    for name, folder in zip(short_names(folders), folders):
        if folder.is_file():
            raise UserError(f"{folder} is a file; name the folders of the runs")
        result = _read_result(folder / RESULT) if (folder / RESULT).is_file() else None
        runs.append(Run(name, result["config"] if result else folder.name, result))
    return runs


def _read_result(path: Path) -> dict[str, Any]:
    try:
        result = json.loads(path.read_bytes(), parse_constant=str)  # NaN is no cost
        if result["format_version"] != RESULT_VERSION:
            raise UserError(f"{path} has format version {result['format_version']}; upgrade mmdrone to open it")
        if wrong := [key for key, kind in KEYS.items() if not isinstance(result[key], kind)]:  # type: ignore[arg-type]
            raise ValueError(wrong[0])
        return result | dict(scores={key: float(value) for key, value in result["scores"].items()})
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(f"{path} is damaged ({error}); --resume its run to write it again") from error


def short_names(paths: Sequence[Path]) -> list[str]:
    """The last parts of each path, as many as tell them apart. A run's best weights go by the run's name."""
    whole = [Path(os.path.abspath(path)) for path in paths]
    parts = [(path.parent if path.name == "best.safetensors" else path).parts for path in whole]
    length = 1
    while len({own[-length:] for own in parts}) < len(set(parts)):
        length += 1
    return [str(Path(*own[-length:])).removesuffix(".safetensors") for own in parts]
