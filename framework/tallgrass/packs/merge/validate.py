"""Turns merged entries into records with pydantic, and its errors into problems with places."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tallgrass.model.fields import Asset, Record, Says
from tallgrass.model.places import STORY_PLACEHOLDERS
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.scripts import PLACEHOLDER
from tallgrass.model.sources import SourceText, StoryPlaceholder
from tallgrass.model.values import ValueLiteral
from tallgrass.packs.merge.shapes import PLAIN, Shape, record_shape
from tallgrass.packs.read.documents import QUOTE_HINT, Entry, Report
from tallgrass.text.placeholders import (
    check_placeholders,
    compiled_placeholder,
    placeholders,
    respell_placeholders,
)

R = TypeVar("R", bound=Record)
_EXPECTED = {
    "int_parsing": "a whole number", "int_type": "a whole number", "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "true or false", "bool_type": "true or false", "string_type": "text", "is_instance_of": "text",
    "list_type": "a list, such as [a, b]", "tuple_type": "a list, such as [1, 2]",
    "dict_type": "keys with values, such as {a: 1}", "model_type": "keys with values, such as {a: 1}",
}  # fmt: skip
_PERCENT = re.compile(r"[1-9][0-9]|100")


def _found(entry: Entry) -> str:
    if entry.value is None:
        return "nothing"
    return (
        repr(entry.value[:40])
        if isinstance(entry.value, str)
        else "a list"
        if isinstance(entry.value, list)
        else "a mapping"
    )


def _locate_from(entry: Entry, text: str, start: int, offset: int) -> Place:
    return entry.locate(text, start + offset)


def _may_be_blank(shape: Shape, key: str) -> bool:
    """Whether an empty value counts as omitted, as it does for a record's lists, mappings and optional text."""
    field = shape.child(key)
    return shape.form == "record" and (
        field.form in ("list", "mapping") or (field.is_text and key not in shape.required)
    )


def _word(entry: Entry) -> str:
    return entry.value.strip() if isinstance(entry.value, str) else ""


def _whole_of(entry: Entry, _offset: int) -> Place:
    return entry.place


def _several(entry: Entry) -> ValueLiteral:
    """A value that is written as a list or a table. The link stage checks it against its declaration."""
    literal = ValueLiteral("", entry.document.pack, partial(_whole_of, entry))
    if isinstance(entry.value, list):
        literal.form, literal.written = "list", tuple((_word(each), "1") for each in entry.value)
    else:
        literal.form, literal.written = "table", tuple((full, _word(each)) for full, each in entry.value.items())
    return literal


