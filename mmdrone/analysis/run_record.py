"""What every run leaves besides its weights: its history, its result, and pictures of both."""

import copy
import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.dataset import pseudo_collate
from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.analysis.runs import RESULT, RESULT_VERSION
from mmdrone.datasets.dataset import RecordDataset
from mmdrone.datasets.images import read_record
from mmdrone.datasets.records import Split
from mmdrone.engine.checkpoint import BEST
from mmdrone.engine.console import EPOCH_FIGURES
from mmdrone.engine.optimiser import unwrap
from mmdrone.engine.weights import read_checkpoint
from mmdrone.evaluation.protocols import score_all
from mmdrone.evaluation.scores import SHOWN_SCORE, Detections
from mmdrone.evaluation.verdicts import judge
from mmdrone.files import write_whole
from mmdrone.models.conv import fuse
from mmdrone.models.cost import measure_cost
from mmdrone.models.targets import IGNORE

HISTORY = "history.json"
REDRAW_SECONDS = 120
SHOWN_IMAGES = 4
CELL = 960


@HOOKS.register_module()
class RunRecordHook(Hook):
    """Write history.json after each epoch and, at the end, the best weights' result.json and the plots folder."""

    priority = "LOW"

    def __init__(self, plots: bool = True) -> None:
        self.plots = plots
        self.history: dict[int, dict] | None = None

    @master_only
    def before_train(self, runner: Runner) -> None:
        self.folder, self.drawn_at = Path(runner.work_dir), time.monotonic()
        (self.folder / RESULT).unlink(missing_ok=True)  # it marks a finished run
        rows = json.loads(path.read_text()) if (path := self.folder / HISTORY).is_file() else []
        self.history = {row["epoch"]: row for row in rows if row["epoch"] <= runner.epoch}
        self.owes_batch = self.plots

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if self.history is not None and self.owes_batch:
            self.owes_batch = False
            if augment := getattr(unwrap(runner.model).data_preprocessor, "augment", None):
                self._draw_batch(augment, data_batch, runner.train_dataloader.dataset.metainfo["classes"])

    def after_train_epoch(self, runner: Runner) -> None:
        if self.history is not None and (row := runner.message_hub.get_info(EPOCH_FIGURES)):
            self.history[row["epoch"]] = row
            write_whole(self.folder / HISTORY, json.dumps(list(self.history.values()), indent=1).encode())
            if time.monotonic() - self.drawn_at > REDRAW_SECONDS:
                self._draw_curves()

    def after_val_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        self.after_train_epoch(runner)

    @master_only
    def after_train(self, runner: Runner) -> None:
        self._draw_curves()
        self.history = None
        dataset = runner.val_dataloader.dataset if runner.val_loop else None
        if isinstance(dataset, RecordDataset) and (self.folder / BEST).is_file():
            detections, result = self._test_best(runner, dataset)
            if self.plots:
                self._draw_detections(dataset.split, detections)
            write_whole(self.folder / RESULT, json.dumps(result, indent=1).encode())
        if self.plots:
            runner.logger.info(f"Plots    {self.folder / 'plots'}")

    @torch.no_grad()
    def _test_best(self, runner: Runner, dataset: RecordDataset) -> tuple[list[Detections], dict]:
        """One image at a time, as the papers measure speed, and without the other processes."""
        best, model = read_checkpoint(self.folder / BEST), copy.deepcopy(unwrap(runner.model))
        model.load_state_dict(best["state_dict"])
        fuse(model)
        detections, seconds = [], []
        for index in range(len(dataset)):
            batch, started = pseudo_collate([dataset[index]]), time.perf_counter()
            found = model.test_step(batch)[0].pred_instances
            detections.append(Detections.of_tensors(found.bboxes, found.scores, found.labels))
            seconds.append(time.perf_counter() - started)
        device, split = model.data_preprocessor.device, dataset.split
        return detections, dict(
            format_version=RESULT_VERSION,
            config=Path(runner.cfg.filename or "config").stem,
            data=dataset.source_type.layout,
            train_images=len(runner.train_dataloader.dataset),
            val_images=len(dataset),
            epochs=runner.epoch,
            best_epoch=best["meta"]["epoch"],
            **measure_cost(model, runner.cfg.get("image_size", 640))._asdict(),
            fps=1 / float(np.median(seconds)),
            device=torch.cuda.get_device_name(device) if device.type == "cuda" else "CPU",
            scores=score_all(
                split, detections, [*dict.fromkeys([*split.protocols, "coco", "paper"])], say=lambda _: None
            ),
        )

    def _draw_curves(self) -> None:
        if self.plots and self.history:
            from mmdrone.analysis.plots import plot_curves  # slow to import, and so are the others below

            write_whole(self.folder / "plots/curves.png", plot_curves(list(self.history.values())))
            self.drawn_at = time.monotonic()

    def _draw_batch(self, augment: Any, batch: dict, classes: tuple[str, ...]) -> None:
        from mmdrone.drawing import draw_labels, make_sheet, save_picture

        # A copy, so that the run's own random draws stay as they are.
        few = {key: values[: 4 * SHOWN_IMAGES] for key, values in batch.items()}
        images, targets = replace(augment)(few, torch.device("cpu"))
        cells = []
        for number, image in enumerate(images[:SHOWN_IMAGES]):
            boxes, labels, *_ = targets.of_images(slice(number, number + 1))
            bgr = (255 * image.flip(0).permute(1, 2, 0)).round().byte().numpy()
            cells.append(draw_labels(bgr, boxes.numpy(), labels.numpy(), (labels == IGNORE).numpy(), classes, "", CELL))
        save_picture(make_sheet(cells, columns=2), self.folder / "plots/batch.jpg")

    def _draw_detections(self, split: Split, detections: list[Detections]) -> None:
        from mmdrone.analysis.plots import plot_confusion, plot_precision_recall
        from mmdrone.drawing import draw_boxes, draw_labels, make_sheet, save_picture

        pairs, folder = list(zip(split.records, detections)), self.folder / "plots"
        write_whole(folder / "pr_curves.png", plot_precision_recall([judge(*pair) for pair in pairs], split.classes))
        confident = [judge(*pair, SHOWN_SCORE) for pair in pairs]
        write_whole(folder / "confusion.png", plot_confusion(confident, split.classes, SHOWN_SCORE))
        pairs, cells = [pair for pair in pairs if len(pair[0].boxes)] or pairs, []
        for record, found in pairs[:: -(-len(pairs) // SHOWN_IMAGES)]:
            image, (boxes, _, labels) = read_record(record), found.take(found.scores > SHOWN_SCORE)
            cells += [
                draw_labels(image, record.boxes, record.labels, record.ignored, split.classes, "Labels", CELL),
                draw_boxes(image, boxes, labels, split.classes, "Predicted", CELL),
            ]
        save_picture(make_sheet(cells, columns=2), folder / "predictions.jpg")
