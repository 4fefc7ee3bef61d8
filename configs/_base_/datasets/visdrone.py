# An override of these settings reaches the parts below, through the table in mmdrone/engine/settings.py.
data_root = "data/VisDrone"
image_size = 640
classes = None  # all of the data's
label_mapping = None  # for WiderPerson
window = 0  # train on windows of this side, or of one that fits the objects: "auto"
tile = "auto"  # train and validate on tiles of this side too; "auto" is none without a window
test_margin = 0  # padding in testing, besides that to multiples of 32

load = [dict(type="LoadImage"), dict(type="FitImage", image_size=image_size)]
# If data_root holds another layout, our runner switches the type.
dataset = dict(type="VisDroneDataset", data_root=data_root, classes=classes, label_mapping=label_mapping)

# Images are decoded on threads into a cache and augmented on the device, which leaves nothing for workers to do.
train_dataloader = dict(
    batch_size=32,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=True),
    batch_sampler=dict(type="FullBatchSampler"),
    dataset=dict(
        dataset, split="train", tile=tile, window=window, cache_gib=8, pipeline=[*load, dict(type="PackForTraining")]
    ),
)
val_dataloader = dict(
    batch_size=8,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=False),
    batch_sampler=dict(type="SameShapeBatchSampler", image_size=image_size, test_margin=test_margin),
    dataset=dict(
        dataset,
        split="val",
        tile=tile,
        window=window,
        cache_gib=2,
        test_mode=True,
        skip_unusable=True,
        pipeline=[*load, dict(type="PackForTesting", test_margin=test_margin)],
    ),
)
test_dataloader = dict(val_dataloader, dataset=dict(val_dataloader["dataset"], cache_gib=0, skip_unusable=False))
del test_dataloader["dataset"]["tile"], test_dataloader["dataset"]["window"]

val_evaluator = dict(type="DetectionMetric", brief=True)
test_evaluator = dict(type="DetectionMetric")

del load, dataset
