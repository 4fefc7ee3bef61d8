"""Pixels are right, or the file is named."""

from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
import rasterio
from PIL import Image
from rasterio.enums import ColorInterp

from mmdrone.errors import UserError
from mmdrone.io.images import as_bgr, read_image
from mmdrone.io.sources import read_frames
from mmdrone.io.visualization import legible
from mmdrone.structures.pixel_format import PixelFormat
from support import write_clip

pytestmark = pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
BANDS = np.random.default_rng(0).integers(256, size=(5, 32, 48), dtype=np.uint8)
BGR = BANDS[2::-1].transpose(1, 2, 0)


def tiff(path, bands, kinds=None, mask=None, **options):
    profile = dict(driver="GTiff", count=len(bands), height=32, width=48, dtype=bands.dtype) | options
    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True), rasterio.open(path, "w", **profile) as raster:
        if kinds:
            raster.colorinterp = [ColorInterp[kind] for kind in kinds.split()]
        raster.write(bands)
        if mask is not None:
            raster.write_mask(mask)
    return path


def test_tiffs_give_their_bands_as_stored(tmp_path):
    path = tmp_path / "a.tif"
    for bands, kinds, options in (
        (BANDS[:3], None, dict(compress="zstd")),
        (BANDS[:3], None, dict(interleave="band")),
        (BANDS[:4], "red green blue alpha", {}),  # near infrared
        (BANDS[::-1], "undefined undefined blue green red", dict(photometric="minisblack")),
    ):
        np.testing.assert_array_equal(read_image(tiff(path, bands, kinds, **options)), BGR)
    with pytest.raises(UserError, match="choose among its 5 with --bands"):
        read_image(tiff(path, BANDS, photometric="minisblack"))
    np.testing.assert_array_equal(read_image(path, pixels=PixelFormat.of((3, 2, 1))), BGR[..., ::-1])
    masked = read_image(tiff(path, BANDS[:3], mask=np.broadcast_to(np.arange(48) < 20, (32, 48)).copy()))
    assert (masked[:, :20] == BGR[:, :20]).all() and (masked[:, 20:] == 114).all()
    Image.fromarray(BGR).save(path, save_all=True, append_images=[Image.fromarray(BGR)])
    with pytest.raises(UserError, match="several pages"):
        read_image(path)


def test_deep_images_get_one_stretch_from_any_source(tmp_path):
    thermal = (7000 + np.arange(32 * 48).reshape(32, 48)).astype(np.uint16)
    low, high = np.percentile(thermal, (0.5, 99.5))
    wanted = ((thermal - low) / (high - low) * 255).clip(0, 255)[..., None].repeat(3, 2)
    cv2.imwrite(str(tmp_path / "a.png"), thermal)
    paths = tmp_path / "a.png", tiff(tmp_path / "a.tif", thermal[None]), tiff(tmp_path / "b.tif", thermal[None] / 100)
    for image in (*map(read_image, paths), as_bgr(thermal), as_bgr(Image.fromarray(thermal))):
        np.testing.assert_allclose(image, wanted, atol=0.7)


def test_a_cut_jpeg_with_its_end_marker_is_named_and_xmp_turns_nothing(tmp_path):
    xmp = b'<x:xmpmeta><rdf:Description tiff:Orientation="6"/></x:xmpmeta>'
    Image.fromarray(BGR).save(path := tmp_path / "a.jpg", xmp=xmp)
    loaded = Image.open(path)
    loaded.load()
    assert read_image(path).shape == as_bgr(loaded).shape == (32, 48, 3)
    path.write_bytes(path.read_bytes()[:1000] + b"\xff\xd9")
    with pytest.raises(UserError, match=r"a\.jpg: damaged image"):
        read_image(path)


def frames_of(path):
    failures = []
    return [frame.image for frame in read_frames([path], failures.append)], failures


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.avi", {}), ("a.mp4", dict(movflags="frag_keyframe+empty_moov")), ("a.mkv", {}), ("a.flv", {})],
)
def test_a_cut_video_is_reported(tmp_path, bgr, name, options):
    path = write_clip(tmp_path / name, bgr[:96, :128], 40, **options)
    frames, failures = frames_of(path)
    assert (len(frames), failures) == (40, [])
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    assert len(frames_of(path)[1]) == 1


def test_a_video_whose_tags_are_not_utf_8_is_read(tmp_path, bgr):
    path = write_clip(tmp_path / "a.mp4", bgr[:96, :128].copy(), 3)
    stored = path.read_bytes()
    assert b"VideoHandler" in stored
    path.write_bytes(stored.replace(b"VideoHandler", "大疆创新航拍".encode("gbk")))
    frames, failures = frames_of(path)
    assert (len(frames), failures) == (3, [])


def test_a_video_is_shown_as_a_player_shows_it(tmp_path, bgr):
    image = bgr[:96, :128].copy()

    def clip(first=0, aspect=1, **matrix):
        with av.open(path := tmp_path / "a.mp4", "w") as container:
            stream = container.add_stream("libx264", 30, dict(crf="0", preset="ultrafast"))
            codec = stream.cctx
            codec.width, codec.height, codec.pix_fmt, codec.sample_aspect_ratio = 128, 96, "yuv444p", Fraction(aspect)
            if matrix:
                stream.set_display_rotation(**matrix)
            for number in range(30):
                frame = av.VideoFrame.from_ndarray(image, "bgr24")
                frame.pts = number - first  # an edit list hides the frames before 0
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
        frames, failures = frames_of(path)
        assert not failures
        return frames

    assert len(clip(first=12)) == 18 and clip(aspect=2)[0].shape == (96, 256, 3)
    for matrix, wanted in (
        (dict(degrees=0, hflip=True), image[:, ::-1]),
        (dict(degrees=90), np.rot90(image)),
        (dict(degrees=180), image[::-1, ::-1]),
    ):
        np.testing.assert_allclose(clip(**matrix)[0], wanted, atol=4)


def test_names_that_the_font_lacks_are_told_apart():
    assert [legible(name, label) for label, name in enumerate(["\u6c7d\u8f66", "\u884c\u4eba", "v\u00e9lo"])] == [
        "class 0",
        "class 1",
        "v\u00e9lo",
    ]