class Validator:
    def __init__(self, report: Report, asset: Callable[[type[Asset], str, str], Asset] | None = None) -> None:
        """`asset` opens a pack's file, or raises `TextError`."""
        self._report = report
        self._asset = asset
        self._explained: set[Entry] = set()
        self.sources: list[tuple[SourceText, Shape]] = []
        """All the text to compile, even that of records which were refused."""

    def validate(self, record: type[R], entry: Entry, noun: str, salvage: bool = False) -> R | None:
        """With `salvage`, a record is kept without its faulty fields if it can be, so that text can still name it."""
        data = self._convert(entry, record_shape(record))
        try:
            return record.model_validate(data)
        except ValidationError as errors:
            faults = errors.errors(include_url=False)
        for error in faults:
            self._explain(error, entry, noun)
        if salvage and isinstance(data, dict) and entry.key:
            sound = {
                name: value for name, value in data.items() if all(error["loc"][:1] != (name,) for error in faults)
            }
            with suppress(ValidationError):
                return record.model_validate({"name": entry.key.value} | sound)
        return None

    def _convert(self, entry: Entry, shape: Shape) -> Any:
        value = entry.value
        if shape.loaded is ValueLiteral and isinstance(value, dict | list):
            self.sources.append((literal := _several(entry), shape))
            return literal
        if isinstance(value, dict):
            converted = {
                key: self._convert(child, shape.child(key) if shape.form != "list" else PLAIN)
                for key, child in value.items()
                if child.value is not None or not _may_be_blank(shape, key)
            }
            for key, given in converted.items() if shape.item and shape.item.loaded is ValueLiteral else ():
                if isinstance(given, ValueLiteral):
                    given.value = key
            return converted
        if isinstance(value, list):
            return [self._convert(item, shape.item if shape.form == "list" and shape.item else PLAIN) for item in value]
        if value is None or not (shape.marks or shape.loaded):
            return value
        try:
            return self._text(entry, shape)
        except TextError as error:
            self._report(
                Problem(error.code or "bad-text", entry.locate(value, error.offset), error.message, error.hint)
            )
            self._explained.add(entry)
            return None if shape.loaded else value

    def _text(self, entry: Entry, shape: Shape) -> object:
        text: str = entry.value
        if shape.loaded and issubclass(shape.loaded, SourceText):
            source = shape.loaded(text, entry.document.pack, partial(entry.locate, text))
            self.sources.append((source, shape))
            return source
        if shape.loaded and issubclass(shape.loaded, Asset) and self._asset:
            return self._asset(shape.loaded, entry.document.pack, text)
        if "{" in text and (says := shape.mark(Says)):
            original = entry
            while original.replaces:
                original = original.replaces
            allowed = placeholders(str(original.value)) if says.placeholders is None else says.placeholders
            entry.value = text = respell_placeholders(text, allowed)
            if allowed == STORY_PLACEHOLDERS:
                # The entry may be validated again, and translators see it, so it keeps the written form.
                entry.value = PLACEHOLDER.sub(lambda mark: mark[0].lower(), text)
                return PLACEHOLDER.sub(partial(self._story_placeholder, entry), text)
            check_placeholders(text, allowed)
        return text

    def _story_placeholder(self, entry: Entry, mark: re.Match[str]) -> str:
        """Qualifies a placeholder that may name a value, which the link stage then resolves."""
        if mark[1] is None or mark[1] in STORY_PLACEHOLDERS:
            return mark[0]
        locate = partial(_locate_from, entry, mark.string, mark.start())
        self.sources.append((StoryPlaceholder(mark[1], entry.document.pack, locate), PLAIN))
        return f"{{{compiled_placeholder(entry.document.pack, mark[1])}}}"

    def _explain(self, error: ErrorDetails, root: Entry, noun: str) -> None:
        entry, name, on_key = root, f"this {noun}", False
        for step in error["loc"]:
            children = dict(enumerate(entry.value)) if isinstance(entry.value, list) else entry.value
            if step == "[key]":
                on_key = True
            elif isinstance(children, dict) and step in children:
                entry = children[step]
                name = f"'{entry.key.value}'" if entry.key and isinstance(step, str) else name
        missing = error["loc"][-1] if error["type"] == "missing" else None
        if isinstance(missing, str):
            self._report(
                Problem("missing-key", entry.key_place, f"{name} needs '{missing}'", f"Add '{missing}: …' to it.")
            )
            return
        entry = entry.key if on_key and entry.key else entry
        if entry in self._explained:
            return
        self._explained.add(entry)
        message, hint = self._wording(error, entry)
        self._report(Problem("bad-value", entry.place, f"{'this key' if on_key else name}: {message}", hint))

    def _wording(self, error: ErrorDetails, entry: Entry) -> tuple[str, str]:
        if error["type"] == "literal_error":
            options = re.findall(r"'([^']*)'", error["ctx"]["expected"])
            return f"{_found(entry)} is not one of the choices", suggest(str(entry.value), options, most=30)
        hint = "Unquoted, ' #' starts a comment, and 'null' and '~' mean nothing." if entry.value is None else ""
        if error["type"] in _EXPECTED:
            hint = f"{hint} {QUOTE_HINT}".strip() if _EXPECTED[error["type"]] == "text" else hint
            return f"expected {_EXPECTED[error['type']]}, but found {_found(entry)}", hint
        if error["type"] == "missing":
            return "this list is too short", hint
        if error["type"] == "less_than_equal" and error["ctx"]["le"] == 1 and _PERCENT.fullmatch(_word(entry)):
            hint = f"For {_word(entry)}%, write {int(_word(entry)) / 100:g}."
        message = error["msg"].removeprefix("Value error, ").replace(" after validation", "")
        return re.sub(r"^(Input|String|List|Dictionary|Tuple) should", "it should", message), hint
