"""Train from scratch for 80 epochs at batch 32, and score the last epoch's average. It needs a GPU to be practical."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

TOOLS = Path(__file__).parent.parent / "tools"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="the VisDrone subset that docs/figures.md describes")
    parser.add_argument("--config", default="msg_yolo")
    parser.add_argument("--work-dir", type=Path, default=Path("work_dirs/subset_run"))
    parser.add_argument("--cfg-options", nargs="+", default=[])
    args = parser.parse_args()
    settings = ["data_root=" + args.data, "train_cfg.max_epochs=80", *args.cfg_options]
    shared = ["--work-dir", args.work_dir, "--cfg-options", *settings]
    scores = args.work_dir / "scores.json"

    started = time.perf_counter()
    subprocess.check_call([sys.executable, TOOLS / "train.py", args.config, *shared])
    seconds = time.perf_counter() - started
    weights = args.work_dir / "last.pth"
    subprocess.check_call([sys.executable, TOOLS / "test.py", args.config, weights, "--json", scores, *shared])
    print(f"Official AP50 {json.loads(scores.read_text())['visdrone/AP50']:.2f}, after {seconds:.0f} s of training")


if __name__ == "__main__":
    main()
