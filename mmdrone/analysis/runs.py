"""Finished runs, and short names for runs and weights."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mmdrone.errors import UserError
from mmdrone.io.text import read_json

RESULT, HISTORY, SEED_PREFIX = "result.json", "history.json", "seed_"
RESULT_VERSION = 1
KEYS = dict(config=str, data=str, device=str, scores=dict) | dict.fromkeys(
    ["train_images", "val_images", "epochs", "best_epoch", "image_size", "params", "gflops", "fps"], int | float
)


class Run(NamedTuple):
    """One row of a report: a run, or runs that differ only in their seed.

    Attributes:
        config: The name of its config.
        results: Each seed's result.json; none until all have finished.
        histories: Each seed's history.json, if it has one.
    """

    name: str
    config: str
    results: list[dict[str, Any]]
    histories: list[list[dict[str, float]]]

    def values(self, key: str) -> list[float]:
        """A score or another figure of result.json, for each seed that has it."""
        return [one for result in self.results if (one := result["scores"].get(key, result.get(key))) is not None]


def read_runs(folders: Sequence[Path]) -> list[Run]:
    """A folder is a run, or holds one for each seed, in seed_0 and so on."""
    runs = []
    for name, folder in zip(short_names(folders), folders):
        if folder.is_file():
            raise UserError(f"{folder} is a file; name the folders of the runs")
        seeds = sorted(folder.glob(f"{SEED_PREFIX}*")) or [folder]
        finished = all((seed / RESULT).is_file() for seed in seeds)
        results = [_read_result(seed / RESULT) for seed in seeds] if finished else []
        histories = [read_json(seed / HISTORY) for seed in seeds if (seed / HISTORY).is_file()]
        runs.append(Run(name, results[0]["config"] if results else folder.name, results, histories))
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
