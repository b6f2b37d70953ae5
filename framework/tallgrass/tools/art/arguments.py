"""Reads the positional words, `key=value` options and flags after a keyword, in `.art` and `.model` files."""

from collections.abc import Collection, Sequence

from tallgrass.model.problems import suggest
from tallgrass.tools.art.words import NUMBER, Word


class Arguments:
    """Each format adds readers for its own value types. An option with no default is required. Raises `ArtError`."""

    stray_number_hint = ""
    """Replaces the usual hint when a leftover word is a number or has a comma."""

    def __init__(self, keyword: Word, words: Sequence[Word]) -> None:
        self.keyword = keyword
        self._last = words[-1] if words else keyword
        self._words = list(words)
        # What the reader has asked for, which `finish` allows.
        self._keys: list[str] = []
        self._flags: list[str] = []

    def take(self, expected: str) -> Word:
        """The next positional word, which may contain `=`."""
        if not self._words:
            raise self._last.slice(len(self._last.text)).error(f"expected {expected} here")
        return self._words.pop(0)

    def flag(self, name: str) -> bool:
        self._flags.append(name)
        return any(word.text.lower() == name for word in self._words)

    def _values(self, key: str) -> Sequence[Word]:
        self._keys.append(key)
        option = next((word for word in self._words if word.text.lower().startswith(f"{key}=")), None)
        return (option.values or [option.slice(len(key) + 1)]) if option else []

    def __contains__(self, key: str) -> bool:
        return bool(self._values(key))

    def values(self, key: str, least: int, most: int) -> Sequence[Word]:
        if not (values := self._values(key)):
            raise self.keyword.error(f"{self.keyword} needs '{key}'", f"Add {key}=… to this statement.")
        if not least <= len(values) <= most:
            hint = "Give it one." if most == 1 else f"Give it {least} to {most}, as in {key}=(one two)."
            raise values[0].error(f"'{key}' has too {'few' if len(values) < least else 'many'} values", hint)
        return values

    def value(self, key: str) -> Word:
        return self.values(key, 1, 1)[0]

    def number(self, key: str, least: float, most: float, default: float | None = None) -> float:
        return self.value(key).number(least, most) if default is None or key in self else default

    def integer(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return self.value(key).integer(least, most) if default is None or key in self else default

    def choice(self, key: str, known: Collection[str], default: str | None = None) -> str:
        return self.value(key).one_of(key, known) if default is None or key in self else default

    def allow(self, *keys: str, flags: Collection[str] = ()) -> None:
        """Refuses every other word. Called before reading, it reports a misspelt option as such, not as missing."""
        seen = set()
        for word in self._words:
            text, equals, _ = word.text.lower().partition("=")
            name = word.slice(0, len(text) or None)
            if equals and text in flags:
                raise word.error(f"{name} takes no value", f"Write just {name}, or leave it out.")
            if text not in (keys if equals else flags):
                hint = suggest(text, [*flags, *(f"{key}=" for key in keys)], most=20) or "Remove it."
                follows_option = any("=" in each.text for each in self._words)
                if not equals and ("," in text or (NUMBER.fullmatch(text) and follows_option)):
                    hint = self.stray_number_hint or hint
                raise word.error(f"{self.keyword} does not take {name} here", hint)
            if equals and text in seen:
                raise word.error(f"{name} is given twice", "Remove one of them.")
            seen.add(text)

    def finish(self) -> None:
        """Called after reading, it refuses every word that was not asked for."""
        self.allow(*self._keys, flags=self._flags)
