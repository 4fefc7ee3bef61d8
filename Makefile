VENV ?= .venv
SUPPORTED := import sys; sys.exit(sys.version_info < (3, 12))
PYTHON ?= $(shell for name in python$$(cat .python-version) python3 python3.13 python3.12; do \
	$$name -c '$(SUPPORTED)' 2>/dev/null && echo $$name && break; done)
BIN = $(VENV)/bin
INSTALLED = $(VENV)/.installed
export DATA PEER

# A GPU machine may have no network, so these two install nothing.
GPU_PYTHON ?= $(firstword $(wildcard $(BIN)/python) $(PYTHON))

.PHONY: demo test test-gpu bench-gpu lint install

demo: install
	$(BIN)/python tools/demo.py $(if $(DATA),--data "$$DATA")

test: install
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

test-gpu:
	$(GPU_PYTHON) -c 'import sys, torch; sys.exit(None if torch.cuda.is_available() else "torch finds no GPU")'
	$(GPU_PYTHON) -m pytest -m cuda tests/test_gpu.py tests/test_shipped_configs.py

bench-gpu:
	$(GPU_PYTHON) benchmarks/gpu.py "$$DATA" "$$PEER"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: $(INSTALLED)

# mmengine asks for OpenCV's GUI build. Where that cannot load, the headless files go in over it.
$(INSTALLED): pyproject.toml setup.py model-index.yml host/_ext.py
	$(if $(PYTHON),,$(error Python 3.12 or later is needed; name it with PYTHON=...))
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --editable '.[dev]'
	$(BIN)/python -c 'import cv2' 2>/dev/null || $(BIN)/pip install --force-reinstall --no-deps \
		opencv-python-headless==$$($(BIN)/pip show opencv-python | sed -n 's/^Version: //p')
	touch $@
