import pytest
from mmyolo.registry import MODELS

from mmdrone.models import YOLO11Backbone, YOLO11Head
from mmdrone.models.utils.fast_paths import unsupported_part
from mmdrone.utils.fast_paths import CUDA_GRAPH, DENSE_OUTPUT, TRAIN_STEP
from support import model_of, quick_runner

ONE_EPOCH = {"train_cfg.max_epochs": 1, "train_dataloader.batch_size": 2, "model.data_preprocessor.augment.zoom": 0}


@MODELS.register_module(force=True)
class RenamedHead(YOLO11Head):
    pass


@MODELS.register_module(force=True)
class ExtraLossHead(YOLO11Head):
    def loss(self, x, batch_data_samples):
        return dict(super().loss(x, batch_data_samples), loss_extra=x[0].square().mean())


@MODELS.register_module(force=True)
class ForeignBackbone(YOLO11Backbone):
    pass


@MODELS.register_module(force=True)
class DeclaringBackbone(YOLO11Backbone):
    fast_paths = {CUDA_GRAPH: []}  # noqa: RUF012


@pytest.mark.parametrize(
    ("options", "in_training", "in_prediction"),
    [
        ({"model.bbox_head.type": "RenamedHead", "model.backbone.type": "ForeignBackbone"}, None, None),
        ({"model.bbox_head.type": "ExtraLossHead"}, "ExtraLossHead", None),
        ({"model.data_preprocessor.type": "StockPreprocessor"}, "StockPreprocessor", "StockPreprocessor"),
        ({"model.type": "PyramidDetector"}, None, None),
    ],
)
def test_a_part_loses_only_the_paths_that_would_skip_its_code(options, in_training, in_prediction):
    model = model_of("yolo11", options)
    assert [unsupported_part(model, path) for path in (TRAIN_STEP, DENSE_OUTPUT)] == [in_training, in_prediction]


def test_an_overridden_loss_is_trained_and_the_run_names_the_part(synthetic, tmp_path, capsys):
    quick_runner(synthetic, tmp_path, ONE_EPOCH | {"model.bbox_head.type": "ExtraLossHead"}).train()
    output = capsys.readouterr().out
    assert "mmengine's train_step, because of ExtraLossHead" in output and "  extra " in output


@pytest.mark.parametrize(("backbone", "replayed"), [("ForeignBackbone", False), ("DeclaringBackbone", True)])
def test_a_foreign_part_gets_a_graph_if_it_declares_it(synthetic, tmp_path, graphs, backbone, replayed):
    quick_runner(synthetic, tmp_path, ONE_EPOCH | {"model.backbone.type": backbone}).train()
    assert bool(graphs.replays) == replayed
