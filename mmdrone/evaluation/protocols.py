"""The scoring protocols, by name."""

from collections.abc import Callable, Sequence
from functools import partial

from mmdrone.datasets.records import Record
from mmdrone.errors import UserError
from mmdrone.evaluation.coco import score_coco
from mmdrone.evaluation.scores import Detections, Score
from mmdrone.evaluation.visdrone import score_visdrone

Scorer = Callable[[Sequence[Record], Sequence[Detections], Sequence[str]], Score]


def get_scorer(protocol: str, coco_cap: int = 100) -> Scorer:
    scorers: dict[str, Scorer] = dict(visdrone=score_visdrone, coco=partial(score_coco, cap=coco_cap))
    if protocol not in scorers:
        raise UserError(f"the protocol must be one of {', '.join(scorers)}, not {protocol!r}")
    return scorers[protocol]
