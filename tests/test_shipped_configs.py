"""Every experiment builds, trains and tests."""

import json

import pytest
import torch

import exports
from mmdrone.engine.config import config_of, load_config, resolve_config
from mmdrone.engine.model_cfg import build_model
from mmdrone.engine.weights import load_exactly, read_checkpoint
from mmdrone.models.utils.complexity import get_complexity
from mmdrone.utils.shipped import shipped_configs
from support import model_of, quick_runner

CONFIGS = shipped_configs()


@pytest.fixture(scope="module")
def data(synthetic, tmp_path_factory):
    roots = {name: tmp_path_factory.mktemp(name) for name in ("widerperson", "hazydet")}
    exports.hazydet(roots["hazydet"])
    for split, images in (("train", ["000001", "000002"]), ("val", ["000003"])):
        exports.widerperson(roots["widerperson"], dict.fromkeys(images, ("1 20 10 120 90", [[1]] * 3)), split)
    return lambda config: roots.get(config.rpartition("_")[2], synthetic)


@pytest.mark.parametrize("name", CONFIGS)
def test_a_config_works_as_it_stands_under_a_plain_runner(name):
    cfg = load_config(name)
    assert resolve_config(cfg).to_dict() == cfg.to_dict()


# The studies change only numbers of their base config.
@pytest.mark.parametrize("name", [name for name, path in CONFIGS.items() if path.parent.name != "studies"])
def test_a_config_takes_a_step_and_its_weights_are_scored(data, tmp_path, name, device):
    cfg = load_config(name)
    options = {
        "device": device,
        "load_from": None,
        "train_cfg.max_epochs": 1,
        "train_dataloader": dict(batch_size=2, dataset=dict(indices=2)),
        "val_dataloader.dataset.indices": 1,
        "model.data_preprocessor.augment.zoom": 0,
        "image_size": dict(ssd300=320, yolov6n=96).get(name, 64),  # the least that each takes
    }
    if "init_cfg" in cfg.model.backbone:
        options["model.backbone.init_cfg"] = None  # ImageNet weights would be downloaded
    if name == "cornernet":  # 200 million parameters otherwise
        options["model.backbone"] = dict(stage_channels=[256, 8, 8, 8, 8, 8], stage_blocks=[1] * 6)
    runner = quick_runner(data(name), tmp_path, options, name)
    runner.train()

    saved = read_checkpoint(tmp_path / "last.pth")
    # Muon keeps the moments of all matrices of one shape in one stack.
    states = saved["optimizer"]["state"].values()
    moments = [moment for state in states for moment in state.get("momentum", [state.get("exp_avg")])]
    assert any(moment.any() for moment in moments)
    if CONFIGS[name].parent.name != "comparisons":
        assert len(moments) == len(list(runner.model.parameters())), "a parameter is unused"
    # The saved file, loaded and run anew, scores as the live model did in validation.
    best, result = saved["meta"]["best"], json.loads((tmp_path / "result.json").read_text())
    assert result["scores"][best["key"]] == pytest.approx(best["score"], abs=0.05)
    weights = tmp_path / "best.safetensors"
    load_exactly(build_model(config_of(weights).model), read_checkpoint(weights)["state_dict"], weights)
    for path in (weights, tmp_path / "last.pth"):
        path.unlink()  # hundreds of megabytes for the larger ones


@pytest.mark.parametrize(
    ("name", "assigner"),
    [
        ("mem_yolo_k13_a50_b6", (13, 0.5, 6)),
        ("mem_mfee_elfr_mrfe", (10, 0.5, 6)),
        ("mem_yolo_k7_a50_b6", (7, 0.5, 6)),
        ("mem_yolo_k5_a50_b6", (5, 0.5, 6)),
        ("mem_yolo_k7_a75_b6", (7, 0.75, 6)),
        ("mem_yolo", (7, 0.5, 5)),
        ("mem_yolo_k7_a50_b4", (7, 0.5, 4)),
    ],
)
def test_the_assigner_rows_are_the_papers(name, assigner):
    built = model_of(name).bbox_head.assigner
    assert (built.topk, built.alpha, built.beta) == assigner


def test_drone_yolo_costs_no_more_than_msg_yolo_in_its_paper():
    cost = get_complexity(model_of("drone_yolo"), load_config("drone_yolo").image_size)
    assert cost.params <= 2.69e6 and cost.gflops <= 11.6


def test_strict_restores_the_papers_recipe(real_val, tmp_path):
    options = {"image_size": 640, "test_dataloader.dataset.indices": 1}
    runner = quick_runner(real_val, tmp_path, options, "msg_yolo_strict")
    head = runner.model.bbox_head
    assert (head.criterion.spare_ignored, head.assigner.rescue_tiny, head.nms_cfg.max_per_img) == (False, False, 300)
    weights = runner.build_optim_wrapper(runner.optim_wrapper).optimizer.param_groups[0]
    assert any(parameter is runner.model.backbone.stage1[1].m[0].alpha for parameter in weights["params"])
    assert runner.test()["input_shape"] == [384, 672]


def test_a_stock_detector_gets_the_pixels_that_its_own_preprocessor_gives(synthetic, tmp_path):
    from mmdet.models import DetDataPreprocessor

    runner = quick_runner(synthetic, tmp_path, config="centernet")
    batch = next(iter(runner.test_dataloader))
    stock = DetDataPreprocessor(mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375], bgr_to_rgb=True)
    wanted = stock(dict(inputs=[image[:, 8:56] for image in batch["inputs"]]))["inputs"]  # without our padding
    ours = runner.model.data_preprocessor(batch)
    torch.testing.assert_close(ours["inputs"][:, :, :48], wanted)
    assert ours["data_samples"][0].pad_param == (0, 16, 0, 0)
