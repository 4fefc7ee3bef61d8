"""Write a run's weights in float16, with the terms of the data that they were trained on, as the shipped ones are."""

import argparse
from pathlib import Path

from mmdrone.engine.weights import read_checkpoint, write_weights
from mmdrone.errors import UserError, without_traceback

VISDRONE_TERMS = (
    "trained on VisDrone2019-DET (AISKYEYE team, Tianjin University), and for non-commercial use (CC BY-NC-SA 3.0)"
)
KEPT = (
    "format_version",
    "model",
    "dataset_meta",
    "image_size",
    "shrink",
    "object_size",
    "bands",
    "stretch",
    "test_margin",
    "epoch",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="best.safetensors or last.pth")
    parser.add_argument("out", type=Path, help="the .safetensors file to write")
    parser.add_argument(
        "--terms", default=VISDRONE_TERMS, help="printed by runs that start from it (default: VisDrone's)"
    )
    args = parser.parse_args()
    if args.out.resolve() == args.weights.resolve():
        raise UserError(f"the output would replace the input, {args.weights}")
    checkpoint = read_checkpoint(args.weights)
    state = {name: one.half() if one.is_floating_point() else one for name, one in checkpoint["state_dict"].items()}
    if too_large := [name for name, tensor in state.items() if not tensor.isfinite().all()]:
        raise UserError(f"{too_large[0]} does not fit float16")
    meta = {key: value for key, value in checkpoint["meta"].items() if key in KEPT}
    write_weights(args.out, state, dict(meta, terms=args.terms))
    print(f"Wrote {args.out}: {args.out.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    with without_traceback():
        main()
