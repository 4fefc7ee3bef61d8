# An override of these settings reaches the parts below, through the table in mmdrone/engine/settings.py.
data_root = "data/VisDrone"
image_size = 640
classes = None  # all of the data's
label_mapping = None  # for WiderPerson
bands = None  # of a multispectral image: three numbers from 1 for red, green and blue, or one for gray
window = 0  # train on windows of this side, or of one that fits the objects: "auto"
tile = "auto"  # train and validate on tiles of this side too; "auto" is none without a window
test_margin = 0  # padding in testing, besides that to multiples of 32

dataset_type = "VisDroneDataset"  # if data_root holds another layout, our runner switches the type
load, annotate = dict(type="LoadImageFromFile"), dict(type="LoadAnnotations", _scope_="mmdet")
fit = dict(type="FitImage", image_size=image_size)
dataset = dict(type=dataset_type, data_root=data_root, classes=classes, label_mapping=label_mapping, bands=bands)

# Images are decoded on threads into a cache and augmented on the device, which leaves nothing for workers to do.
train_dataloader = dict(
    batch_size=32,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=True),
    batch_sampler=dict(type="FullBatchSampler"),
    dataset=dict(
        dataset,
        split="train",
        tile=tile,
        window=window,
        cache_gib=8,
        pipeline=[load, annotate, fit, dict(type="PackForTraining")],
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
        pipeline=[load, fit, annotate, dict(type="PackForTesting", test_margin=test_margin)],
    ),
)
test_dataloader = dict(val_dataloader, dataset=dict(val_dataloader["dataset"], cache_gib=0, skip_unusable=False))
del test_dataloader["dataset"]["tile"], test_dataloader["dataset"]["window"]

val_evaluator = dict(type="DetectionMetric", brief=True)
test_evaluator = dict(type="DetectionMetric")

# For --tta: three sizes, each also flipped.
tta_model = dict(type="mmdet.DetTTAModel", tta_cfg=dict(nms=dict(type="nms", iou_threshold=0.65), max_per_img=500))
tta_pipeline = [
    load,
    dict(
        type="TestTimeAug",
        transforms=[
            [dict(fit, ratio=ratio) for ratio in (1, 0.8, 1.25)],
            [dict(type="mmdet.RandomFlip", prob=prob) for prob in (0.0, 1.0)],
            [annotate],
            [dict(type="PackForTesting", test_margin=test_margin)],
        ],
    ),
]

del load, annotate, fit, dataset
