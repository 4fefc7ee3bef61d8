# An overlay, for `change`. The one class is that of the default label mapping.
data_root = "data/WiderPerson"
num_classes = 1
train_dataloader = dict(dataset=dict(type="WiderPersonDataset"))
val_dataloader = dict(dataset=dict(type="WiderPersonDataset"))
test_dataloader = dict(dataset=dict(type="WiderPersonDataset"))
