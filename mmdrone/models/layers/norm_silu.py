"""BatchNorm and SiLU as one operation, for training on a GPU.

A map is read or written 8 times in a step, against 13 when the two are apart, and the map between them is not kept.
"""

import copy
import warnings
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.autograd.function import once_differentiable
from torch.nn.functional import silu

TILE = 4096
MAX_COLUMNS = 64
SUMMING_PROGRAMS = 512


class NormSiLU(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, norm: Any) -> Tensor:
        from mmdrone.models.layers import norm_kernels as kernels

        x = x.contiguous(memory_format=torch.channels_last)
        sizes, grid, partial = _tiling(x)
        rows, channels, _, columns = sizes
        moments, output = torch.empty_like(partial[0]), torch.empty_like(x)
        kernels.sum_values[len(partial), grid[1]](x, partial, *sizes)
        statistics = moments, norm.running_mean, norm.running_var
        kernels.finish_moments[1, grid[1]](
            x, partial.sum(0), *statistics, rows, channels, norm.momentum, norm.eps, columns
        )
        kernels.activate[grid](x, moments, weight, bias, output, *sizes)
        norm.num_batches_tracked.add_(1)
        ctx.save_for_backward(x, moments, weight, bias)
        return output

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        from mmdrone.models.layers import norm_kernels as kernels

        x, *rest = ctx.saved_tensors
        sizes, grid, partial = _tiling(x)
        # A view where it can be: the gradient is often a slice of a concatenation's.
        table = gradient.permute(0, 2, 3, 1).reshape(sizes[:2])
        table = table if table.stride(1) == 1 else table.contiguous()
        shared, output = (x, *rest, table, table.stride(0)), torch.empty_like(x)
        kernels.sum_gradients[len(partial), grid[1]](*shared, partial, *sizes)
        sums = partial.sum(0)
        kernels.input_gradient[grid](*shared, sums, output, *sizes)
        return output, sums[1], sums[0], None


def _tiling(x: Tensor) -> tuple[tuple[int, int, int, int], tuple[int, int], Tensor]:
    """Return the rows and channels of the map and of a tile, the grid of tiles, and room for partial sums."""
    channels = x.shape[1]
    rows, columns = x.numel() // channels, min(MAX_COLUMNS, 1 << (channels - 1).bit_length())
    grid = -(-rows * columns // TILE), -(-channels // columns)
    partial = x.new_empty(min(grid[0], SUMMING_PROGRAMS), 2, channels, dtype=torch.float32)
    return (rows, channels, TILE // columns, columns), grid, partial


def can_fuse(x: Tensor, norm: nn.Module) -> bool:
    """Whether to use the Triton kernels: in training on a GPU, unless torch.compile does the fusing."""
    usual = type(norm) is nn.BatchNorm2d and norm.training and norm.weight.dtype == torch.float32
    on_gpu = x.is_cuda and not torch.compiler.is_compiling()
    return usual and on_gpu and torch.is_grad_enabled() and x.numel() > x.shape[1] and kernels_work(x.device)


@cache
def kernels_work(device: torch.device) -> bool:
    """Check once that the kernels compile on `device` and give torch's results."""
    try:
        check_kernels(torch.linspace(0, 1e4, 2 * 48 * 81, device=device).sin().view(2, 48, 9, 9))
    except Exception as error:
        warnings.warn(f"training without Triton, more slowly and in more memory: {error}", stacklevel=2)
        return False
    return True


def check_kernels(x: Tensor, tolerance: float = 1e-3) -> None:
    """Compare the output, the gradients and the running statistics with torch's."""
    plain = nn.BatchNorm2d(x.shape[1], device=x.device)
    for parameter, start in ((plain.weight, 0.5), (plain.bias, -1)):
        parameter.data.copy_(torch.linspace(start, 2, len(parameter)))
    fused, x = copy.deepcopy(plain), x.detach().requires_grad_()
    results = []
    for norm, output in ((fused, NormSiLU.apply(x, fused.weight, fused.bias, fused)), (plain, silu(plain(x.float())))):
        joined = torch.cat([output.float(), x.detach().float()], dim=1)
        gradients = torch.autograd.grad((joined * joined.detach().flip(1).cos()).sum(), [x, *norm.parameters()])
        results.append([output.float(), *gradients, *norm.buffers()])
    torch.testing.assert_close(*results, rtol=tolerance, atol=tolerance)
