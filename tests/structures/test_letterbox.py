import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from mmcv.transforms import Compose

from mmdrone.data.preprocessor import DronePreprocessor
from mmdrone.errors import UserError
from mmdrone.structures.letterbox import restore_boxes


def letterbox(image, size=640):
    steps = Compose([dict(type="FitImage", image_size=size), dict(type="PackForTesting")])
    return steps(dict(img=image, ori_shape=image.shape[:2]))


def test_a_frame_is_centred_on_grey():
    packed = letterbox(np.zeros((765, 1360, 3), np.uint8))
    assert packed["inputs"].shape == (3, 384, 640)
    assert packed["data_samples"].pad_param == (12, 12, 0, 0)
    assert packed["inputs"][:, 11:13, 0].T.tolist() == [[114, 114, 114], [0, 0, 0]]


@given(st.integers(40, 700), st.integers(40, 700))
def test_a_painted_box_maps_back_to_where_it_was(height, width):
    box = [width // 4, height // 3, width * 3 // 4, height * 5 // 6]
    image = np.zeros((height, width, 3), np.uint8)
    image[box[1] : box[3], box[0] : box[2]] = 255
    packed = letterbox(image, 320)
    rows, columns = (packed["inputs"][0] > 127).nonzero().T
    seen = torch.tensor([[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]).float()
    sample = packed["data_samples"]
    restored = restore_boxes(seen.numpy(), sample.scale_factor, sample.pad_param, sample.ori_shape)
    assert restored[0].tolist() == pytest.approx(box, abs=0.51 * max(height, width) / 320)  # half an input pixel


@pytest.mark.parametrize("shape", [(50, 64), (50, 64, 1), (50, 64, 4)])
def test_grey_and_bgra_arrays_become_bgr(shape):
    assert torch.equal(
        letterbox(np.full(shape, 9, np.uint8), 64)["inputs"], letterbox(np.full((50, 64, 3), 9, np.uint8), 64)["inputs"]
    )


def test_an_array_of_unknown_range_is_refused():
    with pytest.raises(UserError, match="8 or 16 bits"):
        letterbox(np.full((50, 64, 3), 4095, np.int32))


def test_the_network_gets_rgb_from_0_to_1():
    packed = letterbox(np.full((64, 64, 3), (255, 51, 0), np.uint8), 64)
    inputs = DronePreprocessor()({key: [value] for key, value in packed.items()})["inputs"]
    assert inputs[0, :, 5, 5].tolist() == pytest.approx([0, 0.2, 1])
    assert inputs.is_contiguous(memory_format=torch.channels_last)
