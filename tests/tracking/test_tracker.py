from collections import Counter
from dataclasses import replace
from fractions import Fraction

import cv2
import numpy as np
import pytest

from mmdrone import Detector, Tracker
from mmdrone.errors import UserError
from mmdrone.io.video import VideoWriter, count_video_frames
from mmdrone.structures.boxes import iou_or_iof, to_corners
from mmdrone.structures.frame import Frame, FrameTime
from support import RedBoxes, command, ground_with_cars, table

PARKED = np.array([(330, 240), (330, 266), (480, 330), (560, 410), (700, 300)])
FRAMES = 120


def camera(number):
    """From the ground to a 400 x 300 frame: it pans away and back, turns, zooms and shakes."""
    wave = np.sin(np.pi * number / FRAMES) ** 2
    center = np.array([450 + 330 * wave, 330.0]) + np.random.default_rng(number).normal(0, 1.5, 2) * bool(number)
    matrix = cv2.getRotationMatrix2D(center.tolist(), 12 * wave, 1 + 0.2 * wave)
    matrix[:, 2] += (200, 150) - center
    return matrix


@pytest.fixture(scope="module")
def flight(tmp_path_factory):
    """Five parked cars, one that drives down the image, and a flicker."""
    path, writer = tmp_path_factory.mktemp("flight") / "flight.mp4", None
    for number in range(FRAMES):
        cars = [*PARKED, (620, 210 + 1.2 * number), *([(520, 250)] if number in (20, 21) else [])]
        frame, time = (
            cv2.warpAffine(ground_with_cars(700, 1100, cars), camera(number), (400, 300)),
            FrameTime(number + 1, None, None, Fraction(30)),
        )
        writer = writer or VideoWriter(path, frame, time)
        writer.write(frame, time)
    writer.close()
    return path


def test_ids_lines_and_zones_stay_with_the_ground(flight, tmp_path, monkeypatch):
    monkeypatch.setattr("mmdrone.cli.detection.open_detector", lambda args: Detector(RedBoxes(), tile=0))
    # The first frame starts at (250, 180). Line 1 runs through a parked car, and line 2 ends before the road.
    counters = "--line", "0,86,399,86", "--line", "0,120,200,120", "--zone", "200,130,399,130,399,280,200,280"
    command("track", "any", flight, "--out", tmp_path, *counters)
    counts = {(row["counted"], row["direction"]): int(row["count"]) for row in table(tmp_path / "counts.csv")}
    assert {key: count for key, count in counts.items() if count} == {
        ("objects", ""): 6,
        ("line 1", "right"): 1,
        ("zone 1", "in"): 1,
    }
    rows, ids = table(tmp_path / "tracks.csv"), {}
    for row in rows:
        box = np.array([row[key] for key in ("x1", "y1", "x2", "y2")], float)
        place = cv2.invertAffineTransform(camera(int(row["frame"]) - 1)) @ [*(box[:2] + box[2:]) / 2, 1]
        if (distances := np.linalg.norm(PARKED - place, axis=1)).min() < 10:
            ids.setdefault(distances.argmin(), set()).add(row["id"])
    assert {row["interpolated"] for row in rows if int(row["frame"]) % 2} == {"0"}
    assert {row["interpolated"] for row in rows if row["frame"] == "2"} == {"1"}
    assert list(map(len, ids.values())) == [1] * 5
    assert (rows[0]["frame"], float(rows[-1]["time"])) == ("1", pytest.approx((FRAMES - 1) / 30, abs=1e-3))
    assert count_video_frames(tmp_path / "flight.mp4") == FRAMES

    command("track", "any", flight, "--out", tmp_path / "mot", "--format", "mot", "--stride", 2, "--no-pictures")
    mot = np.loadtxt(tmp_path / "mot/flight.txt", delimiter=",")
    assert (set(mot[:, 0] % 2), len(set(mot[:, 1])), set(mot[:, 7]), mot.shape[1]) == ({1}, 6, {4}, 10)


