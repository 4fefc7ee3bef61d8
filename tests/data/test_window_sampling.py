from collections import Counter

import pytest
from mmengine.runner import Runner

from mmdrone.data import dataset as dataset_module
from mmdrone.engine.config import resolve_config
from mmdrone.errors import UserError
from support import quick_config, write_visdrone


def loader_of(root, kind="train", **options):
    cfg = quick_config(root, dict(image_size=1024) | options, "drone_yolo")
    return Runner.build_dataloader(resolve_config(cfg)[f"{kind}_dataloader"], seed=0)


def objects(side, count=1, category=4):
    return "".join(f"{10 * number},10,{side},{side},1,{category},0,0\n" for number in range(count))


@pytest.mark.parametrize(("side", "window"), [(10, 128), (90, 256), (600, 512)])
def test_the_window_follows_the_objects_sizes(tmp_path, side, window):
    write_visdrone(tmp_path, dict(a=objects(side), b=objects(side)), "train", (1024, 768))
    assert loader_of(tmp_path).dataset[0]["window"] == window


@pytest.mark.parametrize("window", [100, 16, 2048, "yes", -32])
def test_a_wrong_window_is_refused(synthetic, window):
    with pytest.raises(UserError, match="window must be auto"):
        loader_of(synthetic, window=window)


def test_an_epoch_holds_the_images_pixels_and_favours_full_images_and_rare_classes(tmp_path):
    annotations = dict(a_full=objects(9, 60), b_rare=objects(9, 4, 9), c_usual=objects(9, 4), d_empty="")
    for split in ("train", "val"):
        write_visdrone(tmp_path, annotations, split, (1024, 512))
    batches = list(loader_of(tmp_path, window=64).batch_sampler)
    assert {len(batch) for batch in batches} == {16}
    counts = Counter(index for batch in batches for index in batch)
    assert counts.total() == 4 * 1024 * 512 / 64**2
    assert counts[0] > counts[1] > counts[2] > counts[3] > 0


@pytest.fixture(scope="module")
def large_photos(tmp_path_factory):
    root = tmp_path_factory.mktemp("large")
    write_visdrone(root, dict.fromkeys("abcd", objects(48, 5)), "train", (4000, 3000))
    write_visdrone(root, dict(e=objects(300)), "val", (4000, 3000))
    return root


def test_large_photos_with_small_objects_get_tiles_unasked_also_in_validation(large_photos):
    """In a tile of 1,024 px, an object of 48 px has 24 px at the input."""
    for kind in ("train", "val"):
        assert loader_of(large_photos, kind, image_size=512).dataset.tile == 1024
    for options in (dict(window=0), dict(tile=0), dict(image_size=1536)):
        assert loader_of(large_photos, **dict(image_size=512) | options).dataset.tile == 0


@pytest.mark.parametrize("cache_gib", [0, 0.02, 1])
def test_a_photo_is_decoded_once_for_all_of_its_windows(large_photos, monkeypatch, cache_gib):
    read, calls = dataset_module.read_image, []
    monkeypatch.setattr(dataset_module, "read_image", lambda *args: calls.append(args) or read(*args))
    monkeypatch.setattr(dataset_module, "RECENT_BYTES", 36 * 2**20)  # two photos' tiles
    loader = loader_of(large_photos, image_size=512, **{"train_dataloader.dataset.cache_gib": cache_gib})
    assert sum(len(batch["image"]) for batch in loader) > 1000
    assert len(calls) == 4
    assert loader.dataset.cache.recent_size <= 36 * 2**20


@pytest.mark.parametrize(
    ("images", "size", "batch"), [(2, "auto_gpu", 4), (12, "auto_gpu", 16), (40, "auto_gpu", 32), (40, "auto", 4)]
)
def test_the_automatic_batch_leaves_an_epoch_64_steps(tmp_path, images, size, batch):
    """Each image has the pixels of 128 inputs."""
    write_visdrone(tmp_path, {f"a{number}": objects(9) for number in range(images)}, "train", (1024, 512))
    options = {"train_dataloader.batch_size": size}
    assert loader_of(tmp_path, window=32, **options).batch_sampler.batch_size == batch
