"""One protocol's figures."""

from dataclasses import dataclass, field

from tabulate import tabulate


@dataclass
class Score:
    """Unrounded percentages. `title` names the rules and the cap; `by_class` omits classes without objects."""

    protocol: str
    title: str
    overall: dict[str, float]
    by_class: dict[str, dict[str, float]] = field(default_factory=dict)
    rows_are: str = "class"

    def flat(self) -> dict[str, float]:
        """Keys such as `visdrone/AP50` and `visdrone/AP50/car`."""
        values = {f"{self.protocol}/{name}": value for name, value in self.overall.items()}
        for class_name, figures in self.by_class.items():
            values |= {f"{self.protocol}/{name}/{class_name}": value for name, value in figures.items()}
        return values

    def __str__(self) -> str:
        overall = [("all", self.overall)] if self.rows_are == "class" else []
        rows = [
            [label, *(f"{figures[name]:.2f}" if name in figures else "" for name in self.overall)]
            for label, figures in [*overall, *self.by_class.items()]
        ]
        alignment = ["left"] + ["right"] * len(self.overall)
        table = tabulate(rows, [self.rows_are, *self.overall], disable_numparse=True, colalign=alignment)
        return f"{self.protocol}: {self.title}\n{table}"
