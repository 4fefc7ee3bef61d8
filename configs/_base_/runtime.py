custom_imports = dict(imports=["mmdrone.register"])
default_scope = "mmyolo"
runner_type = "DroneRunner"

default_hooks = dict(
    # mmengine's own two read every loss back from the device after every batch. A stock LoggerHook turns them on.
    runtime_info=None,
    timer=None,
    logger=dict(type="TrainingConsoleHook"),
    test_logger=dict(type="TestingConsoleHook"),
    param_scheduler=dict(type="ParamSchedulerHook"),
    schedule=dict(type="RecipeScheduleHook"),
    ema=dict(type="FusedEMAHook"),
    record=dict(type="RunRecordHook"),
    checkpoint=dict(type="SaveRunHook"),
    visualization=dict(type="DrawDetectionsHook"),
)
custom_hooks = []
visualizer = dict(type="mmdet.DetLocalVisualizer", name="visualizer", vis_backends=[dict(type="LocalVisBackend")])

env_cfg = dict(cudnn_benchmark=True, dist_cfg=dict(backend="nccl"))
randomness = dict(seed=0)
load_from = None
resume = False
