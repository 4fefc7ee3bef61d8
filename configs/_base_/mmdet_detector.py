# An overlay, for `use_our_recipe`: what the detectors of mmdet and mmyolo need.
optim_wrapper = dict(type="OptimWrapper")  # float32 unless --amp is given, as in their own configs
default_hooks = dict(
    runtime_info=dict(_delete_=True, type="RuntimeInfoHook"),  # YOLOv6 asks it for the epoch
    logger=dict(batch_factor=False),
)
