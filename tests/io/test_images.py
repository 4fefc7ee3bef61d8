import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from mmdrone.errors import UserError
from mmdrone.io.images import read_image, read_shape


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_rotation_applies_to_size_and_pixels(tmp_path, suffix, orientation):
    stored = Image.new("RGB", (48, 32))
    stored.paste((255, 255, 255), (0, 0, 16, 16))
    stored.getexif()[ExifTags.Base.Orientation] = orientation
    path = tmp_path / f"foto ü.{suffix}"
    stored.save(path, exif=stored.getexif())
    upright = np.asarray(ImageOps.exif_transpose(stored))
    assert read_shape(path) == upright.shape[:2]
    np.testing.assert_array_equal(read_image(path) > 127, upright > 127)


def test_a_size_other_than_the_labelled_one_names_the_file(tmp_path):
    Image.new("RGB", (48, 32)).save(tmp_path / "a.png")
    with pytest.raises(UserError, match=r"a\.png.*48 x 32, not 32 x 48"):
        read_image(tmp_path / "a.png", (48, 32))


@pytest.mark.parametrize("side", [13_300, 60_000])
def test_a_huge_image_is_refused_from_its_header(tmp_path, side):
    path = tmp_path / "huge.png"
    Image.new("L", (1, 1)).save(path)
    content = bytearray(path.read_bytes())
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    path.write_bytes(content)
    with pytest.raises(UserError, match="175 megapixels"):
        read_shape(path)
