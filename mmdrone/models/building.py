"""Building the parts of a part."""

from typing import Any

from mmengine.registry import Registry


def build(registry: Registry, cfg: dict, **defaults: Any) -> Any:
    """Look the type up in mmyolo's scope, where ours are, even inside a detector of mmdet's."""
    return registry.build({"_scope_": "mmyolo", **defaults, **cfg})
