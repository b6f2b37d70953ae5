from collections import Counter

import pytest

from tallgrass.model.rng import SPAN, BatchedRng, Rng


@pytest.mark.parametrize("limit", [1, 2, 11, 33])
def test_successive_results_are_uniform_and_independent(limit):
    rng, each = BatchedRng(1), 100
    pairs = Counter((rng.below(limit), rng.below(limit)) for _ in range(each * limit**2))
    assert set(pairs) == {(first, second) for first in range(limit) for second in range(limit)}
    chi_squared, freedom = sum((count - each) ** 2 / each for count in pairs.values()), limit**2 - 1
    assert chi_squared <= freedom + 5 * (2 * freedom) ** 0.5


def test_whole_draws_and_wide_limits_are_those_of_the_plain_stream():
    frugal, plain = BatchedRng(7), Rng(7)
    assert (frugal.draw(), frugal.below(SPAN), frugal.below(0)) == (plain.draw(), plain.below(SPAN), plain.below(0))
