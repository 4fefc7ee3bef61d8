"""A photo's position, angles and lens, from its EXIF and XMP tags."""

import math
import re
import struct
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from defusedxml import ElementTree
from PIL import ExifTags, Image

from mmdrone.io.images import read_header

FULL_FRAME_DIAGONAL = math.hypot(36, 24)
MILLIMETERS = {2: 25.4, 3: 10, 4: 1}  # in each FocalPlaneResolutionUnit
RTK_FIXED = 50


@dataclass(frozen=True)
class CameraTags:
    """What a photo says of itself; None where it is silent. Lengths are in meters and angles in degrees.

    Attributes:
        height: Above the take-off point.
        angles: Yaw, pitch and roll, north-east-down. A pitch of -90 looks straight down.
        is_airframe: The angles are those of an aircraft whose camera is fixed to look down.
        focal: In widths of the image, and likewise `center`, the principal point's offset from the middle.
        distortion: OpenCV's k1, k2, p1, p2 and k3.
    """

    lon: float | None = None
    lat: float | None = None
    altitude: float | None = None
    height: float | None = None
    angles: tuple[float, float, float] | None = None
    is_airframe: bool = False
    is_rtk: bool = False
    focal: float | None = None
    center: tuple[float, float] = (0, 0)
    distortion: tuple[float, ...] = ()


def read_camera_tags(path: Path) -> CameraTags:
    header = read_header(path)
    exif, xmp = _read_tiff_tags(path) if header.format == "TIFF" else _read_tags(path)
    lon, lat = (_degrees(exif, name, negative) for name, negative in (("GPSLongitude", "W"), ("GPSLatitude", "S")))
    if lon is None or lat is None or (lon, lat) == (0, 0) or abs(lat) > 90:  # a drone without a fix writes zeros
        lon = lat = None
    altitude = _number(exif.get("GPSAltitude"))
    if altitude and exif.get("GPSAltitudeRef") in (1, b"\x01", "0x01"):
        altitude = -altitude
    angles, is_airframe = _angles(xmp) if header.orientation == 1 else (None, False)  # they describe the stored image
    return CameraTags(
        lon,
        lat,
        _number(xmp.get("dji:AbsoluteAltitude", altitude)),
        _number(xmp.get("dji:RelativeAltitude", xmp.get("sensefly:Height"))),
        angles,
        is_airframe,
        _number(xmp.get("dji:RtkFlag")) == RTK_FIXED,
        **_lens(exif, xmp, header.shape),
    )


def gps_segment(path: Path) -> bytes:
    """A JPEG segment with a photo's GPS tags and nothing else, or no bytes if it has none."""
    with suppress(OSError, SyntaxError, TypeError, ValueError, struct.error), Image.open(path) as image:
        if image.info.get("exif") and (gps := Image.Image.getexif(image).get_ifd(ExifTags.IFD.GPSInfo)):
            (exif := Image.Exif())[ExifTags.IFD.GPSInfo] = gps
            return b"\xff\xe1" + struct.pack(">H", len(content := exif.tobytes()) + 2) + content
    return b""


def _read_tags(path: Path) -> tuple[dict[str, Any], dict[str, str]]:
    with Image.open(path) as image:
        tags = image.getexif()
        exif = {ExifTags.TAGS.get(key, ""): value for key, value in tags.get_ifd(ExifTags.IFD.Exif).items()}
        exif |= {ExifTags.GPSTAGS.get(key, ""): value for key, value in tags.get_ifd(ExifTags.IFD.GPSInfo).items()}
        return exif, _parse_xmp(image.info.get("xmp", b"").decode(errors="replace"))


def _read_tiff_tags(path: Path) -> tuple[dict[str, Any], dict[str, str]]:
    from mmdrone.io.rasters import open_tiff  # slow to import

    with open_tiff(path) as raster:
        texts = {key.removeprefix("EXIF_"): text for key, text in (raster.tags() | raster.tags(ns="EXIF")).items()}
        exif = {
            key: numbers if len(numbers := re.findall(r"\((.*?)\)", text)) > 1 else text.strip("()")
            for key, text in texts.items()
        }
        return exif | dict(ExifImageWidth=exif.get("PixelXDimension")), _parse_xmp(
            raster.tags(ns="xml:XMP").get("xml:XMP", "")
        )


