"""The scorers as an mmengine metric."""

from collections.abc import Sequence
from typing import Any

from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log
from mmyolo.registry import METRICS

from mmdrone.errors import UserError
from mmdrone.evaluation.protocols import get_scorer
from mmdrone.evaluation.scores import Detections


@METRICS.register_module()
class DetectionMetric(BaseMetric):
    """Score the samples of a `RecordDataset`.

    Args:
        protocols: By default, all that apply to the data set.
        brief: Use only the first protocol and print no table, as suits validation after every epoch.
        coco_cap: The boxes per image and class that COCO's figures count.
    """

    default_prefix = ""

    def __init__(
        self, protocols: str | Sequence[str] = (), brief: bool = False, coco_cap: int = 100, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.protocols = [protocols] if isinstance(protocols, str) else list(protocols)
        self.brief = brief
        self.coco_cap = coco_cap
        for protocol in self.protocols:
            get_scorer(protocol)

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        if not self.dataset_meta["labelled"]:
            raise UserError("this split has no annotations to score against")
        for sample in data_samples:
            boxes, scores, labels = (sample["pred_instances"][key].cpu() for key in ("bboxes", "scores", "labels"))
            self.results.append((sample["record"], boxes.double().numpy(), scores.double().numpy(), labels.numpy()))

    def compute_metrics(self, results: list) -> dict[str, float]:
        records = [record for record, *_ in results]
        detections = [Detections(*columns) for _, *columns in results]
        protocols = self.protocols or self.dataset_meta["protocols"]
        values: dict[str, float] = {}
        for protocol in protocols[:1] if self.brief else protocols:
            score = get_scorer(protocol, self.coco_cap)(records, detections, self.dataset_meta["classes"])
            values |= score.flat()
            if not self.brief:
                print_log(f"\n{score}", "current")
        return values
