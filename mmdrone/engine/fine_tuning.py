"""Starting a run from trained weights, whose classes may differ from the data's."""

from collections.abc import Mapping, Sequence

from torch import Tensor, nn

from mmdrone.engine.weights import find_mismatches, get_classes, refuse_mismatches
from mmdrone.structures.annotations import match_classes

CLASS_TOWERS = ".cls_preds."
SHOWN_CLASSES = 12


def load_for_fine_tuning(
    model: nn.Module, checkpoint: Mapping, classes: Sequence[str], origin: object, partially: bool
) -> str:
    """Load all but the class towers' tensors of another shape or, if `partially`, whatever fits. Describe the reuse.

    A class that the weights know by name keeps its outputs, wherever it stands in `classes`.
    """
    state = dict(checkpoint["state_dict"])
    rows = match_classes(get_classes(checkpoint), classes)
    carried = _with_class_rows(model, state, rows) if rows else {}
    state |= carried
    faults = find_mismatches(model, state)
    fitting = {name: tensor for name, tensor in state.items() if name not in faults}
    advice = ". To reuse only the tensors that fit, set load_partially=True; to train from scratch, load_from=none"
    if not fitting:
        refuse_mismatches(faults, origin)
    if not partially:
        refuse_mismatches({name: fault for name, fault in faults.items() if CLASS_TOWERS not in name}, origin, advice)
    model.load_state_dict(fitting, strict=False)

    text = f"reused {len(fitting)} of {len(model.state_dict())} tensors from {origin}"
    if carried:
        names = [classes[row] for row in rows]
        text += f", with the outputs for {', '.join(names) if len(names) <= SHOWN_CLASSES else f'{len(names)} classes'}"
    return text


def _with_class_rows(model: nn.Module, state: Mapping[str, Tensor], rows: Mapping[int, int]) -> dict[str, Tensor]:
    """The model's own tensors for the last layer of each class tower, with `rows` taken from `state`."""
    carried = {}
    for path, towers in model.named_modules():
        if f".{path}.".endswith(CLASS_TOWERS):
            for level, tower in enumerate(towers):  # type: ignore[arg-type, var-annotated]
                prefix, layer = f"{path}.{level}", tower
                if isinstance(tower, nn.Sequential):
                    prefix, layer = f"{prefix}.{len(tower) - 1}", tower[-1]
                own = layer.state_dict(prefix=f"{prefix}.")
                if all(name in state and state[name].shape[1:] == own[name].shape[1:] for name in own):
                    for name, tensor in own.items():
                        carried[name] = tensor.cpu().clone()
                        carried[name][list(rows)] = state[name][list(rows.values())].to(tensor.dtype)
    return carried
