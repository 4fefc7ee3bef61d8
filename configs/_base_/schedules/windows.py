# An overlay, for `change` with window="auto": the window recipe, which made the shipped weights.
model = dict(
    data_preprocessor=dict(augment=dict(saturation=0.4, value=0.3, min_visible=0.3)),
    bbox_head=dict(loss=dict(class_gain=2.5)),
)
optim_wrapper = dict(optimizer=dict(type="MuonAdamW", lr=0.007, weight_decay=0.025))
train_cfg = dict(max_epochs=40)
train_dataloader = dict(batch_size="auto", dataset=dict(cache_gib=16))
param_scheduler = dict(warmup_epochs=0, min_warmup_iters=50, constant_share=0.4, decay_by_epoch=False)
default_hooks = dict(schedule=dict(nominal_batch=4, close_mosaic_epochs=0), ema=dict(decay=0.998, ramp=500))
