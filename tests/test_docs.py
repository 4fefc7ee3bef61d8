"""The manual's commands and programs, in its own order, on drawn data and with training cut short."""

import re
import runpy
import shlex
import shutil
import sys

import cv2
import pytest
import rasterio
import safetensors.torch
import shapely
import torch

from mmdrone.cli import COMMANDS
from support import BIN, CHECKOUT, command, quick_runner, run, write_clip, write_drone_photo

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
QUICK = "--cfg-options", "image_size=64", "train_cfg.max_epochs=1", "default_hooks.record.plots=False"
# Other tests and .ci/run install, and run the examples of extend.md. Benchmarks need Ultralytics and real images.
ELSEWHERE = "make ", "pip ", "source ", "python benchmarks/", "mmdrone track drone_yolo rtsp", "torch.save(YOLO"


def steps_of(page):
    if page.name == "extend.md":
        return []
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.S | re.M)
    steps = [
        step for language, text in blocks if language != "text" for step in ([text] if language else text.splitlines())
    ]
    return [step for step in steps if not step.startswith(ELSEWHERE) and " SUBSET" not in step]


@pytest.fixture
def folder(synthetic, finished_run, tmp_path, monkeypatch):
    shutil.copytree(synthetic, tmp_path / "data/VisDrone")
    shutil.copytree(synthetic / "VisDrone2019-DET-val/images", tmp_path / "photos")
    photo = shutil.copy(next(synthetic.rglob("*.jpg")), tmp_path / "photo.jpg")
    write_clip(tmp_path / "flight.mp4", cv2.imread(str(photo)), 3)
    (tmp_path / "flight").mkdir()
    for east in (0, 9):
        write_drone_photo(tmp_path / f"flight/{east}.jpg", image := cv2.imread(str(photo)), (east, 0), (0, -90, 0))
    with rasterio.open(
        tmp_path / "ortho.tif", "w", "GTiff", 384, 288, 3, "EPSG:3857", rasterio.Affine(0.1, 0, 0, 0, -0.1, 0), "uint8"
    ) as raster:
        raster.write(image.transpose(2, 0, 1))
    (tmp_path / "lots.geojson").write_text(shapely.to_geojson(shapely.box(0, -1, 1, 0)))
    for name in ("configs", "tools"):
        (tmp_path / name).symlink_to(CHECKOUT / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("PYTHON", sys.executable)
    monkeypatch.setattr("mmdrone.cli.reproduce.subprocess.call", lambda words: command(*words[3:]))
    monkeypatch.setattr("mmdrone.inference.timing.median_seconds", lambda call: [call() is not None and 1])
    return tmp_path


def take(step, folder, monkeypatch):
    if name := re.match(r"# (\w+\.py)\n", step):  # a file to write; tests download nothing
        return (folder / name[1]).write_text(step.replace("lr_mult=0.1", "lr_mult=0.1, pretrained=False"))
    if "\n" in step:
        return exec(step, {})
    program, *words = shlex.split(step, comments=True)
    if "--minutes" in words:
        words[words.index("--minutes") + 1] = "0.01"
        words += [option for option in QUICK if "max_epochs" not in option]
    elif re.search(r"\b(dist_)?train\b|tools/test|mim test", step):
        words += QUICK
    elif words[0] == "reproduce":
        words += ["--tables", "ablation", *QUICK]
    if program == "mmdrone":
        command(*words)
    elif program == "python":
        monkeypatch.setattr(sys, "argv", words)
        runpy.run_path(words[0], run_name="__main__")
    else:
        run(program if "/" in program else BIN / program, *words, cwd=folder)


@pytest.mark.parametrize("page", list(filter(steps_of, PAGES)), ids=lambda page: page.name)
def test_a_pages_commands_work(page, folder, synthetic, finished_run, monkeypatch, request):
    text = "\n".join(steps_of(page))
    if "work_dirs/msg_yolo/" in text and not re.search(r"train .*msg_yolo", text):
        shutil.copytree(finished_run, "work_dirs/msg_yolo")
    if "work_dirs/yolo11/" in text:
        quick_runner(synthetic, "work_dirs/yolo11", {"train_cfg.max_epochs": 1}).train()
    if "state_dict.pth" in text:
        peer = request.getfixturevalue("reference") / "peer/yolo11n-640.safetensors"
        torch.save(safetensors.torch.load_file(peer), "state_dict.pth")
    for step in steps_of(page):
        take(step, folder, monkeypatch)
    for output in re.findall(r"--(?:out|json|work-dir) (\S+)", text):
        assert (folder / output).exists()


def test_every_command_is_shown_and_every_link_leads_somewhere():
    shown = "\n".join(step for page in PAGES for step in steps_of(page))
    assert [name for name in COMMANDS if f"mmdrone {name} " not in shown] == []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text(errors="ignore"), re.M)
            assert not anchor or anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
