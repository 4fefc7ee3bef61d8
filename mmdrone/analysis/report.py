"""Writing a report's tables as Markdown, CSV, LaTeX and HTML. Names stay text in each."""

import base64
import csv
import re
from collections.abc import Sequence
from pathlib import Path

import jinja2
from tabulate import tabulate

from mmdrone.analysis.plots import plot_cost
from mmdrone.analysis.runs import Run
from mmdrone.analysis.tables import MISSING, Table, make_tables
from mmdrone.io.files import claim_folder, escape_cell, open_csv, printable

NOTE = (
    "P, R and mAP are percentages for each run's best epoch on its validation images, by the protocol that both papers "
    "use. FPS is for one image at a time in float32, from the resized image to the boxes. A column marked (paper) "
    "holds the paper's own figure, from its full training on its own hardware. An unfinished run is marked missing."
)
LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "*": "{*}"} | {
    sign: f"\\{sign}" for sign in "&%$#_{}"
}


def write_report(runs: Sequence[Run], folder: Path) -> str:
    """Write every file of a report into `folder`, and return the first table as text."""
    tables = [
        table._replace(headers=list(map(printable, table.headers)), rows=[list(map(printable, r)) for r in table.rows])
        for table in make_tables(runs)
    ]
    results = [(run.name, result) for run in runs if (result := run.result) and "paper/AP50" in result["scores"]]
    points = [(name, one["scores"]["paper/AP50"], one["gflops"], one["params"] / 1e6) for name, one in results]
    plot = plot_cost(points) if points else b""
    page = jinja2.Template(Path(__file__).with_suffix(".html").read_text(), autoescape=True, trim_blocks=True)
    texts = {
        "report.html": page.render(tables=tables, note=NOTE, missing=MISSING, plot=base64.b64encode(plot).decode()),
        "report.md": _markdown(tables, bool(plot)),
        "report.tex": f"% Needs the booktabs and adjustbox packages.\n% {NOTE}\n" + "".join(map(_latex, tables)),
    }
    with claim_folder(folder, [*texts, *(["cost.png"] if plot else []), *(f"{table.name}.csv" for table in tables)]):
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        if plot:
            (folder / "cost.png").write_bytes(plot)
        for table in tables:
            with open_csv(folder / f"{table.name}.csv") as file:
                csv.writer(file).writerows(map(escape_cell, row) for row in (table.headers, *table.rows))
    return _aligned(tables[0].headers, tables[0].rows, "simple")


def _aligned(headers: list[str], rows: list[list[str]], style: str) -> str:
    return tabulate(rows, headers, style, disable_numparse=True, colalign=["left"] + ["right"] * (len(headers) - 1))


def _markdown(tables: Sequence[Table], has_plot: bool) -> str:
    def escaped(row: list[str]) -> list[str]:
        return [re.sub(r"[][\\`*_|<>&~$!:@#]", lambda sign: f"\\{sign[0]}", cell) for cell in row]

    parts = [
        f"## {one.title}\n\n{_aligned(escaped(one.headers), list(map(escaped, one.rows)), 'pipe')}" for one in tables
    ]
    if has_plot:
        parts.insert(1, "![Accuracy against cost](cost.png)")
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
