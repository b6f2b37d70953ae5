"""Capital letters, for text that is put together from parts."""

import re

_FIRST_LETTER = re.compile(r"""[¡¿«‹„“‘"'(]*.""")


def capitalised(text: str) -> str:
    """With a capital first letter, which may follow opening punctuation. The rest keeps its case."""
    return first[0].upper() + text[first.end() :] if (first := _FIRST_LETTER.match(text)) else text
