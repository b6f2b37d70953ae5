"""Parses a gettext catalogue whatever its header holds, and keeps that header as it was written."""

from collections.abc import Iterable
from contextlib import suppress
from io import StringIO
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileParser

_BABEL_HEADERS: Any = vars(Catalog)["mime_headers"]


class _Catalogue(Catalog):
    """A lenient `Catalog`. Babel's refuses unexpected date and language formats, and drops unknown headers."""

    _written: tuple[tuple[str, str], ...] = ()

    def __setitem__(self, key: Any, message: Message) -> None:
        """Keeps both translations of a duplicate entry. Babel drops the second, even where the first is empty."""
        first = self.get(key, message.context) if key else None
        if first and first.string != message.string and any(message.string or ()):
            if any(first.string or ()):
                forms = [message.string] if isinstance(message.string, str) else message.string or ()
                first.user_comments += [f"also translated as: {' '.join(each.split())}" for each in forms]
                message.flags = set()
            else:
                first.id, first.string, first.lineno = message.id, message.string, message.lineno
        super().__setitem__(key, message)

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        headers = {name.lower(): (name, value.strip()) for name, value in (*_BABEL_HEADERS.fget(self), *self._written)}
        *others, (name, value) = headers.values()
        return [*others, (name, f"{value}\n")]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        for name, value in headers:
            key = name.lower()
            # The text is always UTF-8, and INTEGER is what gettext's own templates leave to be filled in.
            if key == "content-type" or (key == "plural-forms" and "INTEGER" in value):
                continue
            self._written += ((name, value),)
            with suppress(*(() if key == "plural-forms" else (ValueError, AttributeError))):
                _BABEL_HEADERS.fset(self, [(name, value)])


def parse_catalogue(text: str) -> Catalog:
    """Raises `PoFileError`, or `ValueError` for plural forms that cannot be read."""
    PoFileParser(catalogue := _Catalogue(), abort_invalid=True).parse(StringIO(text))
    return catalogue
