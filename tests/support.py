"""Helpers that several test modules share."""

import csv
import html
import json
import math
import os
import re
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from mmdrone.cli import main
from mmdrone.engine.config import load_config, resolve_config
from mmdrone.engine.launch import build_runner
from mmdrone.engine.model_cfg import build_model
from mmdrone.inference.backends.base import Backend
from mmdrone.structures.boxes import to_corners
from mmdrone.structures.detections import Detections
from mmdrone.structures.meta import Complexity, ModelMeta

CHECKOUT = Path(__file__).parent.parent
RELEASE_0_2_0 = CHECKOUT / "tests/release_0_2_0"
BIN = Path(sys.executable).parent
QUICK = {"image_size": 64, "train_dataloader.batch_size": 4, "default_hooks.record.plots": False}


def command(*words):
    main(list(map(str, words)))


def run(*words, cwd=CHECKOUT, status=0, env=None):
    """Run a program, and return all that it printed."""
    done = subprocess.run(
        list(map(str, words)), cwd=cwd, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def model_of(config, options=None):
    return build_model(resolve_config(load_config(config, options)).model)


def quick_config(data, options=None, config="yolo11"):
    options = options or {}
    length = {} if "train_cfg.minutes" in options else {"train_cfg.max_epochs": 2}
    return load_config(config, QUICK | length | dict(data_root=str(data)) | options)


def quick_runner(data, work_dir, options=None, config="yolo11"):
    return build_runner(quick_config(data, options, config), work_dir)


def write_visdrone(root, annotations, split="val", size=(100, 100)):
    """Write a split of blank images, from each image's name and the text or bytes of its annotation file."""
    folder = root / f"VisDrone2019-DET-{split}"
    for kind in ("images", "annotations"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for name, content in annotations.items():
        Image.new("RGB", size).save(folder / "images" / f"{name}.jpg")
        (folder / "annotations" / f"{name}.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def random_boxes(random, count, size, sides=(2, 40)):
    centers, halves = random.uniform(0, size, (count, 2)), random.uniform(*sides, (count, 2)) / 2
    return np.hstack([centers - halves, centers + halves]).clip(0, size)


def assert_same_boxes(found, wanted):
    np.testing.assert_allclose(found.xyxy, wanted.xyxy, atol=0.01)
    np.testing.assert_allclose(found.confidence, wanted.confidence, atol=1e-4)
    assert found.class_id.tolist() == wanted.class_id.tolist()


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def in_browser(page, script, folder):
    """Load a page in Chromium, where no host resolves, and return what `script` gives once it has loaded."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    probe = f"<script>addEventListener('load', () => document.body.textContent = JSON.stringify({script}))</script>"
    (alone := folder / "alone.html").write_text(page.read_text() + probe)
    flags = [
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={folder}/profile", "--window-size=500,900"]
    dom = run(chromium, *flags, "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom", alone.as_uri())
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))


def write_clip(path, image, frames, **options):
    with av.open(path, "w", options=options) as container:
        stream = container.add_stream("libx264", Fraction(30000, 1001), dict(preset="ultrafast", crf="12"))
        (stream.cctx.height, stream.cctx.width), stream.cctx.pix_fmt = image.shape[:2], "yuv444p"
        for number in range(frames):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.roll(image, number, 1), "bgr24")))
        container.mux(stream.encode())
    return path


ORIGIN = -70.5, 45.25  # longitude and latitude


def write_drone_photo(path, bgr, place, angles, height=40, focal=400):
    """A JPEG with DJI's tags, taken `place` meters east and north of `ORIGIN`."""
    from pyproj import Geod  # `make test-gpu` runs without the libraries for maps

    lon, lat, _ = Geod(ellps="WGS84").fwd(*ORIGIN, math.degrees(math.atan2(*place)), math.hypot(*place))
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (45, (lat - 45) * 60, 0), 3: "W", 4: (70, (-lon - 70) * 60, 0)}
    tags = dict(
        zip(("GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree"), angles),
        RelativeAltitude=height,
        CalibratedFocalLength=focal,
    )
    attributes = " ".join(f'any:{name}="{value:+.2f}"' for name, value in tags.items())
    spaces = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:any="http://www.dji.com/drone-dji/1.0/"'
    xmp = f"<rdf:RDF {spaces}><rdf:Description {attributes}/></rdf:RDF>"
    Image.fromarray(bgr[..., ::-1]).save(path, exif=exif, xmp=xmp.encode(), quality=95)
    return path


class RedBoxes(Backend):
    """A perfect detector of pure red rectangles, as cars."""

    def __init__(self, size=256, classes=("car", "van")):
        super().__init__(ModelMeta(classes, size, 1.0, Complexity(0, 0, size), {}), "test")
        self.images = 0

    def detect(self, images, nms):
        self.images += len(images)
        masks = ((image[..., 2] > 200) & (image[..., 1] < 60) for image in images)
        tables = (cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2][1:] for mask in masks)
        boxes = (to_corners(table[table[:, 4] > 8].astype(float)) for table in tables)
        return [Detections(own, np.full(len(own), 0.9), np.zeros(len(own), np.int64)) for own in boxes]


def ground_with_cars(height, width, centers, half=(20, 8)):
    """Gray ground with enough texture to be followed, and red cars on it."""
    noise = np.random.default_rng(0).integers(70, 190, (height // 5, width // 5), dtype=np.uint8)
    image = cv2.resize(noise, (width, height), interpolation=cv2.INTER_CUBIC)[..., None].repeat(3, 2)
    for x, y in np.round(centers).astype(int).reshape(-1, 2):
        image[y - half[1] : y + half[1], max(x - half[0], 0) : x + half[0]] = 0, 0, 255
    return image