def _parse_xmp(text: str) -> dict[str, str]:
    """Values under keys such as dji:RtkFlag and skydio:CameraOrientationNED/Yaw. The namespace names the maker."""
    values: dict[str, str] = {}

    def visit(element: Any, outer: str) -> None:
        for tag, value in (*element.attrib.items(), *((child.tag, child) for child in element)):
            namespace, name = tag.lower().rpartition("}")[0], tag.rpartition("}")[2]
            maker = next(
                (word for word in ("skydio", "sensefly", "parrot", "camera") if word in namespace),
                "dji" if "drone" in namespace or "dji" in namespace else "",
            )
            key = (f"{outer}/{name}" if outer else f"{maker}:{name}") if maker else outer
            if isinstance(value, str) or (value.text or "").strip():
                values.setdefault(key, (value if isinstance(value, str) else value.text).strip())
            else:
                visit(value, key)

    if found := re.search(r"<rdf:RDF.*</rdf:RDF>", text, re.S):
        with suppress(ElementTree.ParseError, ValueError, RecursionError):
            visit(ElementTree.fromstring(found[0]), "")
    return values


def _number(value: Any) -> float | None:
    with suppress(TypeError, ValueError, ZeroDivisionError):
        return number if math.isfinite(number := float(value)) else None
    return None


def _degrees(exif: Mapping, name: str, negative: str) -> float | None:
    parts = list(map(_number, value)) if isinstance(value := exif.get(name), list | tuple) else []
    if not parts or None in parts:
        return None
    size = sum((part or 0) / 60**place for place, part in enumerate(parts))
    return -size if str(exif.get(f"{name}Ref")).startswith(negative) else size


def _angles(xmp: Mapping[str, str]) -> tuple[Any, bool]:
    for keys, is_airframe in (
        ("dji:Gimbal{}Degree", False),
        ("skydio:CameraOrientationNED/{}", False),
        ("parrot:Camera{}Degree", False),
        ("sensefly:{}Angle", True),
        ("camera:{}", True),
    ):
        names = (keys.format(axis).replace("YawAngle", "Heading") for axis in ("Yaw", "Pitch", "Roll"))
        yaw, pitch, roll = (_number(xmp.get(name)) for name in names)
        if yaw is not None and pitch is not None and (yaw or pitch or roll):  # DJI's Minis write three zeros
            return (yaw, pitch, roll or 0.0), is_airframe
    return None, False


def _lens(exif: Mapping, xmp: Mapping[str, str], shape: tuple[int, int]) -> dict[str, Any]:
    """Calibration comes first. Tags keep the pixels of the full size, also in a photo that has been shrunk."""
    full_width = (
        2 * (_number(xmp.get("dji:CalibratedOpticalCenterX")) or 0) or _number(exif.get("ExifImageWidth")) or shape[1]
    )
    dewarp = [_number(part) for part in xmp.get("dji:DewarpData", "").rpartition(";")[2].split(",")]
    if len(dewarp) >= 9 and None not in dewarp and _number(xmp.get("dji:DewarpFlag")) != 1:
        fx, fy, cx, cy = ((value or 0) / full_width for value in dewarp[:4])
        return dict(focal=(fx + fy) / 2, center=(cx, cy), distortion=tuple(dewarp[4:9]))
    if calibrated := _number(xmp.get("dji:CalibratedFocalLength")):
        return dict(focal=calibrated / full_width)
    if equivalent := _number(exif.get("FocalLengthIn35mmFilm")):
        # It is meant for the sensor's diagonal, and a wide photo is a crop of a 4:3 sensor.
        aspect = shape[0] / shape[1]
        return dict(focal=equivalent / FULL_FRAME_DIAGONAL * math.hypot(1, 0.75 if aspect < 0.6 else aspect))
    millimeters, density = _number(exif.get("FocalLength")), _number(exif.get("FocalPlaneXResolution"))
    unit = MILLIMETERS.get(int(_number(exif.get("FocalPlaneResolutionUnit")) or 2))
    return dict(focal=millimeters * density / unit / full_width) if millimeters and density and unit else {}
