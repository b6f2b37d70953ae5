"""Parses pasted team text leniently. What can be read is kept, and each other line is reported as a `Mistake`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.specs import MAX_NICKNAME
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.teams import dialects
from tallgrass.state.teams.team import MAX_NAME, Team, new_member, numbers_of, own_ability, with_form, with_value

MAX_TEXT = 200_000
MAX_LINE = 300
MAX_MISTAKES = 50
_HEADING = re.compile(r"={3,} ?(?:\[[^]]*\])?(.*?)=*")
_MOVE = re.compile(r"[-~*•–—−] ?(.*)")
_GENDER = re.compile(r"\([MFNmfn♂♀]\)|[♂♀]")
_NICKNAMED = re.compile(rf"(.*)\(([^()]{{2,}})\) ?(?:{_GENDER.pattern})? ?(?:@(.*))?")
_FENCE = re.compile(r"```\w*")
_NUMBER = re.compile(r"(?:([0-9]{1,6})([-+−]?)|([-+−])) ?([^0-9.].*)")
_NOTHING = ("", "none", "noitem", "noability", "selectability")


class Mistake(NamedTuple):
    line: int
    text: str


class _Unreadable(Exception):
    pass


def read_teams(content: Content, text: str) -> tuple[list[Team], list[Mistake]]:
    """A line `=== Name ===` begins another team. A team without one has an empty name."""
    if len(text) > MAX_TEXT:
        return [], [Mistake(1, content.message("paste_too_long"))]
    reader, mistakes = _Reader(content), []
    for number, written in enumerate(re.split(r"\r\n|[\n\r\u2028\u2029]", text), 1):
        spaced = " ".join(unicodedata.normalize("NFC", written[:MAX_LINE]).split())
        try:
            reader.read(dialects.without_markup("".join(filter(str.isprintable, spaced)).strip()))
        except _Unreadable as error:
            mistakes.append(Mistake(number, str(error)))
            if len(mistakes) == MAX_MISTAKES:
                break
    return [Team(name, tuple(members)) for name, members in reader.teams if members], mistakes


def _key(name: str) -> str:
    """A lookup key that ignores case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _names(*tables: Mapping[Id, Any]) -> dict[str, tuple[Id, str]]:
    """Maps the key of each way to write a record to its id and the spelling to suggest."""
    records = [each for table in tables for each in table.items()]
    spellings = [(getattr(record, "label", None) or record.name, full) for full, record in records]
    spellings += [(word, full) for full, record in records for word in (record.name, *getattr(record, "words", ()))]
    return {_key(word): (full, word) for word, full in reversed(spellings) if _key(word)}


