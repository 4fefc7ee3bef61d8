# MSG-YOLO on VisDrone: YOLO11n with C3k2_Attn in the backbone, ORFM for SPPF, and a fourth level at stride 4.
_base_ = "yolo11.py"

custom_imports = dict(imports=["mmdrone.register", "msg_yolo"])

model = dict(
    backbone=dict(
        block=dict(type="C3k2_Attn", repeats=1, expansion=1.0, keep_y1=True),
        context=dict(type="ORFM"),
        out_indices=(1, 2, 3, 4),
    ),
    neck=dict(type="P2Neck"),
    bbox_head=dict(head_module=dict(in_channels=(128, 256, 512, 1024), featmap_strides=(4, 8, 16, 32))),
)
