from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallgrass.lang.arithmetic import compile_formula
from tallgrass.lang.formula import parse_formula
from tallgrass.model.problems import TextError


def value(text, x=0):
    return Fraction(*compile_formula(parse_formula(text), ["x"], None)(None, *Fraction(x).as_integer_ratio()))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", Fraction(3, 10)), ("2 + 3 * 4 ^ 2", 50), ("-7 // 2", -4), ("round(2.5)", 3),
        ("round_half_down(2.5)", 2),
        ("sqrt(9 / 4) * 2", 3),
        ("sqrt(2) * 1000000000", 1414213562),
        ("sqrt(0 - 4)", 0),
        ("ceil(1/3)", 1), ("min(3, 1/2, 2)", Fraction(1, 2)), ("5 if x < 1 and not x else 6", 5), ("1 / x", 0),
    ],
)  # fmt: skip
def test_arithmetic_is_exact(text, expected):
    assert value(text) == expected


@given(st.fractions(-50, 50, max_denominator=20).filter(bool))
def test_formulas_agree_with_fractions(x):
    assert value("max(3 / x, x - 1.5) * (x // 0.75)", x) == max(3 / x, x - Fraction(3, 2)) * (x // Fraction(3, 4))


@pytest.mark.parametrize(
    ("text", "offset"),
    [("2 + y", 4), ("2 +", 3), ("flor(x)", 0), ("x / 0", 2), ("(x ^ 999) ^ 999", 12), ("roll(1, 2)", 0), ("x; y", 1)],
)
def test_a_bad_formula_is_refused_at_its_place(text, offset):
    with pytest.raises(TextError) as refusal:
        value(text)
    assert refusal.value.offset == offset