class _Reader:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._names = {
            kind: _names(content.original.records[kind], content.records[kind])
            for kind in ("creatures", "moves", "items", "abilities", "types", "stats", "attributes")
        }
        self.teams: list[tuple[str, list[Creature]]] = [("", [])]
        self._member: Creature | None = None
        self._skipping = False
        """Whether the lines belong to a creature whose species is unknown."""
        self._after_gap = True

    def read(self, line: str) -> None:
        after_gap, self._after_gap = self._after_gap, not line
        if not line or _FENCE.fullmatch(line):
            return
        if self._species_line(line)[1] in self._names["creatures"] and not self._is_detail(line):
            self._begin(line)
        else:
            for each in dialects.usual_lines(line):
                self._read_detail(each, after_gap)

    def _read_detail(self, line: str, after_gap: bool) -> None:
        label, colon, value = line.partition(":")
        if heading := _HEADING.fullmatch(line):
            self.teams.append((heading[1].strip()[:MAX_NAME].strip(), []))
            self._member, self._skipping = None, False
        elif move := _MOVE.fullmatch(line):
            self._add_move(move[1])
        elif colon:
            self._set(label.strip(), value.strip())
        elif choice := self._choice(line):
            self._set(*choice)
        elif after_gap or "@" in line or not (self._member or self._skipping) or (self._member and self._member.moves):
            self._begin(line)
        elif self._member:
            raise _Unreadable(self._content.message("paste_unknown_line", word=line[:40]))

    def _is_detail(self, line: str) -> bool:
        """Whether the line is a move or a heading, which may have a creature's name, rather than an odd nickname."""
        return bool(_MOVE.fullmatch(line) or _HEADING.fullmatch(line)) and not _NICKNAMED.fullmatch(line)

    def _choice(self, line: str) -> tuple[str, str] | None:
        """The label and the value of a line such as `Calm Nature`."""
        words = line.split()
        splits = ((" ".join(words[at:]), " ".join(words[:at])) for at in range(1, len(words)))
        return next((each for each in splits if _key(each[0]) in self._names["attributes"]), None)

    def _find(self, names: Mapping[str, tuple[Id, str]], word: str, message: str, **values: object) -> Id:
        if found := names.get(_key(word)):
            return found[0]
        text = self._content.message(message, word=word.strip()[:40], **values)
        for close in get_close_matches(_key(word), names, n=1):
            text += " " + self._content.message("paste_suggestion", word=names[close][1])
        raise _Unreadable(text)

    def _keep(self, member: Creature) -> None:
        self._member = self.teams[-1][1][-1] = member

    def _current(self) -> Creature | None:
        if not self._member and not self._skipping:
            self._skipping = True
            raise _Unreadable(self._content.message("paste_no_creature"))
        return self._member

    def _species_line(self, line: str) -> tuple[str, str, str, str]:
        """The nickname, the species as a key and as written, and the item."""
        plain, _, item = line.partition("@")
        plain = _GENDER.sub("", plain).strip()
        named = _NICKNAMED.fullmatch(line)
        # Brackets may also be part of a species' name, or an item's.
        if named and (_key(named[2]) in self._names["creatures"] or _key(plain) not in self._names["creatures"]):
            return named[1].strip(), _key(named[2]), named[2], named[3] or ""
        return "", _key(plain), plain, item

    def _begin(self, line: str) -> None:
        nickname, _, name, item = self._species_line(line)
        self._member, self._skipping = None, True
        species = self._find(self._names["creatures"], name, "paste_unknown_creature")
        self._member = replace(new_member(self._content, species), nickname=nickname[:MAX_NICKNAME].strip())
        self.teams[-1][1].append(self._member)
        self._set("item", item)

    def _add_move(self, name: str) -> None:
        if (member := self._current()) and _key(name):
            # Guides list alternatives as `First / Second`.
            first = name if _key(name) in self._names["moves"] else name.partition("/")[0]
            move = self._find(self._names["moves"], first, "paste_unknown_move")
            if len(member.moves) >= self._content.rules.move_slots:
                raise _Unreadable(self._content.message("paste_many_moves", most=self._content.rules.move_slots))
            self._keep(replace(member, moves=(*member.moves, move)))

    def _usual_label(self, label: str) -> str | None:
        """The standard label for an alias, or None if the line should be skipped."""
        if (key := _key(label)) in self._names["attributes"]:
            return label
        types = [each.name for each in self._content.attributes.values() if each.kind == "type"]
        if key in dialects.TYPE_LABELS and types:
            return types[0]
        return None if key in dialects.IGNORED else dialects.LABELS.get(key, label)

    def _set(self, label: str, value: str) -> None:
        content, empty, usual = self._content, _key(value) in _NOTHING, self._usual_label(label)
        if not (member := self._current()) or usual is None:
            return
        own = {_key(word): (_key(word), word) for word in ("Ability", "Level", "Item", "Form")}
        labels = ", ".join(["Ability", "Level", *(each.label or each.name for each in content.attributes.values())])
        field = self._find(own | self._names["attributes"], usual, "paste_unknown_label", labels=labels)
        if field == "item":
            item = None if empty else self._find(self._names["items"], value, "paste_unknown_item")
            self._keep(replace(member, item=item))
        elif field == "ability":
            ability = None if empty else self._find(self._names["abilities"], value, "paste_unknown_ability")
            self._keep(replace(member, ability=None if ability == own_ability(content, member) else ability))
        elif field == "form":
            forms = _names(*(each.creatures[member.species].forms for each in (content.original, content)))
            form = None if empty else self._find(forms, value, "paste_unknown_value", attribute=usual)
            self._keep(with_form(content, member, form))
        elif field == "level":
            if not re.fullmatch(r"[0-9]{1,4}", value) or not 1 <= int(value) <= content.rules.max_level:
                raise _Unreadable(content.message("paste_bad_level", most=content.rules.max_level))
            self._keep(replace(member, level=int(value)))
        elif (record := content.attributes[field]).kind == "per_stat":
            self._set_numbers(field, value)
        else:
            options = _names(content.original.attributes[field].options, record.options)
            names = options if record.kind == "choice" else self._names["types"]
            self._keep(
                with_value(member, field, self._find(names, value, "paste_unknown_value", attribute=record.name))
            )

    def _stat(self, word: str, others: Sequence[str]) -> Id:
        """The stat that `word` names. `others`, the stats on the same line, decide whether `Spd` means speed."""
        content = self._content
        stats = {key: named for key, named in self._names["stats"].items() if named[0] in content.stat_formulas}
        speed = [key for key, (full, _) in stats.items() if content.stats[full].role == "speed"]
        is_own = any(spelling == word for _, spelling in stats.values())
        if word == dialects.OLD_SPEED and speed and not is_own and not {_key(each) for each in others} & {*speed}:
            word = speed[0]
        elif _key(word) not in stats and dialects.STATS.get(_key(word)) in stats:
            word = dialects.STATS[_key(word)]
        return self._find(stats, word, "paste_unknown_stat")

    def _set_numbers(self, attribute: Id, value: str) -> None:
        """Sets a `per_stat` attribute. Signs or a bracketed name also set a `choice`: `252+ Atk / - Def (Reckless)`."""
        assert self._member
        numbers = numbers_of(self._content, self._member, attribute)
        value, _, option = value.partition("(")
        parts = {part: _NUMBER.fullmatch(part) for part in filter(None, map(str.strip, re.split(r"[/,]", value)))}
        signs: dict[Id, str] = {}
        for part, found in parts.items():
            if not found:
                raise _Unreadable(self._content.message("paste_bad_number", word=part[:40]))
            stat = self._stat(found[4], [each[4] for each in parts.values() if each])
            if stat in signs:
                raise _Unreadable(self._content.message("paste_stat_twice", stat=self._content.stats[stat].name))
            signs[stat] = found[2] or found[3] or ""
            numbers[stat] = int(found[1] or numbers[stat])
            self._keep(with_value(self._member, attribute, dict(numbers)))
        self._choose(option.rstrip(")"), {stat: sign == "+" for stat, sign in signs.items() if sign})

    def _choose(self, name: str, raises: Mapping[Id, bool]) -> None:
        """Sets the first `choice` attribute to the option `name`, or else to the one whose effects match `raises`."""
        if not (record := next((each for each in self._content.attributes.values() if each.kind == "choice"), None)):
            return
        if not name and raises:
            effects = {
                each.name: {stat: ratio > 1 for stat, ratio in each.stats.items() if ratio != 1}
                for each in record.options.values()
            }
            name = next((option for option, effect in effects.items() if effect == raises), "")
        if name:
            self._set(record.name, name)
