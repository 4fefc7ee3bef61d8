import cv2
import pytest

from mmdrone import Detector


@pytest.fixture(scope="session")
def photo(real_val):
    """A 1360 x 765 street with dozens of objects."""
    return sorted(real_val.rglob("*.jpg"))[80]


@pytest.fixture(scope="session")
def bgr(photo):
    return cv2.imread(str(photo))


@pytest.fixture(scope="session")
def detector(converted):
    return Detector(converted["yolo11"], precision="fp32")
