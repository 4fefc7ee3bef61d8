"""Writing a report's tables as Markdown, CSV, LaTeX and HTML. Names stay text in each."""

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import jinja2
from tabulate import tabulate

from mmdrone.analysis.plots import plot_convergence, plot_cost
from mmdrone.analysis.runs import Run
from mmdrone.analysis.tables import GENERAL_TABLES, MISSING, STUDIES, Table, make_tables, runs_of
from mmdrone.io.files import claim_folder, printable, write_csv

NOTE = (
    "P, R and mAP are percentages for each run's best epoch on its validation images, by the protocol that both papers "
    "use; with several seeds, their mean and sample standard deviation. FPS is in torch and float32, from image file "
    "to boxes. A column or row marked (paper) holds the paper's own figure, from its full training on its own "
    "hardware. An unfinished run is marked missing."
)
PLOT_FORMATS = "png", "pdf", "svg"
LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "*": "{*}", "\u00b1": r"$\pm$"} | {
    sign: f"\\{sign}" for sign in "&%$#_{}"
}


class Plot(NamedTuple):
    name: str
    title: str
    draw: Callable[[str], bytes]


def write_report(runs: Sequence[Run], folder: Path, names: Sequence[str] = GENERAL_TABLES) -> str:
    """Write the tables of these `names`, and the plots, into `folder`. Return the first table as text."""
    tables = [
        table._replace(headers=list(map(printable, table.headers)), rows=[list(map(printable, r)) for r in table.rows])
        for table in make_tables(runs, names)
    ]
    plots = list(_plots(runs, names))
    files = {f"{plot.name}.{format}": plot.draw(format) for plot in plots for format in PLOT_FORMATS}
    shown = {plot.title: base64.b64encode(files[f"{plot.name}.png"]).decode() for plot in plots}
    page = jinja2.Template(Path(__file__).with_suffix(".html").read_text(), autoescape=True, trim_blocks=True)
    texts = {
        "report.html": page.render(tables=tables, note=NOTE, missing=MISSING, plots=shown),
        "report.md": _markdown(tables, plots),
        "report.tex": f"% Needs the booktabs and adjustbox packages.\n% {NOTE}\n" + "".join(map(_latex, tables)),
    }
    files |= {name: text.encode() for name, text in texts.items()}
    with claim_folder(folder, [*files, *(f"{table.name}.csv" for table in tables)]):
        for name, content in files.items():
            (folder / name).write_bytes(content)
        for table in tables:
            write_csv(folder / f"{table.name}.csv", [table.headers, *table.rows])
    return _aligned(tables[0].headers, tables[0].rows, "simple") if tables else ""


def _plots(runs: Sequence[Run], names: Sequence[str]) -> Iterator[Plot]:
    keys = "paper/AP50", "gflops", "params"
    figures = {run.name: [mean(run.values(key)) for key in keys] for run in runs if run.values(keys[0])}
    if points := [(name, score, gflops, params / 1e6) for name, (score, gflops, params) in figures.items()]:
        yield Plot("cost", "Accuracy against cost", partial(plot_cost, points))
    if histories := {run.name: run.histories for run in runs if any(run.histories)}:
        yield Plot("curves", "Convergence", partial(plot_convergence, histories))
    for name in names:
        if (study := STUDIES.get(name)) and study.curves:
            rows = ((label, run) for label, config in study.rows for run in runs_of(study, config, runs))
            if histories := {label: run.histories for label, run in rows if any(run.histories)}:
                yield Plot(name, study.title, partial(plot_convergence, histories))


def _aligned(headers: list[str], rows: list[list[str]], style: str) -> str:
    return tabulate(rows, headers, style, disable_numparse=True, colalign=["left"] + ["right"] * (len(headers) - 1))


def _markdown(tables: Sequence[Table], plots: Sequence[Plot]) -> str:
    def escaped(row: list[str]) -> list[str]:
        return [re.sub(r"[][\\`*_|<>&~$!:@#]", lambda sign: f"\\{sign[0]}", cell) for cell in row]

    parts = [
        f"## {one.title}\n\n{_aligned(escaped(one.headers), list(map(escaped, one.rows)), 'pipe')}" for one in tables
    ]
    parts[1:1] = [f"![{plot.title}]({plot.name}.png)" for plot in plots]
    return "\n\n".join(["# mmdrone report", NOTE, *parts]) + "\n"


def _latex(table: Table) -> str:
    def line(row: list[str]) -> str:
        return " & ".join(cell.translate(str.maketrans(LATEX)) for cell in row) + r" \\"

    lines = [
        f"\n\\begin{{table}}\n\\centering\n\\caption{{{table.title}}}\n\\begin{{adjustbox}}{{max width=\\linewidth}}",
        f"\\begin{{tabular}}{{l{'r' * (len(table.headers) - 1)}}}\n\\toprule\n{line(table.headers)}\n\\midrule",
        *map(line, table.rows),
        "\\bottomrule\n\\end{tabular}\n\\end{adjustbox}\n\\end{table}\n",
    ]
    return "\n".join(lines)
