"""Pictures of a test's detections."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.io.images import read_image
from mmdrone.structures.detections import VIS_SCORE_THR, Detections
from mmdrone.structures.pixel_format import PixelFormat


@HOOKS.register_module()
@dataclass(eq=False)
class DrawDetectionsHook(Hook):
    """Draw the detections that score over `score_thr`. The other arguments are those that --show-dir and --show set."""

    draw: bool = False
    test_out_dir: str | None = None
    show: bool = False
    wait_time: float = 0
    score_thr: float = VIS_SCORE_THR

    def __post_init__(self) -> None:
        self.kept: list[tuple[int, Path, Detections]] = []

    def after_test_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if self.draw:
            for sample in outputs:
                found = Detections.from_instances(sample.pred_instances).above(self.score_thr)
                self.kept.append((sample.img_id, Path(sample.img_path), found))

    def after_test(self, runner: Runner) -> None:
        """Draw once the test is over, so that its speed is the detector's alone."""
        if not self.draw:
            return
        from mmdrone.io.visualization import show_detections  # slow to import, and seldom needed

        classes = runner.test_dataloader.dataset.metainfo["classes"]
        for number, path, found in self.kept:
            picture = show_detections(
                path,
                read_image(path, pixels=PixelFormat.of(runner.cfg.get("bands"))),
                found,
                classes,
                self.test_out_dir,
                number,
            )
            if self.show:
                runner.visualizer.show(np.asarray(picture), path.name, self.wait_time)
        self.kept.clear()
        if self.test_out_dir:
            runner.logger.info(f"Pictures {self.test_out_dir}")
