"""Importing this module adds every shared part to mmyolo's registries. Configs name it in `custom_imports`."""

from importlib import import_module
from pkgutil import walk_packages

from mmdrone.errors import require_opencv

require_opencv()
for package in map(import_module, ["mmdrone.data", "mmdrone.engine"]):
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
import_module("mmdrone.analysis.run_record")
