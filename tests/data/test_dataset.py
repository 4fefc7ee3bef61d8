import shutil

import cv2
import numpy as np
import pytest
from mmengine.runner import Runner
from PIL import Image

from mmdrone.data import dataset as dataset_module
from mmdrone.engine.config import resolve_config
from mmdrone.errors import UserError
from support import quick_config, write_visdrone

IMAGE_BYTES = 64 * 48 * 3


def loader_of(root, kind="train", **settings):
    options = {f"{kind}_dataloader.{key.replace('__', '.')}": value for key, value in settings.items()}
    return Runner.build_dataloader(resolve_config(quick_config(root, options))[f"{kind}_dataloader"], seed=0)


@pytest.mark.parametrize(("room", "decoded_again"), [(10, 0), (4.5, 6), (0, 10)])
def test_images_are_decoded_once_as_far_as_the_bound_allows(synthetic, monkeypatch, room, decoded_again):
    dataset = loader_of(synthetic, dataset__cache_gib=room * IMAGE_BYTES / 2**30).dataset
    first = dataset.__getitems__(range(10))
    read, calls = dataset_module.read_image, []
    monkeypatch.setattr(dataset_module, "read_image", lambda *args: calls.append(args) or read(*args))
    for before, after in zip(first, dataset.__getitems__(range(10))):
        np.testing.assert_array_equal(before["image"], after["image"])
    assert len(calls) == decoded_again


def test_workers_fill_one_shared_cache(synthetic, tmp_path):
    root = shutil.copytree(synthetic, tmp_path / "copy")
    loader = loader_of(root, num_workers=2)
    first = [np.stack(batch["image"]) for batch in loader]
    shutil.rmtree(root)
    np.testing.assert_array_equal([np.stack(batch["image"]) for batch in loader], first)


def test_every_training_batch_is_full_and_every_image_is_seen(synthetic):
    batches = list(loader_of(synthetic).batch_sampler)
    assert [len(batch) for batch in batches] == [4, 4, 4]
    assert {index for batch in batches for index in batch} == set(range(10))


def test_a_test_batch_holds_one_shape_in_order(tmp_path):
    for names, size in (("abc", (100, 50)), ("d", (50, 100)), ("e", (200, 90))):
        write_visdrone(tmp_path, dict.fromkeys(names, ""), size=size)
    assert list(loader_of(tmp_path, "test", batch_size=2).batch_sampler) == [[0, 1], [2], [3], [4]]


def test_a_cut_image_is_skipped_in_a_run_and_refused_in_a_test(tmp_path):
    for split in ("train", "val"):
        folder = write_visdrone(tmp_path, dict(a="1,1,9,9,1,4,0,0", b="1,1,9,9,1,9,0,0"), split)
        noise = np.random.default_rng(0).integers(256, size=(100, 100, 3), dtype=np.uint8)
        Image.fromarray(noise).save(path := folder / "images/a.jpg")
        path.write_bytes(path.read_bytes()[:2000])
    for kind in ("train", "val"):
        dataset = loader_of(tmp_path, kind).dataset
        assert [record.path.name for record in dataset.split.records] == ["b.jpg"]
        assert [problem.cause for problem in dataset.split.problems] == ["unreadable image"]
    with pytest.raises(UserError, match=r"a\.jpg: unreadable image"):
        loader_of(tmp_path, "test")


def test_an_image_that_fails_only_in_decoding_does_not_end_a_run(tmp_path):
    for split in ("train", "val"):
        folder = write_visdrone(tmp_path, dict(a="1,1,9,9,1,4,0,0", b="1,1,9,9,1,9,0,0"), split)
        noise = np.random.default_rng(0).integers(256, size=(100, 100, 3), dtype=np.uint8)
        (folder / "images/a.jpg").write_bytes(cv2.imencode(".jpg", noise)[1].tobytes()[:2000] + b"\xff\xd9")
    assert loader_of(tmp_path).dataset[0]["labels"].tolist() == [8]
    assert len(loader_of(tmp_path, "val").dataset) == 1
    with pytest.raises(UserError, match=r"a\.jpg: damaged image"):
        loader_of(tmp_path, "test").dataset[0]
