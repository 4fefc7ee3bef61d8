import json
import shutil
import sys

import cv2
import numpy as np
import pytest

from mmdrone import Detector
from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError
from support import command, run, table, write_clip


def test_every_format_scores_alike(small_weights, scenes, tmp_path):
    scores = []
    for format, results in dict(visdrone="labels", yolo="labels", coco="detections.json").items():
        out = tmp_path / format
        command("predict", small_weights, scenes / "images", "--out", out, "--format", format, "--no-pictures")
        command("score", scenes, out / results, "--first-id", 1, "--json", out / "scores.json")
        scores.append(json.loads((out / "scores.json").read_text())["coco/AP50"])
    assert scores[0] > 90 and scores == pytest.approx([scores[0]] * 3, abs=0.01)


def test_a_folder_with_equal_names_a_bad_file_and_hostile_text(small_weights, scenes, tmp_path):
    stored, photo = read_checkpoint(small_weights), next(scenes.rglob("*.jpg"))
    stored["meta"]["dataset_meta"]["classes"] = [f'=1+{number},"é"' for number in range(10)]
    write_weights(weights := tmp_path / "w.safetensors", stored["state_dict"], stored["meta"])
    source, names = tmp_path / "in", ["@x.jpg", "a/x.JPG", "b/x.jpeg", "b/x.jpg"]
    for name in names:
        (source / name).parent.mkdir(exist_ok=True, parents=True)
        shutil.copy(photo, source / name)
    (source / "bad.jpg").write_text("not a picture")
    with pytest.raises(SystemExit, match=r"1 of 5 files could not be read.*bad\.jpg"):
        command("predict", weights, source, source / "a/x.JPG", "--out", source / "out")

    written = sorted(str(path.relative_to(source / "out")) for path in (source / "out").rglob("[!.]*.*"))
    assert written == ["@x.jpg", "a/x.jpg", "b/x_jpeg.jpg", "b/x_jpg.jpg", "detections.csv"]
    rows, wanted = table(source / "out/detections.csv"), Detector(weights)(photo)
    assert [row["file"] for row in rows] == np.repeat(["'@x.jpg", *names[1:]], len(wanted)).tolist()
    assert rows[0]["class"] == f"'{wanted.data['class_name'][0]}"
    assert [float(rows[0][key]) for key in ("x1", "y1", "x2", "y2")] == pytest.approx(wanted.xyxy[0], abs=0.06)


def test_no_file_is_replaced(small_weights, scenes, tmp_path):
    folder = shutil.copytree(scenes / "images", tmp_path / "images")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(UserError, match="nothing is overwritten"):
        command("predict", small_weights, folder, "--out", folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_the_cap_is_reported(small_weights, scenes, tmp_path, capsys):
    command("predict", small_weights, scenes, "--out", tmp_path, "--cap", 2, "--no-pictures")
    assert "3 frames reached the cap of 2" in capsys.readouterr().out


def test_a_video_keeps_its_frames_size_and_rate(small_weights, scenes, tmp_path):
    image = cv2.imread(str(next(scenes.rglob("*.jpg"))))
    clip = write_clip(tmp_path / "clip.MOV", image, 19)
    clip.write_bytes(clip.read_bytes().replace(b"VideoHandler", "Caméra vidéo".encode("latin-1")))
    command("predict", small_weights, clip, "--out", tmp_path / "out")
    played = cv2.VideoCapture(str(tmp_path / "out/clip.mp4"))
    assert played.get(cv2.CAP_PROP_FPS) == pytest.approx(29.97, abs=0.001)
    assert [np.shape(played.read()[1]) for _ in range(20)] == [image.shape] * 19 + [()]
    counts = np.bincount([int(row["frame"]) for row in table(tmp_path / "out/detections.csv")])
    assert counts[1:].tolist() == [len(found) for found in Detector(small_weights)(clip)]


def test_a_video_that_is_cut_off_is_reported(finished_run, synthetic, tmp_path):
    clip = write_clip(tmp_path / "clip.mp4", cv2.imread(str(next(synthetic.rglob("*.jpg")))), 60, movflags="faststart")
    clip.write_bytes(clip.read_bytes()[: clip.stat().st_size * 2 // 3])
    with pytest.raises(SystemExit, match=r"clip\.mp4: .*video.*\d+ frames"):
        command("predict", finished_run / "best.safetensors", clip, "--out", tmp_path / "out")
    assert 0 < cv2.VideoCapture(str(tmp_path / "out/clip.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) < 60


def test_memory_does_not_grow_with_a_videos_length(small_weights, tmp_path):
    program = "import sys; from mmdrone.cli import main; main(sys.argv[1:]); print(open('/proc/self/status').read())"
    image, peaks = np.full((240, 320, 3), 99, np.uint8), []
    Detector(small_weights, size=64)
    for frames in (300, 2000):  # the longer one is 440 MB of pixels
        clip = write_clip(tmp_path / f"{frames}.mp4", image, frames)
        words = "predict", small_weights, clip, "--size", 64, "--out", tmp_path / str(frames)
        peaks.append(int(run(sys.executable, "-c", program, *words).split("VmHWM:")[1].split()[0]) / 1024)
    assert peaks[1] < peaks[0] + 40


def test_tiles_raise_the_score_of_shrunken_images(small_weights, scenes, tmp_path):
    scores = []
    for tile in (0, 192):
        options = "--size", 96, "--tile", tile, "--json", tmp_path / "s.json", "--work-dir", tmp_path
        command("test", small_weights, "--data", scenes, *options)
        scores.append(json.loads((tmp_path / "s.json").read_text())["visdrone/AP50"])
    assert scores[1] > scores[0] + 30


def test_benchmark_reports_each_way_of_predicting(finished_run, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("mmdrone.inference.timing.median_seconds", lambda call: [call() is not None and 0.064])
    command("benchmark", finished_run / "best.safetensors", "--json", tmp_path / "speed.json")
    figures = json.loads((tmp_path / "speed.json").read_text())
    assert [figures[key] for key in ("frame_ms", "folder_ms", "tiled_4k_ms", "tile")] == [64, 1, 64, 384]
    assert "A folder of mixed sizes" in capsys.readouterr().out
