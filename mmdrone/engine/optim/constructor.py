"""Building the optimizer with the parameter groups of the YOLO recipe."""

import inspect

from mmengine.logging import MMLogger
from mmengine.optim import DefaultOptimWrapperConstructor
from mmyolo.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIMIZERS
from torch import Tensor, nn

from mmdrone.engine.dist import unwrap
from mmdrone.engine.optim.wrapper import OPTIM_WRAPPERS, OptimWrapper
from mmdrone.errors import UserError, refuse_unknown_keys

NORMS = (nn.modules.batchnorm._NormBase, nn.GroupNorm, nn.LayerNorm, nn.RMSNorm)
# The keys of paramwise_cfg that give weight decay to the groups that otherwise have none.
DECAY_KEYS = dict(scales={"norm_decay_mult", "flat_decay_mult"}, biases={"bias_decay_mult"})
PARAMWISE_KEYS = {"custom_keys", "bias_lr_mult", "dwconv_decay_mult", "dcn_offset_lr_mult", "bypass_duplicate"}.union(
    *DECAY_KEYS.values()
)


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class RecipeOptimConstructor:
    """Put every trainable parameter in a group named `weights`, which decay, `scales` or `biases`.

    The wrapper is mmdrone's `OptimWrapper` or `AmpOptimWrapper`. Its config also takes `decay_scales`, which makes
    learned scales such as ARB's alpha decay, and mmengine's `paramwise_cfg`, which splits the groups further.
    """

    def __init__(self, optim_wrapper_cfg: dict, paramwise_cfg: dict | None = None) -> None:
        self.cfg = {key: value for key, value in optim_wrapper_cfg.items() if key != "_scope_"}
        self.decay_scales, self.paramwise_cfg = self.cfg.pop("decay_scales", False), paramwise_cfg or {}
        kind = self.cfg.setdefault("type", "AmpOptimWrapper")
        if kind == "OptimWrapper" and self.cfg.get("precision") in ("auto", "fp32"):
            del self.cfg["precision"]  # inherited from a base config
        if kind not in OPTIM_WRAPPERS.module_dict:
            raise UserError(f"optim_wrapper.type must be OptimWrapper or AmpOptimWrapper, not {kind}")
        if "accumulative_counts" in self.cfg:
            raise UserError(
                "optim_wrapper.accumulative_counts has no effect here; set default_hooks.schedule.nominal_batch"
            )
        known = {
            *inspect.signature(OPTIM_WRAPPERS.module_dict[kind]).parameters,
            "type",
            "decay_scales",
            "paramwise_cfg",
        }
        refuse_unknown_keys("optim_wrapper", self.cfg, known)
        refuse_unknown_keys("optim_wrapper.paramwise_cfg", self.paramwise_cfg, PARAMWISE_KEYS)

    def __call__(self, model: nn.Module) -> OptimWrapper:
        model = unwrap(model).train()  # mmyolo's parts freeze their stages as they enter training
        rate, decay = self.cfg["optimizer"].get("lr"), self.cfg["optimizer"].get("weight_decay", 0.0)
        multipliers = self._multipliers(model)
        groups: dict[tuple, list[Tensor]] = {("weights", 1, 1): [], ("scales", 1, 0): [], ("biases", 1, 0): []}
        for name, parameter in model.named_parameters():
            owner, _, own_name = name.rpartition(".")
            decays = own_name.endswith("weight") or self.decay_scales
            kind = "weights" if decays and not isinstance(model.get_submodule(owner), NORMS) else "scales"
            kind = "biases" if own_name.endswith("bias") else kind
            lr_mult, decay_mult = multipliers.get(parameter, (1, 1))
            if kind != "weights" and not DECAY_KEYS[kind] & self.paramwise_cfg.keys():
                decay_mult = 0
            if parameter.requires_grad:
                groups.setdefault((kind, lr_mult, decay_mult), []).append(parameter)
        params = [
            dict(name=kind, params=own, weight_decay=decay * decay_mult)
            | (dict(lr=rate * lr_mult, lr_mult=lr_mult) if lr_mult != 1 else {})
            for (kind, lr_mult, decay_mult), own in groups.items()
        ]
        optimizer = OPTIMIZERS.build(self.cfg["optimizer"], default_args=dict(params=params))
        # `Registry.build` would look in the run's default scope, and find mmengine's classes.
        settings = dict(self.cfg, optimizer=optimizer)
        return OPTIM_WRAPPERS.module_dict[settings.pop("type")](**settings)

    def _multipliers(self, model: nn.Module) -> dict[Tensor, tuple[float, float]]:
        """Each parameter's factors for the rate and the weight decay, by mmengine's reading of `paramwise_cfg`."""
        if not self.paramwise_cfg:
            return {}
        for key, settings in self.paramwise_cfg.get("custom_keys", {}).items():
            refuse_unknown_keys(f"optim_wrapper.paramwise_cfg.custom_keys.{key}", settings, {"lr_mult", "decay_mult"})
            if not any(key in name for name, _ in model.named_parameters()):
                raise UserError(f"the key {key} in optim_wrapper.paramwise_cfg matches no parameter's name")
        groups: list[dict] = []
        stock = DefaultOptimWrapperConstructor(dict(optimizer=dict(lr=1, weight_decay=1)), self.paramwise_cfg)
        logger = MMLogger.get_current_instance()
        logger.disabled = True  # it has a line for every parameter
        try:
            stock.add_params(groups, model)
        finally:
            logger.disabled = False
        return {group["params"][0]: (group.get("lr", 1), group.get("weight_decay", 1)) for group in groups}
