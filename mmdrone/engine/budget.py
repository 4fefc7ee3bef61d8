"""Fitting the length of a run to a time budget."""

import time
from typing import Any

from mmdrone.errors import UserError

# The plan stands while the run is due to end between these shares of the budget.
ON_TIME = 0.95, 1.0
# The pace is averaged over this share of the budget.
PACE_HORIZON = 0.05
# A batch counts for at most this many times the pace so far. A pause would otherwise set the pace, and end the run.
MAX_SLOWDOWN = 4
PLOT_SECONDS = 4


class TimeBudget:
    """Plans where a run ends, in epochs, from the pace of its batches and validations.

    `progress` goes from 0 to 1 without a jump when the plan changes, so the rate falls smoothly at any pace.

    Args:
        started: The `clock` when the run began to set up.
        val_share: A guess of a validation's time as a share of an epoch's, until one has been timed.
    """

    STATE = "end", "anchor", "batch_seconds", "val_seconds", "timed_batches"
    clock = staticmethod(time.monotonic)

    def __init__(self, minutes: float, started: float, batches: int, val_share: float, val_interval: int) -> None:
        if isinstance(minutes, bool) or not isinstance(minutes, int | float) or not 0 < minutes < float("inf"):
            raise UserError(f"train_cfg.minutes must be a number above 0, not {minutes!r}")
        self.seconds, self.started, self.batches = 60 * minutes, started, batches
        self.val_share, self.val_interval = val_share, val_interval
        self.end: float | None = None
        self.anchor = [0.0, 0.0]  # the position at which the plan was made, and the progress there
        self.batch_seconds, self.timed_batches = 0.0, 0
        self.val_seconds: float | None = None

    def progress(self, position: float) -> float:
        """The share of the schedule that is done after `position` epochs."""
        start, done = self.anchor
        return done + (1 - done) * (position - start) / (self.end - start) if self.end else 0.0

    def add_batch(self, seconds: float) -> None:
        if self.timed_batches:
            seconds = min(seconds, MAX_SLOWDOWN * self.batch_seconds)
        self.timed_batches += 1
        weight = min(max(1 / self.timed_batches, seconds / (PACE_HORIZON * self.seconds)), 1)
        self.batch_seconds += weight * (seconds - self.batch_seconds)

    def plan(self, position: float) -> None:
        """Move the end if the run would miss its time. At least one more batch always follows."""
        epoch_seconds = self.batch_seconds * self.batches
        val_seconds = self.val_share * epoch_seconds if self.val_seconds is None else self.val_seconds
        # After the last batch come a validation, the test of the best weights, and the plots.
        taken = self.clock() - self.started + 2 * val_seconds + PLOT_SECONDS
        epoch_seconds += val_seconds / self.val_interval
        if self.end and ON_TIME[0] <= (taken + (self.end - position) * epoch_seconds) / self.seconds <= ON_TIME[1]:
            return
        left = (sum(ON_TIME) / 2 * self.seconds - taken) / epoch_seconds
        self.anchor = [position, self.progress(position)]
        self.end = position + max(int(left * self.batches), 1) / self.batches

    def state_dict(self) -> dict[str, Any]:
        state = {name: getattr(self, name) for name in self.STATE}
        return dict(state, seconds=self.seconds, spent=self.clock() - self.started)

    def load_state_dict(self, state: dict[str, Any], position: float) -> None:
        self.started -= state["spent"]
        vars(self).update({name: state[name] for name in self.STATE})
        if self.seconds != state["seconds"]:
            self.timed_batches = 0  # other settings may have changed the pace too
        if self.seconds != state["seconds"] and state["spent"] < ON_TIME[0] * self.seconds:
            # Another budget: go on from the point of its schedule that the time spent stands for.
            self.anchor = [position, state["spent"] / self.seconds]
            self.end = position * self.seconds / state["spent"] + 1 / self.batches
