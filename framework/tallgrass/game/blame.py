"""Finds which enabled mods keep a game from loading, in as few loads as it can."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path

from tallgrass.game.loading import ContentError
from tallgrass.model.problems import Problem, UserError
from tallgrass.packs.content import Content
from tallgrass.storage.mods import InstalledPacks

_OWN_FAULT = ("syntax", "encoding", "duplicate", "unknown-key", "bad-file", "limit", "version", "missing-pack")
"""Codes of errors that no other pack's patch can cause."""
_OF_A_RECORD = ("bad-record", "bad-map", "missing-key")
"""Codes of errors that a patch to any part of the same record can cause."""
_MUTUAL = ("conflict", "pack-cycle")
_MOST_CLUES = 20


def _errors(failure: UserError) -> list[Problem]:
    problems = failure.outcome.problems if isinstance(failure, ContentError) else []
    return [each for each in problems if each.severity == "error"]


def _texts(failure: UserError) -> dict[str, str]:
    return failure.outcome.texts if isinstance(failure, ContentError) else {}


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _keys(text: str) -> set[str]:
    return set(re.findall(r"(?<!\w)(\w+)[\"']?:", text.lower()))


def _context(error: Problem, failure: UserError) -> set[str]:
    """The words of an error's line, and of the lines that it is indented under."""
    words, depth = set[str](), None
    for line in reversed(_texts(failure).get(error.place.file, "").split("\n")[: error.place.line]):
        indent = len(line) - len(line.lstrip())
        if line.strip() and (depth is None or indent < depth):
            words, depth = words | _words(line), indent
    return words


