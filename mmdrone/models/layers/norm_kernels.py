"""Triton kernels for BatchNorm with SiLU, on a channels-last map seen as `rows` x `channels`.

The second axis of each grid runs over blocks of channels. A kernel that sums writes one partial result for each
program, as (programs, 2, channels), so that no sum depends on the order in which programs finish.
"""

import triton
import triton.language as tl


@triton.jit
def _tile(number, rows, channels, ROWS: tl.constexpr, COLUMNS: tl.constexpr):
    row = number.to(tl.int64) * ROWS + tl.arange(0, ROWS)[:, None]
    column = tl.program_id(1) * COLUMNS + tl.arange(0, COLUMNS)[None, :]
    return row, column, (row < rows) & (column < channels)


@triton.jit
def _read(values, column, channels):
    return tl.load(values + column, column < channels, other=0).to(tl.float32)


@triton.jit
def _write_partial(partial, first, second, channels, COLUMNS: tl.constexpr):
    column = tl.program_id(1) * COLUMNS + tl.arange(0, COLUMNS)
    place = partial + 2 * channels * tl.program_id(0) + column
    tl.store(place, tl.sum(first, 0), column < channels)
    tl.store(place + channels, tl.sum(second, 0), column < channels)


@triton.jit
def _normalize(x, moments, weight, bias, row, column, inside, channels):
    """Return the standardized values, and the same after the learned scale and shift."""
    values = tl.load(x + row * channels + column, inside, other=0).to(tl.float32)
    standard = (values - _read(moments, column, channels)) * _read(moments + channels, column, channels)
    return standard, standard * _read(weight, column, channels) + _read(bias, column, channels)


@triton.jit
def _through_silu(gradient, row_stride, shifted, row, column, inside):
    gate = tl.sigmoid(shifted)
    incoming = tl.load(gradient + row * row_stride + column, inside, other=0).to(tl.float32)
    return incoming * gate * (1 + shifted * (1 - gate))


@triton.jit
def sum_values(x, partial, rows, channels, ROWS: tl.constexpr, COLUMNS: tl.constexpr):
    """Sum the distances from the first row, and their squares; from 0, a large mean would cancel the variance."""
    sums, squares = tl.zeros((ROWS, COLUMNS), tl.float32), tl.zeros((ROWS, COLUMNS), tl.float32)
    number = tl.program_id(0)
    while number * ROWS < rows:
        row, column, inside = _tile(number, rows, channels, ROWS, COLUMNS)
        values = tl.load(x + row * channels + column, inside, other=0).to(tl.float32)
        distances = tl.where(inside, values - _read(x, column, channels), 0.0)
        sums += distances
        squares += distances * distances
        number += tl.num_programs(0)
    _write_partial(partial, sums, squares, channels, COLUMNS)


@triton.jit
def finish_moments(x, sums, moments, means, variances, rows, channels, momentum, eps, COLUMNS: tl.constexpr):
    """Write the mean and the reciprocal deviation, and move the running statistics."""
    column = tl.program_id(1) * COLUMNS + tl.arange(0, COLUMNS)
    inside = column < channels
    distance = _read(sums, column, channels) / rows
    mean = _read(x, column, channels) + distance
    variance = tl.abs(_read(sums + channels, column, channels) / rows - distance * distance)
    tl.store(moments + column, mean, inside)
    tl.store(moments + channels + column, tl.rsqrt(variance + eps), inside)
    tl.store(means + column, (1 - momentum) * _read(means, column, channels) + momentum * mean, inside)
    unbiased = variance * rows / (rows - 1)
    tl.store(variances + column, (1 - momentum) * _read(variances, column, channels) + momentum * unbiased, inside)


@triton.jit
def activate(x, moments, weight, bias, output, rows, channels, ROWS: tl.constexpr, COLUMNS: tl.constexpr):
    row, column, inside = _tile(tl.program_id(0), rows, channels, ROWS, COLUMNS)
    _, shifted = _normalize(x, moments, weight, bias, row, column, inside, channels)
    tl.store(output + row * channels + column, shifted * tl.sigmoid(shifted), inside)


@triton.jit
def sum_gradients(
    x, moments, weight, bias, gradient, row_stride, partial, rows, channels, ROWS: tl.constexpr, COLUMNS: tl.constexpr
):
    """The two sums are the gradients of the bias and of the weight."""
    of_bias, of_weight = tl.zeros((ROWS, COLUMNS), tl.float32), tl.zeros((ROWS, COLUMNS), tl.float32)
    number = tl.program_id(0)
    while number * ROWS < rows:
        row, column, inside = _tile(number, rows, channels, ROWS, COLUMNS)
        standard, shifted = _normalize(x, moments, weight, bias, row, column, inside, channels)
        incoming = _through_silu(gradient, row_stride, shifted, row, column, inside)
        of_bias += incoming
        of_weight += incoming * standard
        number += tl.num_programs(0)
    _write_partial(partial, of_bias, of_weight, channels, COLUMNS)


@triton.jit
def input_gradient(
    x, moments, weight, bias, gradient, row_stride, sums, output, rows, channels,
    ROWS: tl.constexpr, COLUMNS: tl.constexpr,
):  # fmt: skip
    row, column, inside = _tile(tl.program_id(0), rows, channels, ROWS, COLUMNS)
    standard, shifted = _normalize(x, moments, weight, bias, row, column, inside, channels)
    incoming = _through_silu(gradient, row_stride, shifted, row, column, inside)
    through_moments = (_read(sums, column, channels) + standard * _read(sums + channels, column, channels)) / rows
    factor = _read(weight, column, channels) * _read(moments + channels, column, channels)
    tl.store(output + row * channels + column, (incoming - through_moments) * factor, inside)
