"""Texts by people who have not read the phrasebook are read as they were meant, or refused."""

import pytest
import yaml

from tallgrass.model.problems import TextError
from tests.games import DATA
from tests.lang.test_effects import canonical, compiled

SAMPLES = yaml.safe_load((DATA / "first_tries.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", SAMPLES["read"])
def test_a_first_try_is_read_as_it_was_meant(kind):
    assert {text: canonical(text, kind) for text in SAMPLES["read"][kind]} == SAMPLES["read"][kind]


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in SAMPLES["refused"].items() for text in texts]
)
def test_a_first_try_that_would_lose_some_of_its_meaning_is_refused(kind, text):
    with pytest.raises(TextError):
        compiled(text, kind)