class Sorter:
    """Separates the mods that load from those that do not.

    An error is usually in the file of the mod at fault, so one more load is enough. A patch can also cause an error in
    the pack that it changes. Then the error's words suggest the mod, a load confirms that, and a binary search is the
    last resort.
    """

    def __init__(
        self, installed: InstalledPacks, load: Callable[[Sequence[str]], Content], fixed: Collection[str]
    ) -> None:
        """`fixed` names the packs that are loaded whichever mods are on."""
        self._installed = installed
        self._load = load
        self._needs = {name: {name, *installed.needs(pack)} for name, pack in installed.packs.items()}
        paths = installed.broken | {name: pack.files.path for name, pack in installed.packs.items()}
        self._names = {path: name for name, path in paths.items() if name not in fixed}
        self._owner = cache(self._find_owner)
        self._last: tuple[list[str], Content | UserError] | None = None

    def _find_owner(self, file: str) -> str | None:
        return next((self._names[each] for each in Path(file).parents if each in self._names), None)

    def _attempt(self, mods: Sequence[str]) -> Content | UserError:
        if not self._last or self._last[0] != list(mods):
            try:
                self._last = list(mods), self._load(mods)
            except UserError as error:
                self._last = list(mods), error
        return self._last[1]

    def _without(self, mods: Sequence[str], name: str) -> list[str]:
        return [each for each in mods if name not in self._needs[each]]

    def _builds_on(self, name: str, other: str) -> bool:
        packs = [self._installed.packs[each] for each in self._needs.get(name, ()) if each in self._installed.packs]
        named = (each for pack in packs for each in (*pack.manifest.requires, *pack.manifest.optional))
        return name != other and other.lower() in map(str.lower, named)

    def _likeliest(self, clues: set[str], mods: Sequence[str], failure: UserError, after: str = "") -> str | None:
        """The mod whose keys fit the clues best, a rare key counting most. Only the text after `after` is searched."""
        found: dict[str | None, set[str]] = {name: set() for name in mods}
        for file, text in _texts(failure).items():
            if (owner := self._owner(file)) in found and after in text:
                found[owner] |= _keys(text[text.index(after) :]) & clues
        uses = Counter(word for words in found.values() for word in words)
        scores = {name: sum(1 / uses[word] for word in found[name]) for name in mods if found[name]}
        return max(scores, key=scores.__getitem__, default=None)

    def _confirm(self, name: str | None, mods: Sequence[str], errors: Collection[Problem]) -> bool:
        if name is None:
            return False
        # Dropping this mod would drop its dependents too, and one of them may be at fault, so load it alone.
        if len(rest := self._without(mods, name)) < len(mods) - 1:
            alone = self._attempt([name])
            return isinstance(alone, UserError) and not set(errors).isdisjoint(_errors(alone))
        result = self._attempt(rest)
        return isinstance(result, Content) or (bool(_errors(result)) and not set(errors) <= set(_errors(result)))

    def _search(self, mods: Sequence[str], failure: UserError) -> dict[str, UserError]:
        """The first mod that does not load with those before it. Raises `UserError` if the game fails with none."""
        ordered, failures = sorted(mods, key=lambda name: len(self._needs[name])), {len(mods): failure}

        def fails(count: int) -> bool:
            if isinstance(result := self._attempt(ordered[:count]), UserError):
                failures[count] = result
            return count in failures

        if not (count := bisect_left(range(len(mods)), True, key=fails)):
            raise failures[0]
        return {ordered[count - 1]: failures[count]}

    def _patcher(self, owner: str, errors: list[Problem], mods: Sequence[str], failure: UserError) -> str | None:
        """A mod that builds on `owner`, and patches something that its errors speak of."""
        if any(each.code in _OWN_FAULT for each in errors):
            return None
        clues = _words(" ".join(re.findall(r"'(.+?)'", " ".join(each.message for each in errors))))
        for error in (each for each in errors[:_MOST_CLUES] if each.code in _OF_A_RECORD):
            clues |= _context(error, failure)
        return self._likeliest(clues, [each for each in mods if self._builds_on(each, owner)], failure, "patch")

    def _culprits(self, mods: Sequence[str], failure: UserError) -> dict[str, UserError]:
        """At least one pack to leave out, with the reason."""
        owned: dict[str | None, list[Problem]] = {}
        for error in _errors(failure):
            owner = self._owner(error.place.file)
            owned.setdefault(owner if owner and len(self._without(mods, owner)) < len(mods) else None, []).append(error)
        if errors := owned.get(None):
            clues = {"rules"}.union(*(_words(each.message) | _context(each, failure) for each in errors[:_MOST_CLUES]))
            suspect = self._likeliest(clues, mods, failure)
            return (
                {suspect: failure} if suspect and self._confirm(suspect, mods, errors) else self._search(mods, failure)
            )
        culprits: dict[str, UserError] = {}
        owners = [each for each in owned if each]
        # The errors of a mod may only follow from those of a pack that it builds on.
        for owner in [each for each in owners if not any(self._builds_on(each, other) for other in owners)] or owners:
            errors = owned[owner]
            if (patcher := self._patcher(owner, errors, mods, failure)) and isinstance(self._attempt([owner]), Content):
                return {patcher: failure} if self._confirm(patcher, mods, errors) else self._search(mods, failure)
            culprits[owner] = UserError(describe(errors[0]))
        # Of mods that only conflict with each other, drop one at a time.
        certain = {name: why for name, why in culprits.items() if any(each.code not in _MUTUAL for each in owned[name])}
        return certain or dict(list(culprits.items())[-1:]) or self._search(mods, failure)

    def sort(self, enabled: Sequence[str]) -> tuple[Content, dict[str, UserError]]:
        """The content with the working mods, and why each other mod is left out. Raises `UserError`."""
        mods, left_out, excluded = list(enabled), dict[str, UserError](), list[str]()
        while isinstance(result := self._attempt(mods), UserError):
            if not mods:
                raise result
            conflict = any(each.code == "conflict" for each in _errors(result))
            for culprit, reason in self._culprits(mods, result).items():
                gone = [name for name in mods if culprit in self._needs[name]]
                left_out |= dict.fromkeys(gone, reason)
                excluded += gone * conflict
                mods = self._without(mods, culprit)
        # Retry mods dropped for a conflict: the other may be gone. If not, this fails before any record is read.
        for name in excluded:
            if isinstance(wider := self._attempt([*mods, name]), Content):
                result, mods = wider, [*mods, name]
                del left_out[name]
        return result, {name: left_out[name] for name in enabled if name in left_out}


def describe(problem: Problem) -> str:
    return f"{Path(problem.place.file).name}:{problem.place.line}: {problem.message}."


def first_error(error: UserError) -> str:
    return describe(errors[0]) if (errors := _errors(error)) else str(error)
