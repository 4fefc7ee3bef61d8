# The recipe of the MSG-YOLO paper. Warm-up, decay and the end of mosaic follow max_epochs.
train_cfg = dict(type="FastTrainLoop", max_epochs=150, val_interval=1)
val_cfg = dict(type="MicroBatchValLoop")
test_cfg = dict(type="MicroBatchTestLoop")

param_scheduler = dict(type="RecipeLR", convert_to_iter_based=True)

optim_wrapper = dict(
    _scope_="mmdrone",
    type="AmpOptimWrapper",
    constructor="RecipeOptimConstructor",
    precision="auto",
    optimizer=dict(type="AdamW", lr=0.01, betas=(0.937, 0.999), weight_decay=0.0005, fused=True),
    clip_grad=dict(max_norm=10.0),
)
