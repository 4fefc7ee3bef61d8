"""The scorers as an mmengine metric."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from mmdet.structures.bbox import get_box_tensor
from mmengine.evaluator import BaseMetric
from mmengine.logging import MMLogger, print_log
from mmyolo.registry import METRICS

from mmdrone.datasets.reader import DatasetReader
from mmdrone.errors import UserError
from mmdrone.evaluation.protocols import check_protocol, score_all
from mmdrone.evaluation.result_writer import check_result_folder, write_results
from mmdrone.structures.annotations import ImageAnnotation, Row, Split
from mmdrone.structures.detections import Detections


@METRICS.register_module()
class DetectionMetric(BaseMetric):
    """Score a data set's samples, or write its benchmark's result files if it has no labels.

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
            record = sample.get("record") or self._records.get(sample["img_path"]) or _record_of(sample)
            self.results.append((record, Detections.from_instances(sample["pred_instances"])))

    @cached_property
    def _split(self) -> Split:
        if shared := self.dataset_meta.get("split"):
            return shared.split
        classes = tuple(self.dataset_meta["classes"])
        return Split("test", classes, DatasetReader.protocols, "coco", {name: i for i, name in enumerate(classes, 1)})

    @cached_property
    def _records(self) -> dict[str, ImageAnnotation]:
        """For PackDetInputs, which leaves out the record. It cannot tell tiles apart, so those go by their boxes."""
        records = self._split.records
        return {} if any(one.part_of for one in records) else {str(one.path): one for one in records}

    def compute_metrics(self, results: list) -> dict[str, float]:
        split = replace(self._split, records=[record for record, _ in results])
        detections = [found for _, found in results]
        scoring = split.labelled and not self.format_only
        log = partial(print_log, logger="current")
        if self.result_folder or not scoring:
            folder = self.result_folder or Path(MMLogger.get_current_instance().log_file or "").parent / "results"
            log(write_results(folder, split, detections))
        protocols = (self.protocols or split.protocols) if scoring else []
        if scoring and self.coco_cap != 100 and "coco" not in protocols[: 1 if self.brief else None]:
            raise UserError("coco_cap has no effect without the coco protocol; set protocols=coco")
        if self.brief:
            return score_all(split, detections, protocols[:1], self.coco_cap, log=lambda _: None)
        return score_all(split, detections, protocols, self.coco_cap, log)


def _record_of(sample: dict) -> ImageAnnotation:
    """The annotations of a stock data set's sample."""
    if "bboxes" not in sample.get("gt_instances", ()):
        raise UserError("the samples hold no labels to score against; add LoadAnnotations to the pipeline's end")
    rows = []
    for key in ("gt_instances", "ignored_instances"):
        if "bboxes" in (group := sample.get(key, ())):
            pairs = zip(get_box_tensor(group["bboxes"]).tolist(), group["labels"].tolist())
            rows += [Row(0, box, label, key == "ignored_instances") for box, label in pairs]
    return ImageAnnotation.from_rows(Path(sample["img_path"]), sample["ori_shape"], rows, coco_id=sample.get("img_id"))
