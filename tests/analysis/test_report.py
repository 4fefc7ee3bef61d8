import html
import json
import os
import re
import shutil
import signal
import subprocess

import pytest
from markdown_it import MarkdownIt

from mmdrone.analysis.papers import PAPERS
from mmdrone.engine.config import load_config
from mmdrone.errors import UserError
from mmdrone.utils.shipped import shipped_configs
from support import BIN, command, in_browser, run, table

HOSTILE = '=<img src=x onerror="document.title=1">|*a_b* [c](d) $x$ \\input{y} 5% & é'
PROBE = """{
  cells: [...document.querySelectorAll("tbody th")].map(cell => cell.textContent),
  images: [...document.images].map(image => image.naturalWidth),
  fetched: performance.getEntriesByType("resource").length,
  title: document.title, overflow: document.documentElement.scrollWidth > innerWidth}"""


@pytest.fixture
def report(finished_run, tmp_path):
    """Of two finished runs, one with hostile names, an unfinished one and an absent one."""
    result = json.loads((finished_run / "result.json").read_text())
    scores = {"paper/AP50": 12.34, "paper/AP": 5.67, "paper/AP50/car": 45.6, f"paper/AP50/{HOSTILE}": 1, "coco/APs": 2}
    for name, config in ((HOSTILE, "yolo11"), ("mine", "msg_yolo")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "result.json").write_text(json.dumps(result | dict(config=config, scores=scores)))
    (tmp_path / "msg_arb").mkdir()
    tables = "--tables", "results", "msg_yolo_ablation", "classes", "sizes", "settings"
    command(
        "report",
        *(tmp_path / name for name in (HOSTILE, "mine", "msg_arb", "absent")),
        "--out",
        tmp_path / "out",
        *tables,
    )
    return tmp_path / "out"


def test_the_tables_hold_our_figures_the_papers_and_what_is_missing(report):
    rows = {row["Model"]: row for row in table(report / "msg_yolo_ablation.csv")}
    full, unfinished = rows["'+ ARB + ORFM + P2"], rows["'+ ARB"]
    assert [full[key] for key in ("mAP50", "mAP50-95", "Params (M)", "mAP50 (paper)")] == [
        "12.3",
        "5.7",
        "2.69",
        "36.7",
    ]
    assert (unfinished["mAP50"], unfinished["mAP50 (paper)"]) == ("missing", "34.3")
    assert [row["Small"] for row in table(report / "sizes.csv")] == ["2.0", "2.0", "missing", "missing"]
    cars = {row["Run"]: row["car"] for row in table(report / "classes.csv")}
    assert (cars["mine"], cars["msg_yolo (MSG paper)"]) == ("45.6", "80.2")
    assert not list(report.glob("mem_yolo*"))


def test_seeds_give_a_mean_and_a_spread_in_every_table_and_curves_fit_to_print(finished_run, tmp_path):
    result = json.loads((finished_run / "result.json").read_text())
    for config, values in dict(yolo11=(10, 12, 14), msg_yolo=(20, 20, 23)).items():
        for seed, value in enumerate(values):
            shutil.copytree(
                finished_run,
                folder := tmp_path / config / f"seed_{seed}",
                ignore=shutil.ignore_patterns("*.pth", "*.safetensors"),
            )
            scores = {"paper/AP50": value, "coco/APs": value, "paper/AP50/car": value, "paper/AP50/van": 2 * value}
            (folder / "result.json").write_text(json.dumps(result | dict(config=config, scores=scores)))
    names = "results", "classes", "sizes", "msg_yolo_ablation", "msg_yolo_classes", "msg_yolo_schedule"
    command("report", tmp_path / "yolo11", tmp_path / "msg_yolo", "--out", out := tmp_path / "out", "--tables", *names)
    assert sorted(path.stem for path in out.glob("*.csv")) == sorted(names)
    assert all("12.0 ± 2.0" in table(out / f"{name}.csv")[0].values() for name in names)
    rows = {row["Class"]: row for row in table(out / "msg_yolo_classes.csv")}
    assert (rows["car"]["Improvement"], rows["Medium classes, mean"]["Improvement"]) == ("'+9.0", "'+13.5")
    # The paper's text gives these two means.
    assert [rows[f"{size} classes, mean"]["Improvement (paper)"] for size in ("Small", "Medium")] == ["'+4.7", "'+3.5"]
    assert all(
        (out / f"{name}.pdf").read_bytes().startswith(b"%PDF") for name in ("cost", "curves", "msg_yolo_schedule")
    )


