classes = None
copied_classes = None
copied_data_root = 'data'
copied_image_size = 192
copied_label_mapping = None
copied_num_classes = 10
copied_scale = dict(depth=0.5, max_channels=192, width=0.125)
copied_test_margin = 0
copied_tile = 0
custom_hooks = []
custom_imports = dict(imports=[
    'mmdrone.register',
])
data_root = 'data'
default_hooks = dict(
    checkpoint=dict(type='SaveRunHook'),
    ema=dict(type='FusedEMAHook'),
    logger=dict(type='TrainingConsoleHook'),
    record=dict(plots=False, type='RunRecordHook'),
    runtime_info=None,
    schedule=dict(nominal_batch=8, type='RecipeScheduleHook'),
    test_logger=dict(type='TestingConsoleHook'),
    timer=None,
    visualization=dict(type='DrawDetectionsHook'))
default_scope = 'mmyolo'
env_cfg = dict(cudnn_benchmark=True, dist_cfg=dict(backend='nccl'))
image_size = 192
label_mapping = None
launcher = 'none'
load_from = None
model = dict(
    backbone=dict(
        scale=dict(depth=0.5, max_channels=192, width=0.125),
        type='YOLO11Backbone'),
    bbox_head=dict(
        head_module=dict(
            box_width=16,
            featmap_strides=(
                8,
                16,
                32,
            ),
            num_classes=10,
            scale=dict(depth=0.5, max_channels=192, width=0.125),
            type='YOLO11HeadModule'),
        loss=dict(
            box_gain=7.5, class_gain=1.5, dfl_gain=1.5, type='YOLO11Loss'),
        type='YOLO11Head'),
    data_preprocessor=dict(
        augment=dict(image_size=192, type='BatchAugment'),
        type='DronePreprocessor'),
    neck=dict(
        scale=dict(depth=0.5, max_channels=192, width=0.125),
        type='YOLO11Neck'),
    test_cfg=dict(
        max_per_img='auto',
        multi_label=True,
        nms=dict(iou_threshold=0.7, type='nms'),
        nms_pre=30000,
        score_thr=0.001),
    train_cfg=dict(
        assigner=dict(
            alpha=0.5, beta=6.0, topk=10, type='SparseTaskAlignedAssigner')),
    type='YOLODetector',
    use_syncbn=False)
num_classes = 10
optim_wrapper = dict(
    clip_grad=dict(max_norm=10.0),
    constructor='RecipeOptimConstructor',
    optimizer=dict(
        betas=(
            0.937,
            0.999,
        ),
        fused=True,
        lr=0.01,
        type='MuonAdamW',
        weight_decay=0.0005),
    precision='auto',
    type='AmpOptimWrapper')
randomness = dict(seed=0)
resume = False
runner_type = 'DroneRunner'
scale = dict(depth=0.5, max_channels=192, width=0.125)
test_cfg = dict(type='TestLoop')
test_dataloader = dict(
    batch_sampler=dict(
        image_size=192, test_margin=0, type='SameShapeBatchSampler'),
    batch_size=8,
    dataset=dict(
        cache_gib=0,
        classes=None,
        data_root='data',
        label_mapping=None,
        pipeline=[
            dict(type='LoadImage'),
            dict(image_size=192, type='FitImage'),
            dict(test_margin=0, type='PackForTesting'),
        ],
        skip_unusable=False,
        split='val',
        test_mode=True,
        type='VisDroneDataset'),
    num_workers=0,
    sampler=dict(shuffle=False, type='DefaultSampler'))
test_evaluator = dict(type='DetectionMetric')
test_margin = 0
tile = 0
train_cfg = dict(
    compile=False, max_epochs=30, type='FastTrainLoop', val_interval=10)
train_dataloader = dict(
    batch_sampler=dict(type='FullBatchSampler'),
    batch_size=8,
    dataset=dict(
        cache_gib=16,
        classes=None,
        data_root='data',
        label_mapping=None,
        pipeline=[
            dict(type='LoadImage'),
            dict(image_size=192, type='FitImage'),
            dict(type='PackForTraining'),
        ],
        split='train',
        tile=0,
        type='VisDroneDataset'),
    num_workers=0,
    sampler=dict(shuffle=True, type='DefaultSampler'))
val_cfg = dict(type='ValLoop')
val_dataloader = dict(
    batch_sampler=dict(
        image_size=192, test_margin=0, type='SameShapeBatchSampler'),
    batch_size=8,
    dataset=dict(
        cache_gib=2,
        classes=None,
        data_root='data',
        label_mapping=None,
        pipeline=[
            dict(type='LoadImage'),
            dict(image_size=192, type='FitImage'),
            dict(test_margin=0, type='PackForTesting'),
        ],
        skip_unusable=True,
        split='val',
        test_mode=True,
        tile=0,
        type='VisDroneDataset'),
    num_workers=0,
    sampler=dict(shuffle=False, type='DefaultSampler'))
val_evaluator = dict(brief=True, type='DetectionMetric')
visualizer = dict(
    type='Visualizer', vis_backends=[
        dict(type='LocalVisBackend'),
    ])
work_dir = 'run'
