import os
import shutil
import signal
import tarfile
from pathlib import Path

import cv2
import pytest
import torch
from hypothesis import settings
from mmengine.registry import init_default_scope

import mmdrone.register  # noqa: F401
from mmdrone import Detector
from mmdrone.datasets.synthetic import generate_dataset
from mmdrone.models.utils.complexity import get_complexity
from replaying import CpuGraphCapture
from support import RELEASE_0_2_0, command, quick_runner

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
init_default_scope("mmyolo")


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def _quick_start():
    """Formatting its config and counting its FLOPs take half of a tiny run. Runs in other processes still do both."""
    counted = {}

    def count_once(model, size):
        if (key := (repr(model), size)) not in counted:
            counted[key] = get_complexity(model, size)
        return counted[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))
        for module in ("engine.hooks.console", "analysis.run_record"):
            patch.setattr(f"mmdrone.{module}.get_complexity", count_once)
        yield


@pytest.fixture
def graphs(monkeypatch):
    """Take the paths that a GPU takes, with a stand-in for its graphs."""
    monkeypatch.setattr("mmdrone.engine.cuda_graph.GraphCapture", CpuGraphCapture)
    monkeypatch.setattr(CpuGraphCapture, "replays", 0)
    return CpuGraphCapture


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
def device(request):
    """`make test-gpu` runs the tests that take this on a GPU. `make test` runs their bodies on the CPU."""
    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    return request.param


@pytest.fixture(scope="session")
def reference():
    """The folder of real images and of the peer's weights and outputs."""
    if not (folder := os.environ.get("MMDRONE_TEST_DATA")):
        pytest.skip("MMDRONE_TEST_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def real_val(reference, tmp_path_factory):
    root = tmp_path_factory.mktemp("VisDrone")
    with tarfile.open(reference / "data/visdrone-val.tar") as archive:
        archive.extractall(root, filter="data")
    return root


@pytest.fixture(scope="session")
def few(real_val, tmp_path_factory):
    """A data set of three validation images."""
    folder = tmp_path_factory.mktemp("few") / "val"
    for kind in ("images", "annotations"):
        (folder / kind).mkdir(parents=True)
        for path in sorted(real_val.glob(f"*/{kind}/*"))[60:120:20]:
            shutil.copy(path, folder / kind)
    return folder


@pytest.fixture(scope="session")
def converted(reference, tmp_path_factory):
    """The peer's weights in our format, by the name of their config."""
    folder = tmp_path_factory.mktemp("converted")
    paths = {}
    for config, name in (("yolo11", "yolo11n-640"), ("msg_yolo", "msg-640")):
        paths[config] = folder / f"{config}.safetensors"
        command("convert", config, reference / f"peer/{name}.safetensors", "--out", paths[config])
    return paths


@pytest.fixture(scope="session")
def synthetic(tmp_path_factory):
    root = tmp_path_factory.mktemp("drawn")
    generate_dataset(root, train=10, val=3)
    return root


@pytest.fixture(scope="session")
def finished_run(synthetic, tmp_path_factory):
    """The work folder of two epochs of MSG-YOLO at 64 px."""
    work_dir = tmp_path_factory.mktemp("run")
    quick_runner(synthetic, work_dir, config="msg_yolo").train()
    return work_dir


@pytest.fixture(scope="session")
def small_weights():
    """A detector of 80,000 parameters that has learnt the synthetic scenes, at 192 px."""
    return RELEASE_0_2_0 / "run/best.safetensors"


@pytest.fixture(scope="session")
def detector(small_weights):
    return Detector(small_weights, precision="fp32")


@pytest.fixture(scope="session")
def scenes(synthetic):
    """A data set of three synthetic scenes."""
    return synthetic / "VisDrone2019-DET-val"


@pytest.fixture(scope="session")
def photo(scenes):
    """A scene of 384 x 288 pixels with about twenty objects."""
    return scenes / "images/drawn_0000.jpg"


@pytest.fixture(scope="session")
def bgr(photo):
    return cv2.imread(str(photo))


@pytest.fixture(scope="session")
def real_photo(real_val):
    """A 1360 x 765 street with dozens of objects."""
    return sorted(real_val.rglob("*.jpg"))[80]