def test_names_stay_text_in_csv_markdown_and_latex(report):
    assert table(report / "results.csv")[0]["Run"] == list(table(report / "classes.csv")[0])[-1] == f"'{HOSTILE}"
    rendered = MarkdownIt("commonmark").enable("table").render((report / "report.md").read_text())
    assert re.findall("<td[^>]*>(.*)</td>", rendered).count(html.escape(HOSTILE)) == 4
    latex = (report / "report.tex").read_text()
    assert r"\textbar{}{*}a\_b{*} {[}c](d) \$x\$ \textbackslash{}input\{y\} 5\% \& é & " in latex
    assert r"\input" not in latex


def test_the_page_in_a_browser(report, tmp_path):
    seen = in_browser(report / "report.html", PROBE, tmp_path)
    assert seen.pop("cells").count(HOSTILE) == 4
    assert seen == dict(images=[1320], fetched=0, title="mmdrone report", overflow=False)


def test_a_report_replaces_only_its_own_unedited_files(report, finished_run):
    command("report", finished_run, "--out", report)
    assert not (report / "msg_yolo_ablation.csv").exists()
    (report / "report.tex").write_text("my paper")
    with pytest.raises(UserError, match=r"report\.tex exists"):
        command("report", finished_run, "--out", report)
    assert (report / "report.tex").read_text() == "my paper"


@pytest.mark.parametrize("value", [None, "n/a", float("nan")])
def test_a_damaged_result_is_named(finished_run, tmp_path, value):
    result = json.loads((finished_run / "result.json").read_text())
    (tmp_path / "result.json").write_text(json.dumps(result | dict(gflops=value)))
    with pytest.raises(UserError, match=r"result\.json is damaged \(gflops\)"):
        command("report", tmp_path, "--out", tmp_path / "out")


def test_every_row_is_a_shipped_config_with_a_value_for_each_figure():
    for study in (study for studies in PAPERS.values() for study in studies.values()):
        assert all(
            config in shipped_configs() and len(values) == len(study.figures) for _, config, *values in study.rows
        )


def test_one_command_reproduces_a_table_and_picks_up_after_ctrl_c(synthetic, tmp_path):
    words = ["reproduce", "mem_yolo", "--data", synthetic, "--out", tmp_path, "--tables", "ablation", "--size", 64]
    words += ["--strict", "--seeds", 5]
    words += ["--cfg-options", "default_hooks.record.plots=False", "--batch", 10, "--epochs"]
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True)
    with subprocess.Popen([BIN / "mmdrone", *map(str, words), "3"], **pipes) as process:
        for start in ("Row 2", "Epoch 2/3"):
            next(line for line in process.stdout if line.startswith(start))
        os.killpg(process.pid, signal.SIGINT)
        assert "Give the same command" in process.stdout.read()
    with pytest.raises(UserError, match="other settings"):
        command(*words, 4)
    output = run(BIN / "mmdrone", *words, 3)
    assert "yolo11/seed_5 is finished" in output and output.count("Resumed") == 1
    rows = table(tmp_path / "report/mem_yolo_ablation.csv")
    assert [row["Params (M)"] for row in rows] == ["2.58", "2.58", "2.83", "2.84"]
    cfg = load_config(tmp_path / "mem_mfee/seed_5/mem_mfee_strict.py")
    assert (cfg.randomness.seed, cfg.model.test_cfg.max_per_img) == (5, 300)
    assert [row["mAP50 (paper)"] for row in rows] == ["29.6", "30.5", "31.8", "34.7"]
