"""Pictures of a test's detections."""

from pathlib import Path
from typing import Any

import numpy as np
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.datasets.images import read_image
from mmdrone.evaluation.scores import SHOWN_SCORE


@HOOKS.register_module()
class DrawDetectionsHook(Hook):
    """Draw the detections that score over `score_thr`. The other arguments are those that --show-dir and --show set."""

    def __init__(
        self,
        draw: bool = False,
        test_out_dir: str | None = None,
        show: bool = False,
        wait_time: float = 0,
        score_thr: float = SHOWN_SCORE,
    ) -> None:
        self.draw = draw
        self.folder = test_out_dir
        self.show = show
        self.wait_time = wait_time
        self.score_thr = score_thr
        self.kept: list[tuple[int, Path, Any]] = []

    def after_test_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if self.draw:
            for sample in outputs:
                found = sample.pred_instances[sample.pred_instances.scores > self.score_thr].numpy()
                self.kept.append((sample.img_id, Path(sample.img_path), found))

    def after_test(self, runner: Runner) -> None:
        """Draw once the test is over, so that its speed is the detector's alone."""
        if not self.draw:
            return
        from mmdrone.drawing import draw_boxes, save_numbered  # slow to import, and seldom needed

        classes = runner.test_dataloader.dataset.metainfo["classes"]
        for number, path, found in self.kept:
            picture = draw_boxes(read_image(path), found.bboxes, found.labels, classes)
            if self.folder:
                save_numbered(picture, Path(self.folder), number, path)
            if self.show:
                runner.visualizer.show(np.asarray(picture), path.name, self.wait_time)
        self.kept.clear()
        if self.folder:
            runner.logger.info(f"Pictures {self.folder}")
