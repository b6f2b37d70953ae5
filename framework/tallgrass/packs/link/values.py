"""Checks the declarations of values, and the literals that records give them."""

import re

from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.problems import Problem, TextError, suggest
from tallgrass.model.values import BASIC_TYPES, MAX_TEXT, TRUTHS, Scoped, Stored, Value, ValueLiteral
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.packs.link.tables import form_fault, link_members
from tallgrass.packs.read.documents import Report


def holdable_kinds(content: Content) -> list[str]:
    return [name for name, kind in content.registry.kinds.items() if not kind.single]


def read_literal(content: Content, pack: str, full: Id, text: str) -> Stored:
    """What `text`, written by `pack`, means for a declared value. Raises `TextError`."""
    value, word = content.values[full], text.strip().lower()
    if value.options:
        if word not in value.options:
            raise TextError(f"'{bare(full)}' has no option '{text}'", 0, suggest(word, value.options), "bad-value")
        return word
    if value.holds == "number":
        if not re.fullmatch(r"[-+]?[0-9]{1,10}", word):
            raise TextError(f"'{bare(full)}' holds a whole number, not '{text[:40]}'", code="bad-value")
        if not value.least <= int(word) <= value.most:
            hint = "Its 'least' and 'most' say so."
            raise TextError(f"'{bare(full)}' must be {value.least:,} to {value.most:,}", 0, hint, "bad-value")
        return int(word)
    if value.holds == "flag":
        if word not in (*TRUTHS, "0", "1"):
            raise TextError(f"'{bare(full)}' is true or false, not '{text[:40]}'", code="bad-value")
        return TRUTHS.get(word, int(word == "1"))
    if value.holds == "text":
        if len(text) > MAX_TEXT:
            raise TextError(f"a value may hold {MAX_TEXT} characters at most", code="bad-value")
        return text
    if value.holds == "creature":
        hint = "For a species, write 'holds: creatures'."
        message = f"'{bare(full)}' holds one of the player's creatures, which only a script can give it"
        raise TextError(message, 0, hint, "bad-value")
    if value.holds not in holdable_kinds(content):
        raise TextError("its declaration is faulty", code="excused")
    if word == "none" and not content.scope.candidates(f"{pack}:none", content.scope.ids[value.holds]):
        return ""
    return content.scope.record(pack, value.holds, text.strip())


def link_literal(content: Content, literal: ValueLiteral, scoped: Scoped | None) -> None:
    """Raises `TextError`. A literal of an unknown value was reported at its key."""
    if value := content.values.get(literal.value):
        if scoped and value.of not in scoped.scopes:
            message = f"'{bare(literal.value)}' is declared with 'of: {value.of}', so it cannot be given here"
            raise TextError(message, 0, f"This takes values with 'of: {scoped.scopes[0]}'.", "bad-value")
        if value.form or literal.form:
            link_members(content, literal)
        else:
            literal.stored = read_literal(content, literal.pack, literal.value, literal.text)


def _fault(content: Content, value: Value) -> tuple[str, str, str] | None:
    """The field at fault in a declaration, with a message and a hint."""
    written, known = value.model_fields_set, [*BASIC_TYPES, *holdable_kinds(content)]
    if value.holds not in known:
        return "holds", f"a value cannot hold '{value.holds}'", suggest(value.holds, known)
    if value.options and value.holds != "number":
        return "holds", "a value has either 'options' or 'holds'", "Leave one out."
    if (limits := sorted(written & {"least", "most"})) and (value.options or value.holds != "number"):
        return limits[0], f"only a number has a '{limits[0]}'", "Leave it out."
    if value.least > value.most:
        return "least", "'least' is more than 'most'", "'least' is 0 unless it is given."
    if (stray := sorted(written & {"step", "fixed"})) and value.of != "setting":
        return stray[0], f"only a setting has '{stray[0]}'", "Leave it out, or write 'of: setting'."
    if value.carries_over and (value.of != "game" or value.holds == "creature"):
        return "carries_over", "only a value of the game that holds no creature can carry over", "Settings always do."
    if value.show == "bar" and "most" not in written:
        return "show", "a bar needs a 'most'", "Add 'most: …', or write 'show: number'."
    if value.show_on == "map" and value.of not in ("game", "map"):
        return "show_on", f"a value with 'of: {value.of}' cannot be shown on the map", "Write 'of: game' or 'of: map'."
    if value.holds == "creature" and value.of not in ("game", "map", "entity", "creature"):
        return (
            "holds",
            f"a value with 'of: {value.of}' cannot hold one of the player's creatures",
            "For a species, write 'holds: creatures'.",
        )
    return form_fault(value)


def link_declarations(content: Content, report: Report) -> None:
    for full, value in content.values.items():
        if fault := _fault(content, value):
            report(Problem("bad-value", place_of(content, "values", full, fault[0]), *fault[1:]))
        if value.start:
            value.start.value = full
    start = content.setup.start if content.records["game"] else None
    offered = content.values.get(start.setting) if start and start.setting else None
    if offered and (offered.of != "setting" or offered.holds == "text"):
        place = place_of(content, "game", ONLY, "start", "setting")
        report(Problem("bad-value", place, "the name screen can offer only a setting that is not typed", ""))
