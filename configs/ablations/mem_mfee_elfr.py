_base_ = "mem_mfee.py"

model = dict(backbone=dict(out_indices=(1, 2, 3, 4)), neck=dict(type="ELFRNeck"))
