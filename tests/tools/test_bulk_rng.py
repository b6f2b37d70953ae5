from tallgrass.model.rng import SPAN, Rng
from tallgrass.tools.bulk_rng import BLOCK, in_bulk


def rolls(rng):
    return [(rng.draw(), rng.below(7), rng.pick("abc"), rng.odds(1, 3), rng.state) for _ in range(BLOCK)]


def test_draws_made_in_blocks_are_those_of_the_plain_stream():
    seeds = [0, 7, SPAN - 1]
    assert [rolls(each) for each in in_bulk(seeds)] == [rolls(Rng(seed)) for seed in seeds]
