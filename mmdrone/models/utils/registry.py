"""Building nested parts from their configs."""

from typing import Any

from mmengine.registry import Registry


def build(registry: Registry, cfg: dict, **defaults: Any) -> Any:
    """Build `cfg` with `defaults` in mmyolo's scope, where our parts are, even inside an mmdet detector."""
    return registry.build({"_scope_": "mmyolo", **defaults, **cfg})
