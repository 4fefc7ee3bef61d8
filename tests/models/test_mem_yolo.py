"""Each block against its formula, written plainly with the block's own layers."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from mem_yolo import CRU, ELFR, MFEE, MRFE, SRU, EdgeEnhancer, OmniKernel, SPDConv
from mmdrone.errors import UserError


def gap(x):
    return x.mean((2, 3), keepdim=True)


def plain_edges(block, x):
    padded = F.pad(x, (1, 1, 1, 1))
    height, width = x.shape[2:]
    mean = sum(padded[..., y : y + height, z : z + width] for y in range(3) for z in range(3)) / 9
    return x + block.refine(x - mean)


def plain_mfee(block, x):
    pooled = [F.adaptive_avg_pool2d(x, bins) for bins in (3, 6, 9, 12)]
    pooled[0] = block.local(pooled[0])
    context = [
        F.interpolate(branch(level), x.shape[2:], mode="bilinear", align_corners=True)
        for branch, level in zip(block.branches, pooled)
    ]
    return block.merge(torch.cat(context, 1)) + plain_edges(block.edges, x)


def plain_spd(block, x):
    return block.mix(torch.cat([x[..., row::2, column::2] for row, column in ((0, 0), (1, 0), (0, 1), (1, 1))], 1))


def plain_omni(block, x):
    entered = F.gelu(block.enter(x))
    local = sum(
        F.conv2d(entered, part.weight, part.bias, padding="same", groups=x.shape[1]) for part in block.large.parts
    )
    first = torch.fft.ifft2(block.frequency_attention(gap(entered)) * torch.fft.fft2(entered)).abs()
    second = first * block.channel_attention(gap(first))
    gate = block.frequency_gate
    third = (
        gate.alpha * torch.fft.ifft2(gate.gate(second) * torch.fft.fft2(gate.signal(second))).abs() + gate.beta * second
    )
    return block.leave(F.relu(x + local + third))


def plain_elfr(block, x):
    return block.merge(torch.cat([plain_omni(block.omni, x[:, :4]), x[:, 4:]], 1))


def plain_sru(block, x):
    gamma = block.norm.weight
    z = F.group_norm(x, 4, gamma, block.norm.bias, 1e-5) * (gamma / gamma.sum()).view(-1, 1, 1)
    (a1, a2), (b1, b2) = ((torch.where(z > 0, full, z.sigmoid()) * x).chunk(2, 1) for full in (1.0, 0.0))
    return torch.cat([a1 + b2, a2 + b1], 1)


def plain_cru(block, x):
    u, v = block.squeeze_rich(x[:, :8]), block.squeeze_cheap(x[:, 8:])
    y1, y2 = block.grouped(u) + block.pointwise(u), torch.cat([block.cheap(v), v], 1)
    beta1, beta2 = torch.stack([gap(y1), gap(y2)]).softmax(0)
    return beta1 * y1 + beta2 * y2


def plain_mrfe(block, x):
    return x + F.silu(block.bn(plain_cru(block.cru, plain_sru(block.sru, F.max_pool2d(x, 3, 1, 1)))))


FORMULAS = {
    EdgeEnhancer: plain_edges,
    MFEE: plain_mfee,
    SPDConv: plain_spd,
    OmniKernel: plain_omni,
    ELFR: plain_elfr,
    SRU: plain_sru,
    CRU: plain_cru,
    MRFE: plain_mrfe,
}


def make(kind):
    """Scales are moved off their initial 0 and 1, which would hide mistakes."""
    block = kind(16, 8) if kind is SPDConv else kind(16)
    for name, parameter in block.named_parameters():
        if name.endswith(("alpha", "beta", "norm.weight", "norm.bias")):
            nn.init.uniform_(parameter, 0.5, 1.5) if "bias" not in name else nn.init.normal_(parameter, std=0.3)
    return block


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("shape", [(4, 10), (38, 20)])
@pytest.mark.parametrize("kind", FORMULAS)
def test_values_and_gradients_equal_the_formula(kind, shape, training):
    block, x = make(kind).train(training), torch.randn(3, 16, *shape, requires_grad=True)
    found, wanted = block(x), FORMULAS[kind](block, x)
    torch.testing.assert_close(found, wanted, atol=1e-4, rtol=1e-4)
    # This also fails on a parameter that the block does not use.
    direction = torch.randn_like(wanted) / wanted.numel() ** 0.5
    gradients = [torch.autograd.grad(output, [x, *block.parameters()], direction) for output in (found, wanted)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("kind", FORMULAS)
def test_finite_under_mixed_precision(kind, dtype):
    # The sum over this map, which is an FFT's first term, is beyond fp16.
    block, x = make(kind), (torch.randn(1, 16, 80, 48) + 20).to(dtype).requires_grad_()
    with torch.autocast("cpu", dtype):
        output = block(x)
    output.float().square().mean().log().backward()
    assert output.dtype == dtype
    assert all(tensor.isfinite().all() for tensor in (output, x.grad, *(p.grad for p in block.parameters())))


def test_sru_on_a_worked_example():
    # Each group is one channel that normalises to -1 and 1, and has a quarter of the weight.
    x = torch.tensor([[1.0, 3], [10, 30], [4, 2], [40, 20]]).view(1, 4, 1, 2)
    s = 0.437823  # the sigmoid of -1/4
    wanted = [[s, 3 + 2 * s], [10 * s, 30 + 20 * s], [4 + s, 2 * s], [40 + 10 * s, 20 * s]]
    torch.testing.assert_close(SRU(4)(x)[0, :, 0], torch.tensor(wanted))


def test_mrfe_has_the_reference_size_and_does_not_fade():
    block = MRFE(64)
    assert sum(parameter.numel() for parameter in block.parameters()) == 7744
    x = F.max_pool2d(torch.randn(4, 64, 20, 20), 3, 1, 1)
    assert block.bn(block.cru(block.sru(x))).std() > 0.95  # 0.16 with one softmax over all channels


def test_mfee_refuses_too_few_channels():
    with pytest.raises(UserError, match="at least 16"):
        MFEE(8)


def test_the_frequency_gate_by_matrices_equals_the_fft():
    from mem_yolo.omni_kernel import _gate_by_matrices

    gate, signal = torch.randn(2, 1, 3, 12, 21)
    torch.testing.assert_close(_gate_by_matrices(gate, signal), torch.fft.ifft2(gate * torch.fft.fft2(signal)).abs())
