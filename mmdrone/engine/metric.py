"""The scorers as an mmengine metric."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mmengine.evaluator import BaseMetric
from mmengine.logging import MMLogger, print_log
from mmyolo.registry import METRICS

from mmdrone.evaluation.protocols import check_protocol, score_all
from mmdrone.evaluation.result_writer import check_result_folder, write_results
from mmdrone.structures.detections import Detections


@METRICS.register_module()
class DetectionMetric(BaseMetric):
    """Score the samples of a `ReaderDataset`, or write its benchmark's result files if it has no labels.

    Args:
        protocols: visdrone, widerperson, coco or paper; by default, all that apply to the split.
        brief: Use only the first protocol and print no table, as suits validation after every epoch.
        coco_cap: The boxes per image and class that COCO's figures count.
        outfile_prefix: A folder for result files, which are then written with or without labels.
        format_only: Do not score.
    """

    default_prefix = ""

    def __init__(
        self,
        protocols: str | Sequence[str] = (),
        brief: bool = False,
        coco_cap: int = 100,
        outfile_prefix: str | None = None,
        format_only: bool = False,
        **kwargs: Any,
    ) -> None:
        # Despite its name, this gathers through any process group, where the default needs a shared folder.
        super().__init__(**dict(collect_device="gpu") | kwargs)
        self.protocols = [protocols] if isinstance(protocols, str) else list(protocols)
        self.brief = brief
        self.coco_cap = coco_cap
        self.result_folder = Path(outfile_prefix) if outfile_prefix else None
        self.format_only = format_only
        for protocol in self.protocols:
            check_protocol(protocol)
        if self.result_folder:
            check_result_folder(self.result_folder)

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        for sample in data_samples:
            self.results.append((sample["record"], Detections.from_instances(sample["pred_instances"])))

    def compute_metrics(self, results: list) -> dict[str, float]:
        split = replace(self.dataset_meta["split"], records=[record for record, _ in results])
        detections = [found for _, found in results]
        scoring = split.labelled and not self.format_only
        log = partial(print_log, logger="current")
        if self.result_folder or not scoring:
            folder = self.result_folder or Path(MMLogger.get_current_instance().log_file or "").parent / "results"
            log(write_results(folder, split, detections))
        protocols = (self.protocols or split.protocols) if scoring else []
        if self.brief:
            return score_all(split, detections, protocols[:1], self.coco_cap, log=lambda _: None)
        return score_all(split, detections, protocols, self.coco_cap, log)
