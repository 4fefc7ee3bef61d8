"""The hook that writes a run's history.json, result.json and plots."""

import copy
import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from mmengine.dataset import Compose
from mmengine.dist import master_only
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmyolo.registry import HOOKS

from mmdrone.analysis.runs import HISTORY, RESULT, RESULT_VERSION
from mmdrone.data.dataset import ReaderDataset
from mmdrone.deploy.mmdet_backend import MMDetBackend
from mmdrone.engine.dist import unwrap
from mmdrone.engine.hooks.checkpoint import BEST
from mmdrone.engine.hooks.console import EPOCH_FIGURES
from mmdrone.engine.weights import read_checkpoint
from mmdrone.evaluation.matches import match_detections
from mmdrone.inference.detector import Detector
from mmdrone.inference.evaluate import evaluate
from mmdrone.io.files import atomic_write
from mmdrone.io.images import read_view
from mmdrone.models.layers.conv import fuse
from mmdrone.models.utils.complexity import get_complexity
from mmdrone.models.utils.targets import IGNORE
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import VIS_SCORE_THR, Detections
from mmdrone.structures.meta import ModelMeta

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
        self.batch_plot_pending = self.plots

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if self.history is not None and self.batch_plot_pending:
            self.batch_plot_pending = False
            if "image" in data_batch and (augment := unwrap(runner.model).data_preprocessor.augment):
                self._draw_batch(augment, data_batch, runner.train_dataloader.dataset.metainfo["classes"])

    def after_train_epoch(self, runner: Runner) -> None:
        if self.history is not None and (row := runner.message_hub.get_info(EPOCH_FIGURES)):
            self.history[row["epoch"]] = row
            atomic_write(self.folder / HISTORY, json.dumps(list(self.history.values()), indent=1).encode())
            if time.monotonic() - self.drawn_at > REDRAW_SECONDS:
                self._draw_curves()

    def after_val_epoch(self, runner: Runner, metrics: dict | None = None) -> None:
        self.after_train_epoch(runner)

    @master_only
    def after_train(self, runner: Runner) -> None:
        self._draw_curves()
        self.history = None
        dataset = runner.val_dataloader.dataset if runner.val_loop else None
        if isinstance(dataset, ReaderDataset) and (self.folder / BEST).is_file():
            split = replace(dataset.split, records=[record for record in dataset.split.records if not record.part_of])
            detections, result = self._evaluate_best(runner, dataset, split)
            if self.plots:
                self._draw_detections(split, detections)
            atomic_write(self.folder / RESULT, json.dumps(result, indent=1).encode())
        if self.plots:
            runner.logger.info(f"Plots    {self.folder / 'plots'}")

    def _evaluate_best(self, runner: Runner, dataset: ReaderDataset, split: Split) -> tuple[list[Detections], dict]:
        """Score the best weights through the validation pipeline, in this process alone. Also return result.json."""
        best, model = read_checkpoint(self.folder / BEST), copy.deepcopy(unwrap(runner.model))
        model.load_state_dict(best["state_dict"])
        size, device = runner.cfg.get("image_size", 640), model.data_preprocessor.device
        meta = ModelMeta(
            split.classes, size, None, get_complexity(fuse(model), size), model.test_cfg or {}, pixels=dataset.pixels
        )
        after_loading = Compose(dataset.pipeline.transforms[1:])
        detector = Detector(MMDetBackend(model, meta, device, after_loading), tile=dataset.tile)
        result = evaluate(detector, split, [*dict.fromkeys([*split.protocols, "coco", "paper"])])
        return result.detections, dict(
            format_version=RESULT_VERSION,
            config=Path(runner.cfg.filename or "config").stem,
            data=dataset.reader_type.layout,
            train_images=len(runner.train_dataloader.dataset),
            val_images=len(split.records),
            epochs=runner.epoch,
            best_epoch=best["meta"]["epoch"],
            **meta.complexity._asdict(),
            fps=result.stats["fps"],
            device=torch.cuda.get_device_name(device) if device.type == "cuda" else "CPU",
            scores=result.scores,
        )

    def _draw_curves(self) -> None:
        if self.plots and self.history:
            from mmdrone.analysis.plots import plot_curves  # slow to import, and so are the others below

            atomic_write(self.folder / "plots/curves.png", plot_curves(list(self.history.values())))
            self.drawn_at = time.monotonic()

    def _draw_batch(self, augment: Any, batch: dict, classes: tuple[str, ...]) -> None:
        from mmdrone.io.visualization import draw_labels, make_grid, save_image

        # A copy, so that the run's own random draws stay as they are.
        few = {key: values[: 4 * SHOWN_IMAGES] for key, values in batch.items()}
        images, targets = replace(augment)(few, torch.device("cpu"))
        cells = []
        for number, image in enumerate(images[:SHOWN_IMAGES]):
            boxes, labels, *_ = targets.of_images(slice(number, number + 1))
            bgr = (255 * image.flip(0).permute(1, 2, 0)).round().byte().numpy()
            cells.append(draw_labels(bgr, boxes.numpy(), labels.numpy(), (labels == IGNORE).numpy(), classes, "", CELL))
        save_image(make_grid(cells, columns=2), self.folder / "plots/batch.jpg")

    def _draw_detections(self, split: Split, detections: list[Detections]) -> None:
        from mmdrone.analysis.plots import plot_confusion, plot_precision_recall
        from mmdrone.io.visualization import draw_boxes, draw_labels, make_grid, save_image

        pairs, folder = list(zip(split.records, detections)), self.folder / "plots"
        atomic_write(
            folder / "pr_curves.png", plot_precision_recall([match_detections(*pair) for pair in pairs], split.classes)
        )
        confident = [match_detections(*pair, VIS_SCORE_THR) for pair in pairs]
        atomic_write(folder / "confusion.png", plot_confusion(confident, split.classes, VIS_SCORE_THR))
        pairs, cells = [pair for pair in pairs if len(pair[0].boxes)] or pairs, []
        for record, found in pairs[:: -(-len(pairs) // SHOWN_IMAGES)]:
            image, shown = read_view(record), found.above(VIS_SCORE_THR)
            cells += [
                draw_labels(image, record.boxes, record.labels, record.ignored, split.classes, "Labels", CELL),
                draw_boxes(image, shown.boxes, shown.labels, split.classes, "Predicted", CELL),
            ]
        save_image(make_grid(cells, columns=2), folder / "predictions.jpg")
