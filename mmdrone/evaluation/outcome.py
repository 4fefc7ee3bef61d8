"""What a test says besides its scores."""

from collections import Counter
from typing import Any

from mmdrone.card import Cost


def describe_test(
    cost: Cost, shapes: Counter[tuple[int, int]], fps: float, device: object, cap: int | None, capped: int
) -> tuple[str, dict[str, Any]]:
    """Return the lines to print, and the same as figures. `shapes` counts the inputs by height and width."""
    commonest = shapes.most_common(4)
    listed = ", ".join(f"{width} x {height} ({count:,})" for (height, width), count in commonest)
    lines = [
        f"\nModel    {cost}",
        f"Input    width x height (images): {listed}" + (", and others" if len(shapes) > 4 else ""),
        f"Speed    {fps:.1f} frames per second on {device}, from image file to boxes",
    ]
    if cap:
        lines.append(f"Cap      {cap} boxes per image, reached in {capped:,} (model.test_cfg.max_per_img)")
    return "\n".join(lines), dict(params=cost.params, gflops=cost.gflops, fps=fps, input_shape=list(commonest[0][0]))
