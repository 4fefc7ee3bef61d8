import math

import pytest
import torch
from safetensors.torch import load_file

from mmdrone.engine.weights import load_exactly, read_checkpoint
from mmdrone.errors import UserError
from mmdrone.models.layers.conv import fuse
from mmdrone.models.utils.boxes import decode
from mmdrone.models.utils.complexity import count_parameters, get_complexity
from support import model_of

DFL_CONSTANTS = 16  # the reference counts them as parameters


@pytest.mark.parametrize(
    ("config", "options", "unfused", "fused", "gflops"),
    [
        ("yolo11", {}, 2_591_790, 2_584_102, 6.319),
        ("yolo11", {"scale": "s"}, 9_431_662, 9_416_670, 21.315),
        ("yolo11", {"scale": "m"}, 20_060_718, 20_037_742, 67.679),
        ("yolo11", {"scale": "l"}, 25_318_190, 25_287_022, 86.608),
        ("yolo11", {"scale": "x"}, 56_885_326, 56_838_574, 194.451),
        ("msg_orfm", {}, 2_465_346, 2_457_722, 6.216),
        ("msg_arb", {}, 2_754_942, 2_745_982, 7.996),
        ("msg_arb_orfm", {}, 2_628_498, 2_619_602, 7.893),
        ("msg_yolo", {}, 2_700_116, 2_690_984, 11.543),
        ("msg_literal_arb", {}, 2_671_668, 2_662_680, 11.556),
        ("msg_p2", {}, 2_663_408, 2_655_484, 9.970),
        ("mem_mfee", {}, 2_590_878, 2_581_846, 6.078),
        ("mem_mfee_elfr", {}, 2_835_806, 2_826_390, 9.027),
        ("mem_mfee_elfr_mrfe", {}, 2_844_254, 2_835_222, 9.074),
        ("mem_yolo", {}, 2_844_254, 2_835_222, 9.074),
        # The frequency gate's share, from the reference's rows with and without it.
        ("mem_yolo", {"model.neck.fft": False}, 2_844_254 - 13_120, 2_835_222 - 13_120, 9.074 - 0.164),
    ],
)
def test_counts_match_the_reference(config, options, unfused, fused, gflops):
    model = model_of(config, options)
    cost = get_complexity(model, 640)
    assert (count_parameters(model) + DFL_CONSTANTS, cost.params + DFL_CONSTANTS) == (unfused, fused)
    assert cost.gflops == pytest.approx(gflops, abs=0.001)


def test_the_lite_reading_has_all_three_modules_within_the_papers_cost():
    model = model_of("mem_yolo_lite")
    cost = get_complexity(model, 640)
    assert cost.params + DFL_CONSTANTS <= 2_214_945
    assert cost.gflops <= 5.4
    assert {"MFEE", "ELFR", "MRFE"} <= {type(module).__name__ for module in model.modules()}


@pytest.mark.parametrize("fused", [False, True])
@pytest.mark.parametrize(("config", "stored"), [("yolo11", "yolo11n"), ("msg_yolo", "msg")])
def test_converted_weights_reproduce_the_peers_outputs(reference, converted, config, stored, fused):
    peer = load_file(reference / f"peer/{stored}-forward.safetensors")
    model = model_of(config).eval()
    load_exactly(model, read_checkpoint(converted[config])["state_dict"], config)
    with torch.no_grad():
        maps = (fuse(model) if fused else model)(peer["input"] / 255)
    scores, boxes = model.bbox_head.decode_maps(*maps, peer["input"].shape[2:])
    centres_and_sizes = torch.cat([(boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]], dim=-1)
    wanted = peer["output"].transpose(1, 2)
    torch.testing.assert_close(scores, wanted[..., 4:], atol=1e-4, rtol=0)
    torch.testing.assert_close(centres_and_sizes, wanted[..., :4], atol=0.01, rtol=0)


def test_initial_weights_are_pytorchs_and_the_recipes():
    model = model_of("msg_yolo")
    model.init_weights()
    weight = model.backbone.stage4[0].conv.weight
    assert weight.abs().max().item() == pytest.approx(1 / math.sqrt(128 * 9), rel=0.001)
    finest = model.bbox_head.head_module.cls_preds[0][-1].bias
    assert finest.tolist() == pytest.approx([math.log(5 / 10 / 160**2)] * 10)
    assert model.backbone.stage1[1].m[0].alpha.unique().item() == pytest.approx(0.1)


def test_decoding_keeps_single_pixels_under_low_precision():
    logits = torch.full((4, 16), -50.0).scatter(1, torch.tensor([[1], [2], [3], [4]]), 50.0).flatten().bfloat16()
    assert decode(logits, torch.tensor([2046.0, 1030, 4])).tolist() == [2042, 1022, 2058, 1046]


def test_strides_are_checked_against_the_feature_maps():
    model = model_of("yolo11", {"model.bbox_head.head_module.featmap_strides": (4, 8, 16)})
    with pytest.raises(UserError, match="featmap_strides"):
        model.bbox_head.decode_maps(*model(torch.zeros(2, 3, 64, 64)), (64, 64))


def test_orfm_stays_finite_where_its_statistic_overflows_half_precision():
    from msg_yolo import ORFM

    block = ORFM(32).eval().half()
    assert block(torch.randn(1, 32, 12, 20).half() * 3000).isfinite().all()
