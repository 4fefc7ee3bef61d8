"""Several processes of one run. torch.distributed and mmengine do the work; this is what they leave open."""

import os
from typing import Any

import torch
from mmengine.dist import all_gather_object, barrier, get_world_size, is_distributed


def choose_launcher(launcher: str) -> str:
    """Under torchrun, processes that ignored each other would each train alone, into one folder."""
    return "pytorch" if launcher == "none" and torch.distributed.is_torchelastic_launched() else launcher


def join_on_cpu(launcher: str) -> None:
    """mmengine's own start insists on a GPU."""
    if launcher == "pytorch" and not is_distributed() and not torch.cuda.is_available():
        torch.distributed.init_process_group("gloo")


def share_cache(dataset: Any) -> None:
    """Give the processes on each machine one image cache. Every process has to call this."""
    if get_world_size() > 1 and (cache := getattr(dataset, "cache", None)):
        with cache.offered() as offer:
            cache.adopt(all_gather_object(offer))
            barrier()  # an offer stays open until all have seen it


def torchrun_words() -> list[str] | None:
    """What goes before a command to start it as this run was started, if that is known."""
    if get_world_size() == 1:
        return []
    on_one_machine = os.environ.get("LOCAL_WORLD_SIZE") == str(get_world_size())
    return ["torchrun", f"--nproc-per-node={get_world_size()}", "--no-python"] if on_one_machine else None
