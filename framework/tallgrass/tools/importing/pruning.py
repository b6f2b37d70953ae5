"""Loads a draft and takes out whatever is refused, with a note, until it passes `check`."""

import gc
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tallgrass.game.loading import check
from tallgrass.model.ids import ONLY
from tallgrass.model.problems import Place, Problem, UserError
from tallgrass.packs.load import Outcome
from tallgrass.packs.read.documents import Document, Entry, read_document
from tallgrass.tools.importing.draft import Draft, DraftRecord, DraftScript
from tallgrass.tools.importing.notes import Loss, Note
from tallgrass.tools.importing.writing import script_lines, texts_of
from tallgrass.tools.story.static.script_checks import check_scripts

MAX_ROUNDS = 30
REFUSED = "Tallgrass does not accept this"
Keys = tuple[int, ...]
"""The way to a value, as its index in each list or mapping."""


def _children(entry: Entry) -> list[Entry]:
    value = entry.value
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def _path_to(entry: Entry, place: Place) -> list[tuple[int, Entry]]:
    """The entries that hold a place, from the outside in, each with its index."""
    children = _children(entry)
    index = bisect_right(children, place[1:], key=lambda each: each.key_place[1:]) - 1
    return [(index, children[index]), *_path_to(children[index], place)] if index >= 0 else []


def _without(fields: Any, keys: Keys) -> Any:
    """A copy, since one list or mapping may stand in several places of a draft."""
    key = list(fields)[keys[0]] if isinstance(fields, dict) else keys[0]
    kept = dict(fields) if isinstance(fields, dict) else list(fields)
    if keys[1:]:
        kept[key] = _without(fields[key], keys[1:])
    else:
        del kept[key]
    return kept


def _locate(draft: Draft, root: Entry, place: Place) -> tuple[DraftRecord, Keys, str] | None:
    """The record at a place, and the way to the value within it, also in words."""
    path = _path_to(root, place)
    names = [str(entry.key.value) if entry.key else f"{index + 1}" for index, entry in path]
    is_patch = names[:1] == ["patch"]
    if not names[is_patch:]:
        return None
    table = (draft.patches if is_patch else draft.records)[names[is_patch]]
    depth = is_patch + (1 if ONLY in table else 2)
    record = table.get(ONLY) or table.get("".join(names[depth - 1 : depth]))
    return (record, tuple(index for index, _ in path[depth:]), ".".join(names[depth:])) if record else None


def _prune_records(draft: Draft, name: str, text: str, problems: Sequence[Problem]) -> bool:
    roots = read_document(Document("", name, name, text), lambda _: None) or ()
    refused: dict[DraftRecord, dict[Keys, str]] = defaultdict(dict)
    for problem in problems:
        for record, keys, words in filter(None, (_locate(draft, root, problem.place) for root in roots)):
            refused[record].setdefault(keys, f"{words}: {problem.message}" if words else problem.message)
    for record, parts in refused.items():
        if () in parts and record.id != ONLY:
            draft.leave_out(record, Note(Loss.DROPPED, record.source, REFUSED, parts[()]))
            continue
        # Later and deeper values go first, so that the indexes of the others hold.
        for keys in sorted(filter(None, parts), reverse=True):
            record.fields = _without(record.fields, keys)
            draft.note(Loss.DROPPED, record.source, REFUSED, parts[keys], record)
    return any(any(parts) or record.id != ONLY for record, parts in refused.items())


def _prune_scripts(draft: Draft, name: str, problems: Sequence[Problem]) -> bool:
    """A script with a mistake does nothing, and keeps its lines as comments."""
    scripts = [each for each in draft.scripts.values() if each.file == name]
    by_line = [each for each in scripts for _ in script_lines(each)]
    refused: dict[DraftScript, Problem] = {}
    for problem in problems:
        refused.setdefault(by_line[min(problem.place.line, len(by_line)) - 1], problem)
    alive = [each for each in refused if not any(note.cause == REFUSED for note in each.notes)]
    for script in alive:
        script.lines = [*(f"# {line}" for line in script.lines), "end"]
        draft.note(Loss.DROPPED, script.source, REFUSED, refused[script].message, script)
    return bool(alive)


def write_checked(draft: Draft, progress: Callable[[str], None]) -> Outcome:
    """Writes the draft into its folder, in a state that loads. Raises `UserError` if there is none."""
    texts: dict[str, str] = {}
    for attempt in range(MAX_ROUNDS):
        progress("checking again, without what was refused" if attempt else "checking the pack")
        earlier, texts = texts, dict(texts_of(draft))
        for name in earlier.keys() - texts.keys():
            (draft.folder / name).unlink()
        for name, text in texts.items() - earlier.items():
            draft.write_file(name, text.encode())
        outcome = Outcome()
        gc.collect()  # A load takes much memory, so what the last one and the stages left must go first.
        outcome = check(draft.folder)
        outcome.problems += check_scripts(outcome.content) if outcome.content else []
        if not (errors := [each for each in outcome.problems if each.severity == "error"]):
            return outcome
        is_pruned = False
        for name, text in texts.items():
            if own := [each for each in errors if Path(each.place.file) == draft.folder / name]:
                is_story = name.endswith(".story")
                is_pruned |= _prune_scripts(draft, name, own) if is_story else _prune_records(draft, name, text, own)
        if not is_pruned:
            break
    causes = "; ".join(dict.fromkeys(each.message for each in errors[:3]))
    raise UserError(f"No game can be made from this project, so nothing was written: {causes}.")
