import pytest
from mmengine.config import Config
from mmengine.optim import build_optim_wrapper
from mmengine.registry import OPTIM_WRAPPERS
from torch import nn

from mmdrone.engine.config import load_config, resolve_config
from mmdrone.errors import UserError
from mmdrone.utils.shipped import find_config


def resolved(options, config="msg_yolo"):
    return resolve_config(load_config(config, options))


def test_one_override_reaches_every_part():
    text = resolved(dict(data_root="elsewhere", image_size=320, scale="s", classes=["car", "bus"])).pretty_text
    assert not any(stale in text for stale in ("data/VisDrone", "640", "'n'", "num_classes=10", "classes=None"))
    assert "num_classes=2" in text


@pytest.mark.parametrize("config", ["msg_yolo", "yolo11_strict"])
@pytest.mark.parametrize("own", ["own", "data/VisDrone"])  # the second equals the default
def test_a_parts_own_value_is_kept(tmp_path, config, own):
    (path := tmp_path / "mine.py").write_text(
        f"_base_ = {str(find_config(config))!r}\ndata_root = 'all'\n"
        f"test_dataloader = dict(dataset=dict(data_root={own!r}))"
    )
    for cfg in (resolved({"data_root": "all", "test_dataloader.dataset.data_root": own}, config), resolved({}, path)):
        assert (cfg.val_dataloader.dataset.data_root, cfg.test_dataloader.dataset.data_root) == ("all", own)


def test_a_setting_leaves_other_keys_of_its_name_alone():
    hook = dict(type="Other", scale="n", image_size=640)
    assert resolved(dict(scale="s", image_size=320, custom_hooks=[hook])).custom_hooks == [hook]


@pytest.mark.parametrize(("config", "name"), [("yolo11", "AmpOptimWrapper"), ("yolov8n", "OptimWrapper")])
def test_the_optimizer_wrapper_that_a_config_names_is_the_one_built(config, name):
    cfg = load_config(config).optim_wrapper
    assert cfg.type == name
    assert type(build_optim_wrapper(nn.Linear(1, 1), cfg)) is OPTIM_WRAPPERS.children[cfg._scope_].module_dict[name]


def test_a_runs_saved_config_can_be_overridden_again(tmp_path):
    resolved(dict(image_size=320)).dump(tmp_path / "saved.py")
    assert resolved(dict(image_size=640), tmp_path / "saved.py").val_dataloader.dataset.pipeline[1].image_size == 640


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (dict(max_epochs=100), "set train_cfg.max_epochs"),
        (dict(img_scale=(320, 320)), "set image_size"),
        (dict(data_rot="x"), "overriding data_rot has no effect"),
        (dict(image_size=500), "multiple of 32"),
        (dict(image_size=(640, 640)), "one number"),
    ],
)
def test_an_override_that_would_do_nothing_is_refused(options, message):
    with pytest.raises(UserError, match=message):
        resolved(options)


def test_a_users_helper_variables_are_fine_until_overridden(tmp_path):
    path = tmp_path / "mine.py"
    base = str(find_config("yolo11"))
    path.write_text(f"_base_ = {base!r}\nmax_epochs = 7\nhalf = 2\ntrain_cfg = dict(max_epochs=max_epochs)\n")
    assert resolve_config(Config.fromfile(path)).train_cfg.max_epochs == 7
    with pytest.raises(UserError, match="overriding half"):
        resolved(dict(half=3), path)
