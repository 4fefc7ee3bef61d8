#!/usr/bin/env bash
# Train in several processes: tools/dist_train.sh CONFIG GPUS [the other arguments of train.py]
# For several machines, set NNODES, NODE_RANK, MASTER_ADDR and PORT on each.
set -euo pipefail
usage="usage: $0 CONFIG GPUS [arguments of train.py]"

exec "${PYTHON:-python}" -m torch.distributed.run \
  --nnodes="${NNODES:-1}" --node-rank="${NODE_RANK:-0}" \
  --master-addr="${MASTER_ADDR:-127.0.0.1}" --master-port="${PORT:-29500}" --nproc-per-node="${2:?$usage}" \
  "$(dirname "$0")/train.py" "$1" --launcher pytorch "${@:3}"
