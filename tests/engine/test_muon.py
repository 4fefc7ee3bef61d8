import copy

import pytest
import torch
from mmengine.optim import build_optim_wrapper
from torch import nn

from mmdrone.engine.config import load_config


def wrapper_of(model, precision="fp32"):
    settings = dict(load_config("drone_yolo").optim_wrapper, precision=precision, clip_grad=None)
    settings["optimizer"] = dict(settings["optimizer"], lr=0.01, weight_decay=0.1)
    return build_optim_wrapper(model, settings)


def test_it_equals_torchs_muon_on_matrices_and_adamw_on_the_rest():
    model = nn.ModuleList(
        [nn.Conv2d(8, 32, 3), nn.Conv2d(8, 32, 3), nn.Linear(16, 64), nn.Conv2d(32, 32, 3, groups=32)]
    )
    starts = [parameter.detach().clone() for parameter in model.parameters()]
    flat = [nn.Parameter(start.flatten(1).clone() if start.dim() > 1 else start.clone()) for start in starts]
    groups = [dict(params=flat[1::2], weight_decay=0), dict(params=[flat[6]], weight_decay=0.1)]
    optimizers = [
        wrapper_of(model).optimizer,
        torch.optim.Muon(flat[:6:2], lr=0.01, weight_decay=0.1, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, lr=0.01, betas=(0.937, 0.999)),
    ]
    for _ in range(3):
        for ours, theirs in zip(model.parameters(), flat):
            ours.grad = torch.randn_like(ours)
            theirs.grad = ours.grad.view_as(theirs).clone()
        for optimizer in optimizers:
            optimizer.step()
    for ours, theirs, start in zip(model.parameters(), flat, starts):
        assert (ours - theirs.view_as(ours)).norm() < 0.03 * (ours - start).norm()  # torch's iterates in bfloat16


@pytest.mark.parametrize("precision", ["fp32", "fp16"])
def test_a_bad_step_changes_nothing_and_the_state_is_restored(precision):
    def step(model, wrapper, factor):
        wrapper.update_params((model(torch.linspace(-1, 1, 64).view(4, 16).cos()).sin() * factor).mean())

    model = nn.Linear(16, 16)
    wrapper = wrapper_of(model, precision)
    step(model, wrapper, 1)
    twin = copy.deepcopy(model)
    resumed = wrapper_of(twin, precision)
    resumed.load_state_dict(copy.deepcopy(wrapper.state_dict()))
    step(model, wrapper, float("nan"))
    before = model.weight.clone()
    for pair in ((model, wrapper), (twin, resumed)):
        step(*pair, -1)
    assert not torch.equal(model.weight, before)
    torch.testing.assert_close(model.state_dict(), twin.state_dict())
