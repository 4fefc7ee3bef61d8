import numpy as np
import pytest

from mmdrone.structures.detections import Detections


def test_further_columns_follow_their_rows():
    def one(score, track):
        return Detections(np.full((1, 4), track), np.array([score]), np.array([0]), dict(track=np.array([track])))

    joined = Detections.concatenate([one(0.5, 7), one(0.1, 8), one(0.9, 9)]).above(0.2).sorted_by_score()
    assert joined.data["track"].tolist() == joined.boxes[:, 0].tolist() == [9, 7]


def test_columns_of_different_lengths_are_refused():
    with pytest.raises(ValueError, match="same length"):
        Detections(np.zeros((2, 4)), np.zeros(2), np.zeros(2, int), dict(track=np.zeros(1)))
