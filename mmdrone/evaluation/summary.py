"""The lines of a test's output besides its scores."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mmdrone.structures.meta import Complexity


def summarize_test(
    complexity: Complexity,
    shapes: Counter[tuple[int, int]],
    seconds: float,
    device: object,
    max_per_img: int | None,
    counts: Sequence[int],
) -> tuple[str, dict[str, Any]]:
    """Return the text to print, and the same as figures.

    Args:
        shapes: The number of images for each input height and width.
        seconds: From opening the first image file to the boxes of the last.
        counts: The number of detections in each image.
    """
    commonest, fps = shapes.most_common(4), shapes.total() / seconds
    listed = ", ".join(f"{width} x {height} ({count:,})" for (height, width), count in commonest)
    lines = [
        f"\nModel    {complexity}",
        f"Input    width x height (images): {listed}" + (", and others" if len(shapes) > 4 else ""),
        f"Speed    {fps:.1f} frames per second on {device}, from image file to boxes",
    ]
    if max_per_img:
        capped = counts.count(max_per_img)
        lines.append(f"Cap      {max_per_img} boxes per image, reached in {capped:,} (model.test_cfg.max_per_img)")
    return "\n".join(lines), dict(
        params=complexity.params, gflops=complexity.gflops, fps=fps, input_shape=list(commonest[0][0])
    )
