# An overlay, for `change`: the papers' recipe to the letter, with the faults that it inherits from Ultralytics 8.3.
model = dict(
    bbox_head=dict(loss=dict(spare_ignored=False)),
    train_cfg=dict(assigner=dict(rescue_tiny=False)),
    test_cfg=dict(max_per_img=300),
)
optim_wrapper = dict(decay_scales=True)
test_margin = 16
val_evaluator = dict(protocols="paper")
