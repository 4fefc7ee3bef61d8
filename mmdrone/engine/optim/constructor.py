"""Building the optimizer with the parameter groups of the YOLO recipe."""

import inspect

from mmyolo.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIMIZERS
from torch import Tensor, nn

from mmdrone.engine.dist import unwrap
from mmdrone.engine.optim.wrapper import OPTIM_WRAPPERS, OptimWrapper
from mmdrone.errors import UserError

NORMS = (nn.modules.batchnorm._NormBase, nn.GroupNorm, nn.LayerNorm, nn.RMSNorm)


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class RecipeOptimConstructor:
    """Put every trainable parameter in one of three named groups: `weights`, which decay, `scales` and `biases`.

    The wrapper is mmdrone's `OptimWrapper` or `AmpOptimWrapper`. Its config also takes `decay_scales`, which makes
    learned scales such as ARB's alpha decay. A norm's scale never does.
    """

    def __init__(self, optim_wrapper_cfg: dict, paramwise_cfg: dict | None = None) -> None:
        self.cfg = {key: value for key, value in optim_wrapper_cfg.items() if key != "_scope_"}
        self.decay_scales = self.cfg.pop("decay_scales", False)
        kind = self.cfg.setdefault("type", "AmpOptimWrapper")
        if kind == "OptimWrapper" and self.cfg.get("precision") in ("auto", "fp32"):
            del self.cfg["precision"]  # inherited from a base config
        if self.cfg["type"] not in OPTIM_WRAPPERS.module_dict:
            raise UserError(f"optim_wrapper.type must be OptimWrapper or AmpOptimWrapper, not {self.cfg['type']}")
        known = {*inspect.signature(OPTIM_WRAPPERS.module_dict[kind]).parameters, "type", "decay_scales"}
        if unknown := ["paramwise_cfg"] if paramwise_cfg else sorted(self.cfg.keys() - known):
            raise UserError(
                f"optim_wrapper.{unknown[0]} has no effect here; its settings are {', '.join(sorted(known))}"
            )

    def __call__(self, model: nn.Module) -> OptimWrapper:
        model = unwrap(model)
        groups: dict[str, list[Tensor]] = dict(weights=[], scales=[], biases=[])
        for name, parameter in model.named_parameters():
            owner, _, own_name = name.rpartition(".")
            decays = own_name.endswith("weight") or self.decay_scales
            kind = "weights" if decays and not isinstance(model.get_submodule(owner), NORMS) else "scales"
            if parameter.requires_grad:
                groups["biases" if own_name.endswith("bias") else kind].append(parameter)
        decay = self.cfg["optimizer"].get("weight_decay", 0.0)
        params = [dict(name=name, params=groups[name], weight_decay=decay * (name == "weights")) for name in groups]
        optimizer = OPTIMIZERS.build(self.cfg["optimizer"], default_args=dict(params=params))
        # `Registry.build` would look in the run's default scope, and find mmengine's classes.
        settings = dict(self.cfg, optimizer=optimizer)
        return OPTIM_WRAPPERS.module_dict[settings.pop("type")](**settings)
