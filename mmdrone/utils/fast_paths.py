"""How a part declares the fast paths that it supports.

A class names each path in `fast_paths`, with the methods that the path does not call. A subclass inherits the
declaration unless it overrides one of those methods, as the path would then skip its code.
"""

from collections.abc import Iterable

TRAIN_STEP = "train_step"
DENSE_OUTPUT = "dense_output"
CHANNELS_LAST = "channels_last"
CUDA_GRAPH = "cuda_graph"
IMAGE_CACHE = "image_cache"


def supports(part: object, path: str) -> bool:
    declaring = next((cls for cls in type(part).__mro__ if path in vars(cls).get("fast_paths", ())), None)
    return declaring is not None and inherits_methods(part, declaring, declaring.fast_paths[path])  # type: ignore[attr-defined]


def inherits_methods(part: object, base: type, methods: Iterable[str]) -> bool:
    """Whether `part` is a `base` that overrides none of the `methods`."""
    return isinstance(part, base) and all(getattr(type(part), name) is getattr(base, name) for name in methods)
