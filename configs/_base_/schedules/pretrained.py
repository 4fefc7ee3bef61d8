# An overlay for detectors with an ImageNet backbone, which the papers' rate of 0.01 would erase.
train_cfg = dict(max_epochs=36)
train_dataloader = dict(batch_size=16)
optim_wrapper = dict(optimizer=dict(lr=0.0001, betas=(0.9, 0.999), weight_decay=0.05))
param_scheduler = dict(warmup_epochs=1, bias_warmup_lr=0.0)
default_hooks = dict(schedule=dict(nominal_batch=16))
