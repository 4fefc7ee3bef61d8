import tarfile

import pytest


@pytest.fixture(scope="session")
def peer_results(reference, tmp_path_factory):
    """The folder of the peer's 66,184 detections on the real validation images."""
    folder = tmp_path_factory.mktemp("results")
    with tarfile.open(reference / "peer/yolo11n-640-val.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return next(folder.rglob("*.txt")).parent