def test_tiles_work_under_tracking_and_a_class_is_voted(flight):
    class Wavering(RedBoxes):
        def detect(self, images, nms):
            return [
                replace(found, labels=found.labels + (self.images % 5 == 0))
                for image in images
                for found in RedBoxes.detect(self, [image], nms)
            ]

    tracker = Tracker(Detector(Wavering(), tile=256))
    assert sum(1 for _ in tracker(flight)) == FRAMES
    assert tracker.counts() == {("objects", "", "car"): 6}


def test_boxes_between_detections_follow_the_shaking_camera_and_the_driving_car(flight):
    tracker, errors = Tracker(Detector(backend := RedBoxes(), tile=0)), []
    for number, (_, found) in enumerate(tracker(flight)):
        truth = np.array([(*car, 1) for car in (*PARKED, (620, 210 + 1.2 * number))]) @ camera(number).T
        centers = (found.boxes[:, :2] + found.boxes[:, 2:]) / 2
        inside = found.data["interpolated"] & ((centers > 40) & (centers < (360, 260))).all(1) & (found.data["id"] > 0)
        errors += np.linalg.norm(centers[inside, None] - truth, axis=-1).min(1).tolist()
    assert backend.images == FRAMES // 2 + 1
    assert len(errors) > 100 and max(errors) < 2  # the camera alone shakes by up to 5 px


def driving(rate, count, speed=0):
    """A car of 40 px that drives `speed` of its lengths in a second."""
    return [
        Frame(
            ground_with_cars(100, 800, [(30 + 40 * speed * number / rate, 50)]),
            time=FrameTime(number + 1, None, None, Fraction(rate)),
        )
        for number in range(count)
    ]


@pytest.mark.parametrize(
    ("rate", "detect_fps", "detected"),
    [
        (30, 15, [0, 2, 4, 6, 8, 9]),
        (25, 15, [0, 2, 4, 6, 8, 9]),
        (60, 15, [0, 4, 8, 9]),
        (15, 15, range(10)),
        (30, 10, [0, 3, 6, 9]),
        (60, np.inf, range(10)),
        (30, 1, [0, 8, 9]),
    ],
)
def test_the_detector_runs_at_its_rate_and_every_frame_has_boxes(rate, detect_fps, detected):
    tracker = Tracker(Detector(backend := RedBoxes(), tile=0), detect_fps=detect_fps)
    flags = [found.data["interpolated"].tolist() for _, found in tracker(driving(rate, 10))]
    assert flags == [[number not in detected] for number in range(10)]
    assert backend.images == len(detected)


@pytest.mark.parametrize("detect_fps", [0, -1, np.nan])
def test_a_wrong_rate_is_refused(detect_fps):
    with pytest.raises(UserError, match="detect_fps must be over 0"):
        Tracker(Detector(RedBoxes()), detect_fps=detect_fps)


def test_an_object_that_moves_its_own_length_between_detections_is_counted():
    tracker = Tracker(Detector(RedBoxes(), tile=0), lines=[(500, 0, 500, 100)])
    tracks = {track for _, found in tracker(driving(30, 36, speed=15)) for track in found.data["track"].tolist()}
    assert len(tracks) == 1
    assert sorted(tracker.counts().values()) == [0, 1, 1]


def test_the_labelled_vehicle_of_a_real_video_keeps_its_id(reference):
    truth = np.loadtxt(reference / "data/tracking/S0601_gt.txt", delimiter=",")
    tracker, tracks = Tracker(Detector("drone_yolo")), []
    for (_, found), box in zip(tracker(reference / "data/tracking/S0601.mp4"), to_corners(truth)):
        tracks += found.data["track"][iou_or_iof(found.boxes, box[None], np.array(False)) > 0.5].tolist()
    ids = Counter(tracker.final_ids().get(track) for track in tracks)
    assert ids.most_common(1)[0][0] and ids.most_common(1)[0][1] >= 0.9 * len(tracks) > 54
