"""The tables of a report, as cells of plain text."""

from collections.abc import Iterator, Sequence
from statistics import mean, stdev
from typing import NamedTuple

from mmdrone.analysis.papers import PAPERS, Study, class_figures
from mmdrone.analysis.runs import Run
from mmdrone.errors import UserError

MISSING, NONE = "missing", ""
FIGURES = {"P": "paper/P", "R": "paper/R", "mAP50": "paper/AP50", "mAP50-95": "paper/AP"}
FIGURES |= {"Params (M)": "params", "GFLOPs": "gflops", "FPS": "fps"}
SIZES = {"Small": "coco/APs", "Medium": "coco/APm", "Large": "coco/APl", "All": "coco/AP"}
CLASS_KEY = "paper/AP50/"
STUDIES = {f"{paper}_{name}": study for paper, studies in PAPERS.items() for name, study in studies.items()}
GENERAL_TABLES = "results", "classes", "sizes", "settings"


class Table(NamedTuple):
    """The first column names the rows. A header or name that ends in "paper)" marks figures that are not ours."""

    name: str
    title: str
    headers: list[str]
    rows: list[list[str]]


def make_tables(runs: Sequence[Run], names: Sequence[str] = GENERAL_TABLES) -> list[Table]:
    """Make the tables of these names: the general ones, and those of `STUDIES`."""
    tables, named = [], [(run.name, run) for run in runs]
    for name in names:
        if name in STUDIES:
            tables.append((_improvement_table if STUDIES[name].groups else _study_table)(name, STUDIES[name], runs))
        elif name == "results":
            tables.append(_table(name, "Results", ["Run", *FIGURES], named))
        elif name == "classes":
            tables += _class_tables([run for run in runs if run.results])
        elif name == "sizes":
            title = "AP by object size (COCO's rules; small is under 32 x 32 px and large over 96 x 96)"
            tables.append(_table(name, title, ["Run", *SIZES], named))
        elif name == "settings":
            tables.append(_settings_table(runs))
        else:
            raise UserError(f"the tables are {', '.join([*GENERAL_TABLES, *STUDIES])}, not {name}")
    return tables


def runs_of(study: Study, config: str, runs: Sequence[Run]) -> list[Run]:
    """The runs that fill a row of a paper's table."""
    return [run for run in runs if _row_config(run) == config and all(one["data"] == study.data for one in run.results)]


def _row_config(run: Run) -> str:
    return run.config.removesuffix("_strict")


def _cell(values: Sequence[float], digits: int = 1, sign: str = "") -> str:
    """The mean and, where seeds differ, their sample standard deviation."""
    spread = f" \u00b1 {stdev(values):.{digits}f}" if len(set(values)) > 1 else ""
    return f"{mean(values):{sign}.{digits}f}{spread}" if values else NONE


def _figure(run: Run | None, figure: str) -> str:
    if not (run and run.results):
        return MISSING
    values = run.values((FIGURES | SIZES)[figure])
    return _cell([value / 1e6 for value in values], 2) if figure == "Params (M)" else _cell(values)


def _table(name: str, title: str, headers: list[str], rows: Sequence[tuple[str, Run | None]]) -> Table:
    return Table(name, title, headers, [[label, *(_figure(run, key) for key in headers[1:])] for label, run in rows])


def _study_table(name: str, study: Study, runs: Sequence[Run]) -> Table:
    rows: list[tuple[str, Run | None]] = []
    printed = []
    for label, config, *values in study.rows:
        own: list = runs_of(study, config, runs)
        rows += [(f"{label} ({run.name})" if len(own) > 1 else label, run) for run in own or [None]]
        cells = [_cell([value], 2 if figure == "Params (M)" else 1) for value, figure in zip(values, study.figures)]
        printed += [cells] * max(len(own), 1)
    ours = _table(name, study.title, ["Model", *FIGURES], rows)
    headers = ours.headers + [f"{figure} (paper)" for figure in study.figures]
    return ours._replace(headers=headers, rows=[row + theirs for row, theirs in zip(ours.rows, printed)])


def _improvement_table(name: str, study: Study, runs: Sequence[Run]) -> Table:
    """A baseline and a model by class, with the mean of each size group."""
    labels, configs = zip(*study.rows)
    results = [own[0].results if (own := runs_of(study, config, runs)) else [] for config in configs]
    theirs = [class_figures(config)["MSG paper"] for config in configs]

    def row(label: str, classes: Sequence[str | None]) -> list[str]:
        keys = [f"{CLASS_KEY}{one}" if one else FIGURES["mAP50"] for one in classes]
        scored = ([[one["scores"][key] for key in keys if key in one["scores"]] for one in own] for own in results)
        before, after = ([mean(seed) for seed in own if seed] for own in scored)
        ours = [_cell(values) if own else MISSING for values, own in zip((before, after), results)]
        gain = _cell([mean(after) - mean(before)] if before and after else [], sign="+")
        first, second = (mean(figures[one] for one in classes) for figures in theirs)
        return [label, *ours, gain, _cell([first]), _cell([second]), _cell([second - first], sign="+")]

    rows = [row("All", [None])]
    for group, classes in (study.groups or {}).items():
        rows += [*(row(one, [one]) for one in classes), row(f"{group} classes, mean", classes)]
    headers = [*labels, "Improvement"]
    return Table(name, study.title, ["Class", *headers, *(f"{header} (paper)" for header in headers)], rows)


def _class_tables(runs: Sequence[Run]) -> Iterator[Table]:
    """One table for all runs with the same classes."""
    groups: dict[tuple, list[list[str]]] = {}
    for run in runs:
        classes = tuple(key.removeprefix(CLASS_KEY) for key in run.results[0]["scores"] if key.startswith(CLASS_KEY))
        keys, config = [FIGURES["mAP50"], *(CLASS_KEY + name for name in classes)], _row_config(run)
        rows = groups.setdefault(classes, [])
        rows.append([run.name, *(_cell(run.values(key)) for key in keys)])
        for paper, own in class_figures(config).items() if run.results[0]["data"] == "VisDrone" else ():
            row = [f"{config} ({paper})", *(_cell([own[name]] if name in own else []) for name in (None, *classes))]
            rows += [] if row in rows else [row]
    for number, (classes, rows) in enumerate(groups.items(), start=1):
        name, title = (
            (f"classes_{number}", f"AP50 by class, {number}") if len(groups) > 1 else ("classes", "AP50 by class")
        )
        yield Table(name, title, ["Run", "All", *classes], rows)


def _settings_table(runs: Sequence[Run]) -> Table:
    keys = {"Config": "config", "Data": "data", "Training images": "train_images", "Scored images": "val_images"}
    keys |= {"Size": "image_size", "Epochs": "epochs", "Best epoch": "best_epoch", "FPS measured on": "device"}

    def cell(run: Run, key: str) -> str:
        return ", ".join(dict.fromkeys(str(result[key]) for result in run.results)) or MISSING

    rows = [[run.name, *(cell(run, key) for key in keys.values()), str(len(run.results) or MISSING)] for run in runs]
    return Table("settings", "How each run was made", ["Run", *keys, "Seeds"], rows)
