# An overlay, for `change`.
data_root = "data/HazyDet"
num_classes = 3
train_dataloader = dict(dataset=dict(type="HazyDetDataset"))
val_dataloader = dict(dataset=dict(type="HazyDetDataset"))
test_dataloader = dict(dataset=dict(type="HazyDetDataset"))
