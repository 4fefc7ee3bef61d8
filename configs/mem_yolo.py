# MEM-YOLO11 on VisDrone: YOLO11n with MFEE in the backbone, ELFR in the neck, MRFE in the head, and a retuned assigner.
_base_ = "yolo11.py"

custom_imports = dict(imports=["mmdrone.register", "mem_yolo"])

model = dict(
    backbone=dict(block=dict(type="C3k2_MFEE"), out_indices=(1, 2, 3, 4)),
    neck=dict(type="ELFRNeck"),
    bbox_head=dict(head_module=dict(type="MRFEHeadModule")),
    train_cfg=dict(assigner=dict(topk=7, alpha=0.5, beta=5.0)),
)
