"""Helpers for training in several processes, on top of torch.distributed and mmengine."""

import os
from typing import Any

import torch
from mmengine.dist import all_gather_object, barrier, get_world_size, is_distributed
from mmengine.model import BaseTTAModel, is_model_wrapper


def choose_launcher(launcher: str) -> str:
    """Return "pytorch" under torchrun, whose processes would otherwise each train alone into one folder."""
    return "pytorch" if launcher == "none" and torch.distributed.is_torchelastic_launched() else launcher


def init_cpu_process_group(launcher: str) -> None:
    """Start a gloo process group if there is no GPU, which mmengine's `init_dist` requires."""
    if launcher == "pytorch" and not is_distributed() and not torch.cuda.is_available():
        torch.distributed.init_process_group("gloo")


def share_cache(dataset: Any) -> None:
    """Give the processes on each machine one image cache. Every process has to call this."""
    if get_world_size() > 1 and (cache := getattr(dataset, "cache", None)):
        with cache.offered() as offer:
            cache.adopt(all_gather_object(offer))
            barrier()  # an offer stays open until all have seen it


def torchrun_command() -> list[str] | None:
    """Return the torchrun words that started this run: none for one process, and None if unknown."""
    if get_world_size() == 1:
        return []
    on_one_machine = os.environ.get("LOCAL_WORLD_SIZE") == str(get_world_size())
    return ["torchrun", f"--nproc-per-node={get_world_size()}", "--no-python"] if on_one_machine else None


def unwrap(model: Any) -> Any:
    """The detector inside the wrappers of distributed training and of test-time augmentation."""
    return unwrap(model.module) if is_model_wrapper(model) or isinstance(model, BaseTTAModel) else model
