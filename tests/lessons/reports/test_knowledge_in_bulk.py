"""A class page counts in bulk, and must agree with the rules for one fact and one level."""

from itertools import product

import pytest

from lessons.maths.levels import Plan
from lessons.maths.mastery import FactState, Mastery, Track
from lessons.practice.models import Learner
from lessons.practice.progress import Progress
from lessons.reports.knowledge import Pupil
from sleepingqueens.accounts.models import Child


@pytest.mark.parametrize("seconds", [None, 0, 6])
def test_states_in_bulk_are_each_tracks_own(seconds):
    times = [[], [100], [6000, 6000], [6001, 100], [100, 6001]]
    kinds = product(range(5), times, [[], [1.0], [1.0, 2.0], [1.0, 2.0, 3.0]])
    tracks = {str(kind): Track(tries=kind[0], times=kind[1], changes=kind[2]) for kind in kinds}
    assert Mastery(tracks=tracks).keys_by_state(seconds) == {
        state: {key for key, track in tracks.items() if track.state(seconds) is state}
        for state in FactState
    }


@pytest.mark.parametrize("known", range(11))
def test_secure_means_what_the_standing_says(known):
    progress, keys = Progress(Learner()), frozenset(map(str, range(10)))
    for n in range(known):
        progress.mastery.tracks[str(n)] = Track(times=[100] * (n % 3), changes=[1.0])
    pupil = Pupil(Child(), Plan(()), progress)
    assert pupil.is_secure_in(keys) == pupil.standing(keys).grasp.is_secure == (known >= 8)
