"""The tables of a report, as cells of plain text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mmdrone.analysis.papers import PAPERS, Study, class_figures
from mmdrone.analysis.runs import Run

MISSING, NONE = "missing", ""
SCORES = {"P": "paper/P", "R": "paper/R", "mAP50": "paper/AP50", "mAP50-95": "paper/AP"}
FIGURES = (*SCORES, "Params (M)", "GFLOPs", "FPS")
SIZES = {"Small": "coco/APs", "Medium": "coco/APm", "Large": "coco/APl", "All": "coco/AP"}
RUNS_PER_CLASS_TABLE = 4


class Table(NamedTuple):
    """The first column names the rows. A header that ends in "paper)" marks figures that are not ours."""

    name: str
    title: str
    headers: list[str]
    rows: list[list[str]]


def make_tables(runs: Sequence[Run]) -> list[Table]:
    finished = [run for run in runs if run.result]
    tables = [_table("results", "Results", ["Run", *FIGURES], [(run.name, run) for run in runs])]
    for paper, studies in PAPERS.items():
        for name, study in studies.items():
            own = [run for run in runs if not run.result or run.result["data"] == study.data]
            if len({row[1] for row in study.rows} & {_row_config(run) for run in own}) > 1:
                tables.append(_study_table(f"{paper}_{name}", study, own))
    title = "AP by object size (COCO's rules; small is under 32 x 32 px and large over 96 x 96)"
    sizes = _table("sizes", title, ["Run", *SIZES], [(run.name, run) for run in runs])
    return [*tables, *_class_tables(finished), sizes, _settings_table(runs)]


def _row_config(run: Run) -> str:
    return run.config.removesuffix("_strict")


def _number(value: float | None, figure: str = "") -> str:
    return NONE if value is None else f"{value:.{2 if figure == 'Params (M)' else 1}f}"


def _figure(run: Run | None, figure: str) -> str:
    if not (result := run and run.result):
        return MISSING
    costs = {"Params (M)": result["params"] / 1e6, "GFLOPs": result["gflops"], "FPS": result["fps"]}
    return _number(costs[figure] if figure in costs else result["scores"].get((SCORES | SIZES)[figure]), figure)


def _table(name: str, title: str, headers: list[str], rows: Sequence[tuple[str, Run | None]]) -> Table:
    return Table(name, title, headers, [[label, *(_figure(run, key) for key in headers[1:])] for label, run in rows])


def _study_table(name: str, study: Study, runs: Sequence[Run]) -> Table:
    rows: list[tuple[str, Run | None]] = []
    printed = []
    for label, config, *values in study.rows:
        own: list = [run for run in runs if _row_config(run) == config]
        rows += [(f"{label} ({run.name})" if len(own) > 1 else label, run) for run in own or [None]]
        printed += [list(map(_number, values, study.figures))] * max(len(own), 1)
    ours = _table(name, study.title, ["Model", *FIGURES], rows)
    headers = ours.headers + [f"{figure} (paper)" for figure in study.figures]
    return ours._replace(headers=headers, rows=[row + theirs for row, theirs in zip(ours.rows, printed)])


def _class_tables(runs: Sequence[Run]) -> Iterator[Table]:
    """Runs with the same classes stand side by side, a few at a time."""
    prefix, groups = "paper/AP50/", dict[tuple, list]()
    for run in runs:
        assert run.result
        scores = run.result["scores"]
        own = {key.removeprefix(prefix): value for key, value in scores.items() if key.startswith(prefix)}
        config = _row_config(run)
        theirs = class_figures(config) if run.result["data"] == "VisDrone" else {}
        columns = {run.name: own | {None: scores.get("paper/AP50")}}
        groups.setdefault(tuple(own), []).append(columns | {f"{config} ({key})": theirs[key] for key in theirs})
    step = RUNS_PER_CLASS_TABLE
    parts = [(classes, group[at : at + step]) for classes, group in groups.items() for at in range(0, len(group), step)]
    for number, (classes, part) in enumerate(parts, start=1):
        columns = {header: column for own in part for header, column in own.items()}
        rows = [
            [name or "All", *(_number(column.get(name)) for column in columns.values())] for name in (*classes, None)
        ]
        suffix = f" {number}" if len(parts) > 1 else ""
        yield Table(
            f"classes{suffix.replace(' ', '_')}", f"AP50 by class{suffix and ','}{suffix}", ["Class", *columns], rows
        )


def _settings_table(runs: Sequence[Run]) -> Table:
    keys = {"Config": "config", "Data": "data", "Training images": "train_images", "Scored images": "val_images"}
    keys |= {"Size": "image_size", "Epochs": "epochs", "Best epoch": "best_epoch", "FPS measured on": "device"}
    rows = [[run.name, *(str(run.result[key]) if run.result else MISSING for key in keys.values())] for run in runs]
    return Table("settings", "How each run was made", ["Run", *keys], rows)
