"""Notes when each step and epoch of a run ends, for training_speed.py. As a script, it is the peer's run."""

import json
import resource
import sys
import time
from pathlib import Path
from typing import Any

import torch


class Clock:
    """Writes to `path` after each epoch, and says when `epochs` have been timed."""

    def __init__(self, path: str, epochs: int) -> None:
        self.path, self.epochs = Path(path), epochs
        self.notes: dict[str, Any] = dict(seconds=[])

    def start_epoch(self, *_: Any) -> None:
        self.started = time.time()

    def end_step(self, *_: Any) -> None:
        self.notes.setdefault("first_step", time.time())

    def end_epoch(self) -> bool:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
            self.notes["peak"] = torch.cuda.max_memory_reserved()
        else:
            self.notes["peak"] = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        self.notes["seconds"].append(time.time() - self.started)
        self.path.write_text(json.dumps(self.notes))
        return len(self.notes["seconds"]) >= self.epochs


def train_peer(model: str, clock: Clock, settings: dict) -> None:
    from ultralytics import YOLO

    def end_epoch(trainer: Any) -> None:
        trainer.stop = clock.end_epoch()

    peer, threads = YOLO(model), torch.get_num_threads()
    # Left alone, it keeps one core free.
    peer.add_callback("on_train_epoch_start", lambda _: torch.set_num_threads(threads))
    peer.add_callback("on_train_epoch_start", clock.start_epoch)
    peer.add_callback("on_train_batch_end", clock.end_step)
    peer.add_callback("on_train_epoch_end", end_epoch)
    peer.train(**settings)


if __name__ == "__main__":
    train_peer(sys.argv[1], Clock(sys.argv[2], int(sys.argv[3])), json.loads(sys.argv[4]))
else:
    from mmengine.hooks import Hook
    from mmyolo.registry import HOOKS

    @HOOKS.register_module()
    class ClockHook(Clock, Hook):
        def before_train_epoch(self, runner: Any) -> None:
            self.start_epoch()

        def after_train_iter(self, runner: Any, **_: Any) -> None:
            self.end_step()

        def after_train_epoch(self, runner: Any) -> None:
            runner.train_loop.stop_training = self.end_epoch()
