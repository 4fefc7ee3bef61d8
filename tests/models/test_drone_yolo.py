import torch
from torch.nn.functional import interpolate

from mmdrone.models.layers.resample import Upsample
from support import model_of


def test_upsampling_in_training_equals_torchs_with_its_gradient():
    x, weights = torch.randn(2, 5, 3, 4, requires_grad=True), torch.randn(2, 5, 6, 8)
    ours, torchs = Upsample().train()(x), interpolate(x, scale_factor=2)
    assert torch.equal(ours, torchs)
    torch.testing.assert_close(*(torch.autograd.grad((y * weights).sum(), x)[0] for y in (ours, torchs)))


@torch.no_grad()
def test_the_pyramid_adds_the_large_boxes_of_the_plain_network_on_a_small_copy():
    pyramid = model_of("drone_yolo", {"model.min_side": 200}).eval()
    plain = model_of("drone_yolo", {"model.type": "YOLODetector"}).eval()
    for tower in pyramid.bbox_head.head_module.reg_preds:
        tower[-1].bias.copy_(-torch.arange(16).repeat(4))  # boxes of 1.2 strides: 74, 149 and 298 px from the copy
    plain.load_state_dict(pyramid.state_dict())
    small = torch.rand(1, 3, 32, 64)
    image = interpolate(small, scale_factor=8)
    scores, boxes = pyramid.predict_dense(image)
    (fine_scores, fine_boxes), (coarse_scores, coarse_boxes) = (
        plain.bbox_head.predict_dense(plain.extract_feat(x), x.shape[2:]) for x in (image, small)
    )
    coarse_scores[:, :-2] = 0  # all but the two points at stride 32
    torch.testing.assert_close(scores, torch.cat([fine_scores, coarse_scores], dim=1))
    torch.testing.assert_close(boxes, torch.cat([fine_boxes, 8 * coarse_boxes], dim=1))
