import shutil
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder

import mmcv._ext
import pytest
import torch
from mmcv import ops


def test_nms_honours_the_offset():
    # IoU is 50 / 150 by the plain rule, and 66 / 176 when both corners count as pixels.
    boxes, scores = torch.tensor([[0.0, 0, 10, 10], [5, 0, 15, 10]]), torch.tensor([0.5, 0.9])
    assert ops.nms(boxes, scores, 0.35)[1].tolist() == [1, 0]
    assert ops.nms(boxes, scores, 0.35, offset=1)[1].tolist() == [1]


def test_roi_align_averages_and_has_the_right_gradient():
    features = torch.arange(16.0, dtype=torch.float64).view(1, 1, 4, 4).requires_grad_()
    rois = torch.tensor([[0.0, 0, 0, 4, 4]], dtype=torch.float64)
    align = ops.RoIAlign(2, sampling_ratio=2)
    assert align(features, rois).flatten().tolist() == [2.5, 4.5, 10.5, 12.5]
    assert torch.autograd.gradcheck(lambda x: align(x, rois * 0.7), features)


def test_other_ops_name_the_cure():
    with pytest.raises(NotImplementedError, match="box_iou_rotated needs a compiled mmcv"):
        ops.box_iou_rotated(torch.ones(1, 5), torch.ones(1, 5))


def test_a_compiled_extension_beside_ours_wins(tmp_path):
    shutil.copy(mmcv._ext.__file__, tmp_path / "_ext.py")
    compiled = tmp_path / f"_ext{EXTENSION_SUFFIXES[0]}"
    compiled.touch()
    assert PathFinder.find_spec("_ext", [str(tmp_path)]).origin == str(compiled)
