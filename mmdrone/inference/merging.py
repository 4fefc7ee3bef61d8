"""Merging the detections of overlapping tiles and of the whole frame into one box for each object."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mmdrone.structures.boxes import iou_or_iof, touching_pairs
from mmdrone.structures.detections import Detections
from mmdrone.structures.tiles import Window

# A box that ends this near a seam, as a share of the tile's side, is taken to be cut by it.
SEAM = 0.005
SAME_CLASS_IOU, OTHER_CLASS_IOU = 0.5, 0.7
# A match that scores under this share of the best one does not shape the box.
TRUSTED = 0.5
OUTWARDS = np.array([-1, -1, 1, 1])


def merge_tiles(
    whole: Detections, tiles: Sequence[Detections], windows: Sequence[Window], across_classes: bool
) -> Detections:
    """Merge `tiles`, each in the pixels of its window, with `whole`. Return boxes in the frame's pixels, best first.

    A view is the whole frame or one tile. Two boxes are one object if they agree within the area that both of
    their views cover. Boxes of one view are never joined, so neighbours stay apart.
    """
    areas = np.array([(0, 0, *windows[-1][2:]), *windows], dtype=np.float64)
    margin = SEAM * (areas[1, 2:] - areas[1, :2]).max()
    # What a view holds uncut: its area less a margin at each seam.
    safe = areas - np.where(areas == areas[0], -1, margin) * OUTWARDS
    views = np.repeat(np.arange(len(areas)), [len(found) for found in (whole, *tiles)])
    pooled = Detections.concatenate([whole, *tiles])
    pooled = replace(pooled, boxes=pooled.boxes + areas[views][:, [0, 1, 0, 1]])
    cut = ~_inside(pooled.boxes, safe[views])

    # A tile sees best what it holds with room to spare. A sliver of that, or the shrunken frame's box, adds only error.
    doubtful = np.flatnonzero(cut | (views == 0))
    grown = pooled.boxes[doubtful] + margin * OUTWARDS * cut[doubtful, None]
    # The tiles form a grid, so a box lies in one if it lies in one of their columns and in one of their rows.
    grown_inside, seen_better = grown.clip(0, np.tile(areas[0, 2:], 2)), np.ones(len(grown), dtype=bool)
    for axis in (0, 1):
        starts, ends = np.unique(safe[1:, axis::2], axis=0).T
        seen_better &= ((grown_inside[:, axis, None] >= starts) & (grown_inside[:, axis + 2, None] <= ends)).any(1)
    needless = doubtful[seen_better & (cut[doubtful] | _is_small(grown, areas[1:]))]
    rows = np.delete(np.arange(len(views)), needless)
    rows = rows[np.argsort(-pooled.scores[rows], kind="stable")]
    pooled, views, cut = pooled.take(rows), views[rows], cut[rows]

    matches, boxes = _matches(pooled, views, areas, across_classes), pooled.boxes.copy()
    leads = np.ones(len(views), dtype=bool)
    for leader in sorted(matches):
        if leads[leader]:
            members = _gather(leader, matches, views, cut, leads)
            leads[members[1:]] = False
            trusted = members[pooled.scores[members] >= TRUSTED * pooled.scores[leader]]
            uncut = trusted[~cut[trusted]]
            parts = pooled.boxes[uncut[np.argsort(views[uncut] == 0, kind="stable")][:1] if len(uncut) else trusted]
            boxes[leader] = *parts[:, :2].min(0), *parts[:, 2:].max(0)
    return replace(pooled, boxes=boxes).take(leads)


def _inside(boxes: np.ndarray, areas: np.ndarray) -> np.ndarray:
    return (boxes * OUTWARDS <= areas * OUTWARDS).all(-1)


def _is_small(boxes: np.ndarray, tiles: np.ndarray) -> np.ndarray:
    """A larger object may be too large for the network at the tiles' scale."""
    return (boxes[:, 2:] - boxes[:, :2]).max(1) < (tiles[0, 2:] - tiles[0, :2]).max() / 4


def _matches(found: Detections, views: np.ndarray, areas: np.ndarray, across_classes: bool) -> dict[int, list[int]]:
    """For each box, those of other views that may be the same object, the closest first."""
    first, second = touching_pairs(found.boxes)
    apart = views[first] != views[second]
    first, second = first[apart], second[apart]
    one, other = areas[views[first]], areas[views[second]]
    low, high = np.tile(np.maximum(one, other)[:, :2], 2), np.tile(np.minimum(one, other)[:, 2:], 2)
    overlap = iou_or_iof(found.boxes[first].clip(low, high), found.boxes[second].clip(low, high), np.array(False))
    same_class = found.labels[first] == found.labels[second]
    alike = np.where(same_class, overlap > SAME_CLASS_IOU, across_classes & (overlap > OTHER_CLASS_IOU))
    pairs = zip((-overlap[alike]).tolist(), first[alike].tolist(), second[alike].tolist())
    matches = defaultdict(list)
    for _, one, other in sorted(pairs):
        matches[one].append(other)
        matches[other].append(one)
    return matches


def _gather(
    leader: int, matches: dict[int, list[int]], views: np.ndarray, cut: np.ndarray, free: np.ndarray
) -> np.ndarray:
    """The leader and one worse match from each view. A cut box brings its own, as an object may span many tiles."""
    members = {views[leader]: leader}
    waiting = [leader]
    for member in waiting:
        for match in matches[member]:
            if match > leader and free[match] and views[match] not in members:
                members[views[match]] = match
                if cut[match]:
                    waiting.append(match)
    return np.sort(list(members.values()))
