scale = "n"
num_classes = 10

model = dict(
    type="YOLODetector",
    use_syncbn=False,
    data_preprocessor=dict(type="DronePreprocessor", augment=dict(type="BatchAugment", image_size=640)),
    backbone=dict(type="YOLO11Backbone", scale=scale),
    neck=dict(type="YOLO11Neck", scale=scale),
    bbox_head=dict(
        type="YOLO11Head",
        head_module=dict(type="YOLO11HeadModule", scale=scale, num_classes=num_classes, featmap_strides=(8, 16, 32)),
        loss=dict(type="YOLO11Loss", box_gain=7.5, class_gain=0.5, dfl_gain=1.5),
    ),
    train_cfg=dict(assigner=dict(type="SparseTaskAlignedAssigner", topk=10, alpha=0.5, beta=6.0)),
    test_cfg=dict(
        multi_label=True, score_thr=0.001, nms_pre=30_000, nms=dict(type="nms", iou_threshold=0.7), max_per_img="auto"
    ),
)
