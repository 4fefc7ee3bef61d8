"""The scoring protocols, by name."""

from collections.abc import Callable, Sequence

from mmdrone.errors import UserError
from mmdrone.evaluation.coco import score_coco
from mmdrone.evaluation.paper import score_paper
from mmdrone.evaluation.scores import Score
from mmdrone.evaluation.visdrone import score_visdrone
from mmdrone.evaluation.widerperson import score_widerperson
from mmdrone.structures.annotations import Split
from mmdrone.structures.detections import Detections

SCORERS: dict[str, Callable[..., Score]] = dict(
    visdrone=score_visdrone, widerperson=score_widerperson, coco=score_coco, paper=score_paper
)


def check_protocol(protocol: str) -> None:
    if protocol not in SCORERS:
        raise UserError(f"the protocol must be one of {', '.join(SCORERS)}, not {protocol!r}")


def score_split(split: Split, detections: Sequence[Detections], protocol: str, coco_cap: int = 100) -> Score:
    """Score one `Detections` for each record. The score's title carries the split's notes."""
    check_protocol(protocol)
    if not split.labelled:
        raise UserError(f"the {split.name} split has no labels to score against")
    settings = dict(cap=coco_cap) if protocol == "coco" else {}
    score = SCORERS[protocol](split.records, detections, split.classes, **settings)
    score.title = "; ".join([score.title, *split.notes])
    return score


def score_all(
    split: Split,
    detections: Sequence[Detections],
    protocols: Sequence[str],
    coco_cap: int = 100,
    log: Callable[[str], object] = print,
) -> dict[str, float]:
    """Show each protocol's table, and return all figures under flat keys."""
    figures: dict[str, float] = {}
    for protocol in protocols:
        score = score_split(split, detections, protocol, coco_cap)
        figures |= score.flat()
        log(f"\n{score}")
    return figures
