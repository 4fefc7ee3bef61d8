"""The papers' experiments and published figures, from papers.yaml."""

from pathlib import Path
from typing import NamedTuple

import yaml

from mmdrone.io.results import VISDRONE_CLASSES


class Study(NamedTuple):
    """One table of a paper. Each row is a label, a config, and the paper's values for `figures`.

    Attributes:
        groups: For a table by class, the classes of each size group.
        curves: The paper shows these runs as curves.
    """

    title: str
    data: str
    figures: list[str]
    rows: list[list]
    groups: dict[str, list[str]] | None = None
    curves: bool = False


_CONTENT = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
PAPERS = {paper: {name: Study(**own[name]) for name in own} for paper, own in _CONTENT["studies"].items()}


def class_figures(config: str) -> dict[str, dict[str | None, float]]:
    """Return each paper's AP50 for a config, by class. The mean is under None."""
    tables = _CONTENT["class_ap50"].items()
    return {paper: dict(zip((None, *VISDRONE_CLASSES), rows[config])) for paper, rows in tables if config in rows}
