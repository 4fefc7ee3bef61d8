"""Charts. They use no pyplot, so they need no display and leave a notebook's settings alone."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mmdrone.evaluation.matches import F1Curve, Matches, count_confusions
from mmdrone.evaluation.matching import precision_envelope
from mmdrone.io.files import printable
from mmdrone.io.visualization import legible

MOST_CLASSES = 20
MARKERS = "os^Dv<>p*"
LONGEST_NAME = 28
STYLE = {"text.parse_math": False, "text.usetex": False, "axes.spines.top": False, "axes.spines.right": False}
STYLE["pdf.fonttype"] = 42  # type: ignore[assignment]  # publishers refuse Type 3 fonts
LOSS_NAMES = dict(loss_bbox="Box loss", loss_cls="Class loss", loss_dfl="DFL loss")


@contextmanager
def _chart(width: float, height: float, format: str = "png") -> Iterator[tuple[Figure, io.BytesIO]]:
    """Yield a figure and the buffer that holds its file once the context ends."""
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", message="Glyph .* missing")
        figure, png = Figure((width, height), layout="constrained"), io.BytesIO()
        yield figure, png
        figure.savefig(png, format=format, dpi=120)


def _short(name: str) -> str:
    return printable(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}\u2026")


def plot_curves(history: Sequence[Mapping[str, float]]) -> bytes:
    """One panel for each loss and score, against the epoch."""
    names = list(dict.fromkeys(name for row in history for name in row if name != "epoch"))
    columns = min(len(names), 3)
    rows = -(-len(names) // columns)
    with _chart(3.6 * columns, 2.8 * rows) as (figure, png):
        for place, name in enumerate(names, start=1):
            axes = figure.add_subplot(rows, columns, place, title=LOSS_NAMES.get(name, name), xlabel="Epoch")
            epochs, values = zip(*((row["epoch"], row[name]) for row in history if name in row))
            axes.plot(epochs, values, marker="." if len(epochs) < 40 else "", color="C2" if "/" in name else "C0")
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
            axes.grid(alpha=0.3)
    return png.getvalue()


def _commonest(matches: Sequence[Matches], classes: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the 20 commonest classes, and every class's count of objects."""
    totals = np.bincount(np.concatenate([one.objects.labels for one in matches]), minlength=len(classes))
    return np.sort(np.argsort(-totals, kind="stable")[:MOST_CLASSES]), totals


def plot_precision_recall(matches: Sequence[Matches], classes: Sequence[str]) -> bytes:
    shown, totals = _commonest(matches, classes)
    order = np.argsort(-np.concatenate([one.found.scores for one in matches]), kind="stable")
    labels, hits = (np.concatenate(column)[order] for column in zip(*((one.found.labels, one.hits) for one in matches)))
    with _chart(8, 5) as (figure, png):
        axes = figure.add_subplot(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.set_title("Precision and recall at an IoU of 0.5")
        for place, label in enumerate(shown[totals[shown] > 0]):
            ranks = np.flatnonzero(hits[labels == label]) + 1
            precision = precision_envelope(np.arange(1, len(ranks) + 1) / ranks)
            recall = np.arange(len(ranks) + 1) / totals[label]
            name = f" {_short(legible(classes[label], label))} ({totals[label]:,})"
            axes.step(recall, np.append(precision, 0), where="post", label=name, linestyle="--" if place > 9 else "-")
        axes.grid(alpha=0.3)
        if axes.lines:
            figure.legend(loc="outside right upper", title="Class (objects)", frameon=False)
    return png.getvalue()


def plot_f1(curve: F1Curve) -> bytes:
    with _chart(7, 4.2) as (figure, png):
        axes = figure.add_subplot(xlabel="Score threshold (--score)", ylabel="Percent", xlim=(0, 1), ylim=(0, 100))
        for name, values in dict(F1=curve.f1, Precision=curve.precision, Recall=curve.recall).items():
            axes.plot(curve.thresholds, values, label=name, linewidth=2.5 if name == "F1" else 1)
        axes.axvline((best := curve.best())["score"], color="gray", linestyle=":")
        axes.set_title("The best F1 is {f1:.1f}, at {score:.2f}".format(**best))
        axes.grid(alpha=0.3)
        figure.legend(loc="outside right upper", frameon=False)
    return png.getvalue()


def plot_confusion(matches: list[Matches], classes: Sequence[str], score_thr: float) -> bytes:
    shown = np.append(_commonest(matches, classes)[0], len(classes))
    everything = count_confusions(matches, len(classes))
    counts = everything[np.ix_(shown, shown)]
    shares = counts / everything.sum(1)[shown, None].clip(1)
    names, side = [_short(legible(classes[label], label)) for label in shown[:-1]], 3 + 0.45 * len(shown)
    with _chart(side + 1, side) as (figure, png):
        axes = figure.add_subplot(xlabel="Predicted", ylabel="True", title=f"Detections that score over {score_thr}")
        figure.colorbar(axes.imshow(shares, cmap="Blues", vmin=0, vmax=1), label="Share of the row", shrink=0.7)
        axes.set_xticks(range(len(shown)), [*names, "(missed)"], rotation=40, ha="right", rotation_mode="anchor")
        axes.set_yticks(range(len(shown)), [*names, "(false alarm)"])
        for row, column in np.argwhere(counts):
            color = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, counts[row, column], ha="center", va="center", color=color, size=8)
    return png.getvalue()


