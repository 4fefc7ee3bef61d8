"""The machine's cores, memory and cache folder."""

import ctypes
import os
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

CGROUP_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
# From glibc's malloc.h.
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


def local_processes() -> int:
    """How many processes of this run torchrun has started on this machine."""
    return int(os.environ.get("LOCAL_WORLD_SIZE", 1))


def available_cores() -> int:
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )  # only Linux has it
    return max(1, cores // local_processes())


def total_memory() -> int:
    """Return the machine's memory in bytes, or the container's limit if that is less."""
    limits = (Path(path).read_text().strip() for path in CGROUP_LIMITS if Path(path).is_file())
    return min([os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), *map(int, filter(str.isdigit, limits))])


def cache_folder(name: str) -> Path:
    """Return the path of a folder in the user's cache. Its content is safe to delete."""
    return user_cache_path("mmdrone") / name


def keep_freed_memory() -> None:
    """Have malloc reuse large blocks. Otherwise the kernel maps and zeroes every feature map anew in every step."""
    libc = ctypes.CDLL(None)
    libc.mallopt(M_MMAP_MAX, 0)
    libc.mallopt(M_TRIM_THRESHOLD, -1)


@cache
def cpu_flags() -> str:
    """The CPU's instruction sets, where the system lists them."""
    lines = info.read_text().splitlines() if (info := Path("/proc/cpuinfo")).is_file() else []
    return next((line for line in lines if line.startswith(("flags", "Features"))), "")


def cpu_has_bf16() -> bool:
    """Whether the CPU multiplies bfloat16 in hardware. Emulating it is slower than float32."""
    return "avx512_bf16" in cpu_flags()


def has_cuda_driver() -> bool:
    """Whether there may be a GPU. Asking torch would take seconds."""
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return Path("/dev/kfd").exists()  # ROCm, which torch also calls cuda
    return True
