"""mmengine's runner, with start-up checks, safe loading of weights and a quiet console."""

import copy
import logging
import shlex
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from mmengine.config import Config
from mmengine.device import get_device
from mmengine.dist import is_main_process
from mmengine.logging import MMLogger
from mmengine.model import MMDistributedDataParallel, is_model_wrapper, revert_sync_batchnorm
from mmengine.runner import Runner
from mmyolo.registry import RUNNERS
from torch import nn
from tqdm import tqdm

from mmdrone.data.dataset import reader_datasets
from mmdrone.data.samplers import AUTO_GPU
from mmdrone.engine.budget import TimeBudget
from mmdrone.engine.config import lookup
from mmdrone.engine.data_settings import resolve_for_data
from mmdrone.engine.device import choose_device
from mmdrone.engine.dist import choose_launcher, init_cpu_process_group, share_cache, torchrun_command, unwrap
from mmdrone.engine.fine_tuning import load_for_fine_tuning
from mmdrone.engine.hooks.checkpoint import BEST, LAST, build_checkpoint, describe_run, resume_path
from mmdrone.engine.hooks.label_check import LabelCheckHook
from mmdrone.engine.model_cfg import build_model
from mmdrone.engine.optim.scheduler import resume_optimizer
from mmdrone.engine.overrides import find_overrides, is_own_copy, restore_settings, save_overrides
from mmdrone.engine.weights import get_classes, load_exactly, read_checkpoint, write_checkpoint
from mmdrone.errors import UserError, UserExit, building, escape_unencodable_output, without_traceback
from mmdrone.models.layers.conv import fuse
from mmdrone.models.utils.fast_paths import unsupported_part
from mmdrone.utils.fast_paths import CHANNELS_LAST, TRAIN_STEP, supports
from mmdrone.utils.shipped import SHIPPED_WEIGHTS

STARTS: Counter[str] = Counter()