def plot_convergence(runs: Mapping[str, Sequence[Sequence[Mapping[str, float]]]], format: str) -> bytes:
    """Plot the box loss and the scores of several runs by epoch. A run has a history for each seed; bands span them."""
    rows = [row for seeds in runs.values() for history in seeds for row in history]
    keys = [key for key in dict.fromkeys(key for row in rows for key in row) if "/" in key or key == "loss_bbox"]
    with _chart(3.6 * len(keys) + 2.6, max(3.2, 0.25 * len(runs) + 1), format) as (figure, content):
        lines = {}
        for axes, key in zip(figure.subplots(1, len(keys), squeeze=False)[0], keys):
            for number, (name, seeds) in enumerate(runs.items()):
                by_epoch = defaultdict(list)
                for row in (row for history in seeds for row in history if key in row):
                    by_epoch[row["epoch"]].append(row[key])
                epochs = sorted(by_epoch)
                low, middle, high = ([of(by_epoch[epoch]) for epoch in epochs] for of in (np.min, np.mean, np.max))
                style = dict(linestyle=["-", "--", ":"][number // 10 % 3], marker="." if len(epochs) < 40 else "")
                (lines[name],) = axes.plot(epochs, middle, color=f"C{number % 10}", **style)
                axes.fill_between(epochs, low, high, color=f"C{number % 10}", alpha=0.2, linewidth=0)
            axes.set(title=LOSS_NAMES.get(key, key), xlabel="Epoch")
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
            axes.grid(alpha=0.3)
        figure.legend(lines.values(), [f" {_short(name)}" for name in lines], loc="outside right upper", frameon=False)
    return content.getvalue()


def plot_cost(points: Sequence[tuple[str, float, float, float]], format: str) -> bytes:
    """Plot mAP50 against cost for each run's name, mAP50, GFLOPs and millions of parameters."""
    with _chart(11, max(4, 0.25 * len(points) + 1), format) as (figure, content):
        panels = figure.subplots(1, 2, sharey=True)
        for place, (axes, title) in enumerate(zip(panels, ("GFLOPs", "Parameters (millions)"))):
            # Names go in the legend alone, as near points would print theirs over each other.
            for number, (name, score, *costs) in enumerate(points):
                style = dict(marker=MARKERS[number % len(MARKERS)], facecolor="none", edgecolor=f"C{number % 10}")
                axes.scatter(
                    costs[place],
                    score,
                    70,
                    label=None if place else f" {_short(name)}",
                    linewidth=1.6,
                    clip_on=False,
                    **style,
                )
            axes.set(xlabel=title, xlim=(0, 1.1 * max(costs[place] for _, _, *costs in points)))
            axes.margins(y=0.15)
            axes.grid(alpha=0.3)
            axes.set_axisbelow(True)
        panels[0].set(ylabel="mAP50, as measured here", ylim=np.clip(panels[0].get_ylim(), 0, 100))
        figure.legend(loc="outside right upper", frameon=False)
    return content.getvalue()
