import pytest
from joblib import Parallel, delayed

from tallgrass.game.loading import ContentError, load
from tests.games import FIRST_CHAPTER, write_pack


def test_a_worker_that_cannot_load_the_packs_sends_back_their_problems(tmp_path):
    with pytest.raises(ContentError) as raised:
        Parallel(n_jobs=2)([delayed(load)(FIRST_CHAPTER, [write_pack(tmp_path, "mooves: {}")])])
    assert [each.code for each in raised.value.outcome.problems] == ["unknown-key"]