class ConsoleHandler(logging.Handler):
    """Print bare messages, above any progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        tqdm.write(prefix + record.getMessage())
        sys.stdout.flush()


@contextmanager
def _quietly() -> Iterator[None]:
    """Hide the traceback of a user's mistake, and the deprecation warnings of OpenMMLab's own code."""
    with without_traceback(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=FutureWarning, module=r"mm(det|yolo|cv|engine)\.")
        warnings.filterwarnings("ignore", message="torch.meshgrid")
        yield


@RUNNERS.register_module()
class DroneRunner(Runner):
    """Resolves the config, checks data and weights before the first step, and never executes a weights file."""

    model: Any
    optim_wrapper: Any
    _has_loaded: bool
    _timestamp: str
    _train_dataloader: Any
    started: float
    overrides: dict[str, Any]
    fine_tuning = False
    terms: str | None = None  # those of the weights that the run started from

    @classmethod
    def from_cfg(cls, cfg: Config) -> "DroneRunner":
        started = TimeBudget.clock()
        with without_traceback(), building("the run"):
            overrides, restored, cfg = find_overrides(cfg), dict[str, Any](), copy.deepcopy(cfg)
            if cfg.get("load_from") == "none" or (cfg.get("resume") and cfg.get("load_from") in SHIPPED_WEIGHTS):
                cfg.load_from = None
            if cfg.get("resume"):
                cfg, restored = restore_settings(cfg, overrides)
            cfg = resolve_for_data(cfg)
            cfg.launcher = choose_launcher(cfg.get("launcher", "none"))
            vars(cfg)["_format_python_code"] = False  # yapf takes half a second, for the visualizer's copy
            runner = super().from_cfg(cfg)
        runner.started, runner.overrides = started, restored | overrides
        runner.console.setLevel(runner.console_level)
        if restored:
            runner.logger.info(
                f"Settings as in the run: {' '.join(f'{key}={value}' for key, value in restored.items())}"
            )
        return runner

    def setup_env(self, env_cfg: dict) -> None:
        """Join the process group, and make the timestamp unique, as two runs of one name would share a logger."""
        init_cpu_process_group(self.launcher)
        if self.launcher == "none" and (device := choose_device(self.cfg.get("device"))).type == "cuda":
            torch.cuda.set_device(device)
        super().setup_env(env_cfg)
        STARTS[self._timestamp] += 1
        if STARTS[self._timestamp] > 1:
            self._timestamp += f"_{STARTS[self._timestamp]}"

    def build_logger(self, log_level: int | str = "INFO", log_file: str | None = None, **kwargs: Any) -> MMLogger:
        logger = super().build_logger(
            log_level,
            log_file,
            file_handler_cfg=dict(type="WatchedFileHandler", encoding="utf-8", errors="backslashreplace"),
            **kwargs,
        )
        escape_unencodable_output()
        # mmengine's account of its own start-up goes to the log file alone.
        self.console, self.console_level = ConsoleHandler(), logger.handlers[0].level
        self.console.setLevel(max(logging.WARNING, self.console_level))
        self.console.filters = logger.handlers[0].filters
        logger.handlers[0] = self.console
        return logger

    def build_visualizer(self, visualizer: Any = None) -> Any:
        """Name it after the run. A second run in this process would otherwise write into the first one's folder."""
        return super().build_visualizer(
            dict(visualizer, name=self.experiment_name) if isinstance(visualizer, dict) else visualizer
        )

    def _log_env(self, env_cfg: dict) -> None:
        self.logger.info(f"torch {torch.__version__}, seed {self.seed}, processes {self.world_size}, {env_cfg}")

    def dump_config(self) -> None:
        """Do nothing: `train` saves the config, so that a test or a refused run cannot replace it."""

    def build_model(self, model: nn.Module | dict) -> nn.Module:
        built = model if isinstance(model, nn.Module) else build_model(model)
        if supports(
            getattr(unwrap(built), "bbox_head", None), CHANNELS_LAST
        ):  # some stock heads cannot take this layout
            built.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        return built

    def wrap_model(self, model_wrapper_cfg: dict | None, model: nn.Module) -> nn.Module:
        """Wrap for distributed training. `TrainingStep` needs no DDP, whose hooks a CUDA graph cannot hold."""
        if not self.distributed:
            return revert_sync_batchnorm(model.to(choose_device(self.cfg.get("device"))))
        if self.cfg.get("device"):
            raise UserError("each of several processes takes its own GPU; choose them with CUDA_VISIBLE_DEVICES")
        choose_device(None)
        if not (model_wrapper_cfg or self.cfg.get("sync_bn")):
            recipe = lookup(self.cfg, "optim_wrapper.constructor") == "RecipeOptimConstructor"
            if recipe and not unsupported_part(model, TRAIN_STEP):
                return model.to(get_device())
            if get_device() == "cpu":  # mmengine would name a GPU, and SyncBatchNorm needs one
                unused = self.cfg.get("find_unused_parameters", False)
                return MMDistributedDataParallel(revert_sync_batchnorm(model), find_unused_parameters=unused)
        return super().wrap_model(model_wrapper_cfg, model)

    def train(self) -> nn.Module:
        with _quietly(), self._holding_work_dir():
            try:
                with building("the run"):
                    loops = list(filter(None, [self.train_loop, self.val_loop]))
                    self.optim_wrapper = self.build_optim_wrapper(self.optim_wrapper)
                self.register_hook(LabelCheckHook())
                for loop in loops:
                    self._fit_model_to(loop.dataloader.dataset)
                    for dataset in reader_datasets(loop.dataloader.dataset):
                        share_cache(dataset)
                return super().train()
            except KeyboardInterrupt:
                raise UserExit(f"\nInterrupted. {self._how_to_resume()}" if is_main_process() else 1) from None

    def build_train_loop(self, loop: Any) -> Any:
        """Let an automatic batch size follow the device."""
        loader = self._train_dataloader
        if isinstance(loader, dict) and loader.get("batch_size") == "auto" and next(self.model.parameters()).is_cuda:
            self._train_dataloader = dict(loader, batch_size=AUTO_GPU)
        return super().build_train_loop(loop)

    def build_param_scheduler(self, scheduler: Any) -> Any:
        with building("param_scheduler"):
            return super().build_param_scheduler(scheduler)

    def save_checkpoint(
        self, out_dir: str, filename: str, *_args: Any, save_optimizer: bool = True, meta: dict | None = None, **_: Any
    ) -> None:
        """Write a stock CheckpointHook's file in our format, as mmengine's own could run code when opened."""
        if is_main_process():
            position = dict(epoch=self.epoch, iter=self.iter) | (meta or {})
            checkpoint = build_checkpoint(self, describe_run(self) | position)
            if not save_optimizer:
                del checkpoint["optimizer"]
            write_checkpoint(Path(out_dir, filename), checkpoint)

    def _how_to_resume(self) -> str:
        if not Path(self.work_dir, LAST).exists():
            return "No epoch had finished, so start the same command again."
        if (starter := torchrun_command()) is None:
            return "To continue from the last finished epoch, add --resume to the command on every machine."
        command = [*starter, "mmdrone", "train", str(self._own_config), "--work-dir", self.work_dir, "--resume"]
        return f"To continue from the last finished epoch:\n  {shlex.join(command)}"

    @property
    def _own_config(self) -> Path:
        return Path(self.work_dir, Path(self.cfg.filename or "config.py").name)

    def val(self) -> dict:
        with self._scoring("val_dataloader"):
            return super().val()

    def test(self) -> dict:
        with self._scoring("test_dataloader"):
            return super().test()

    @contextmanager
    def _scoring(self, loader: str) -> Iterator[None]:
        """Check the data, load the weights strictly, and score a fused copy of the model."""
        with _quietly():
            with building(loader):
                dataset = getattr(self, loader).dataset
            self._fit_model_to(dataset)
            if self._load_from and not self._has_loaded:
                trained_at = self._load_for_use(self._load_from, dataset)["meta"].get("image_size")
                if trained_at and trained_at != (size := self.cfg.get("image_size")):
                    self.logger.warning(f"{self._load_from} was trained at image_size {trained_at}, not {size}")
            trainable, self.model = (
                self.model,
                fuse(copy.deepcopy(self.model.module if is_model_wrapper(self.model) else self.model)),
            )
            try:
                yield
            finally:
                self.model = trainable

    def load_or_resume(self) -> None:
        """Resume or load the starting weights, and save the config. Testing has loaded its weights already."""
        if self._has_loaded or isinstance(self._train_loop, dict | None):
            return
        if self._resume:
            self.resume(self._resume_path())
        elif self._load_from:
            self._start_from(self._load_from)
        self._has_loaded = True
        if is_main_process():
            save_overrides(self.cfg, getattr(self, "overrides", {}))
            if not is_own_copy(self.cfg, Path(self.work_dir)):
                Config({key: value for key, value in self.cfg.items() if key != "device"}).dump(self._own_config)

    def _start_from(self, weights: str) -> None:
        checkpoint, partially = read_checkpoint(weights), self.cfg.get("load_partially", False)
        classes = self.train_dataloader.dataset.metainfo["classes"]
        self.logger.info(
            f"Weights  {load_for_fine_tuning(unwrap(self.model), checkpoint, classes, weights, partially)}"
        )
        if (bands := checkpoint["meta"].get("bands")) and not self.cfg.get("bands"):
            raise UserError(f"{weights} was trained on the bands {bands}; say which to use with --bands")
        # Parts of another network are not yet a detector, and need the whole rate.
        self.fine_tuning, self.terms = not partially, checkpoint["meta"].get("terms")
        if self.terms:
            self.logger.info(f"Terms    {self.terms}\n{'':9}To train free of them, give --weights none")

    def resume(self, filename: str | Path, *_args: Any, **_kwargs: Any) -> None:
        checkpoint = self._load_for_use(filename, self.train_dataloader.dataset)
        if "optimizer" not in checkpoint:
            raise UserError(f"{filename} holds weights only; resume from {LAST}, or start from it with load_from")
        meta = checkpoint["meta"]
        if (size := meta.get("image_size")) and size != self.cfg.get("image_size"):
            raise UserError(f"resume {filename} with its own settings, image_size={size} among them")
        self.train_loop._epoch, self.train_loop._iter = meta["epoch"], meta["iter"]
        self.fine_tuning, self.terms = meta.get("fine_tuning", False), meta.get("terms")
        if (budget := getattr(self.train_loop, "budget", None)) and "budget" in meta:
            budget.load_state_dict(meta["budget"], meta["epoch"])
        if meta["seed"] != self.seed:
            self.set_randomness(**dict(self._randomness_cfg, seed=meta["seed"]))
            sampler = self.train_dataloader.batch_sampler.sampler
            sampler.seed = meta["seed"]
        resume_optimizer(self.optim_wrapper, self.param_schedulers or [], checkpoint)
        self.message_hub.update_info_dict(checkpoint.get("message_hub", {}).get("runtime_info", {}))
        self.logger.info(f"Resumed  after epoch {self.epoch}, from {filename}")

    def load_checkpoint(self, filename: str | Path, *_args: Any, **_kwargs: Any) -> dict:
        return self._load_for_use(filename, dataset=None)

    def _load_for_use(self, path: str | Path, dataset: Any) -> dict:
        """Load weights that must fit the model, and the data's classes, exactly."""
        checkpoint = read_checkpoint(path)
        known, wanted = get_classes(checkpoint), tuple(dataset.metainfo["classes"]) if dataset is not None else ()
        if known and wanted and known != wanted:
            raise UserError(
                f"{path} was trained on other classes; name them with the setting `classes`.\n"
                f"  in the weights: {', '.join(known)}\n  in the config: {', '.join(wanted)}"
            )
        for own in reader_datasets(dataset) if dataset is not None else ():
            if (bands := checkpoint["meta"].get("bands")) and not own.pixels.bands:
                raise UserError(f"{path} was trained on the bands {bands}; name them with the setting `bands`")
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        load_exactly(unwrap(self.model), checkpoint["state_dict"], path)
        self._has_loaded = True
        return checkpoint

    def _resume_path(self) -> Path:
        return resume_path(self.work_dir, self._load_from)

    @contextmanager
    def _holding_work_dir(self) -> Iterator[None]:
        """Lock the work folder, as a run in its first epoch has no file to show that it is taken."""
        with ExitStack() as held:
            if is_main_process():
                try:
                    held.enter_context(FileLock(Path(self.work_dir, ".lock"), timeout=0))
                except Timeout:
                    raise UserError(f"another run is training in {self.work_dir}; choose another --work-dir") from None
            self._check_work_dir()
            yield

    def _check_work_dir(self) -> None:
        source = self._resume_path()
        if self._resume and not source.is_file():
            raise UserError(f"nothing to resume: {source} does not exist")
        continues_here = self._resume and source.resolve().parent == Path(self.work_dir).resolve()
        if not continues_here and any(Path(self.work_dir, name).exists() for name in (BEST, LAST)):
            raise UserError(
                f"{self.work_dir} holds another run; continue it with --resume, or choose another --work-dir"
            )

    def _fit_model_to(self, dataset: Any) -> None:
        """Refuse a wrong class count, and let an automatic cap keep as many boxes as the fullest image has."""
        model, classes = unwrap(self.model), dataset.metainfo["classes"]
        head: Any = getattr(getattr(model, "roi_head", model), "bbox_head", None)
        head = head[-1] if isinstance(head, nn.ModuleList) else head
        if head is not None and head.num_classes != len(classes):
            raise UserError(
                f"the model has {head.num_classes} classes but the data has {len(classes)} ({', '.join(classes)}); "
                f"set num_classes={len(classes)}, or choose among them with the setting `classes`"
            )
        for own in reader_datasets(dataset):
            if hasattr(head, "auto_max_per_img") and own.test_mode:
                head.auto_max_per_img = max(head.auto_max_per_img, own.split.most_objects())
