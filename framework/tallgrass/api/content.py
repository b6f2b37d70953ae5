"""Loading and reading a game's packs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from tallgrass.api.creatures import Creature as Creature
from tallgrass.api.creatures import spec_of
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.game import loading
from tallgrass.model import problems
from tallgrass.model.gc_tuning import rare_collections
from tallgrass.model.ids import ONLY, Id
from tallgrass.model.problems import TextError, UserError, suggest
from tallgrass.model.rng import stream
from tallgrass.packs import content
from tallgrass.packs.describe.show import record_data
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.state.specs import make_creature
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.script_checks import check_scripts
from tallgrass.tools.teams import TeamDrawer


@dataclass(frozen=True)
class Problem:
    """A mistake in a pack, as `tallgrass check --json` gives it."""

    severity: Literal["error", "warning", "note"]
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class Content:
    """A game with its packs, from `load`. An unknown kind or id raises `UserError`."""

    def __init__(self, inner: content.Content) -> None:
        self._inner = inner

    @cached_property
    def _rules(self) -> Ruleset:
        return Ruleset(self._inner)

    def _kind(self, word: str) -> str:
        return self._inner.kind_named(word) or word

    def _table(self, kind: str) -> Iterable[Id]:
        tables = {**self._inner.records, "scripts": self._inner.scripts}
        if kind not in tables:
            raise UserError(f"There is no kind '{kind}'. {suggest(kind, tables, most=40)}")
        return tables[kind]

    def _find(self, kind: str, name: str) -> Id:
        if ONLY in self._table(kind):
            return ONLY
        try:
            return self._inner.find(kind, name)
        except TextError as error:
            raise error.for_user() from None

    def ids(self, kind: str) -> list[str]:
        """The ids of a kind's records. The game's own are bare, and others are `pack:id`."""
        return list(map(self._inner.short, self._table(self._kind(kind))))

    def record(self, kind: str, name: str = "") -> Any:
        """A copy in the pack format, as `tallgrass show --json` gives it. `game` and `rules` need no name."""
        kind = self._kind(kind)
        return record_data(self._inner, kind, self._find(kind, name))

    def creature(
        self,
        species: str,
        level: int | None = None,
        *,
        moves: Sequence[str] = (),
        ability: str | None = None,
        item: str | None = None,
        seed: int = 0,
        **details: Any,
    ) -> Creature:
        """Creates a creature from a species or a named spec. `details` are the other fields of a spec.

        `seed` decides whatever is left out.
        """
        details |= {"level": level, "moves": moves or None, "ability": ability or None, "item": item or None}
        spec = spec_of(self._inner, species, details)
        return Creature(self._inner, make_creature(self._inner, spec, stream(seed, "creature")))

    def random_team(self, size: int, *, seed: int = 0) -> list[Creature]:
        """A random team, drawn as in `tallgrass simulate`."""
        return [Creature(self._inner, each) for each in TeamDrawer(self._rules).draw(size, stream(seed, "team"))]


def _listed(found: Iterable[problems.Problem]) -> list[Problem]:
    return [Problem(each.severity, each.code, *each.place, each.message, each.hint) for each in found]


@rare_collections()
def load(game: str | Path = DEFAULT_GAME, mods: Sequence[str | Path] = ()) -> Content:
    """Each pack is a folder, a zip or an id. Raises `UserError`, which lists the errors."""
    try:
        return Content(loading.load(game, mods))
    except loading.ContentError as error:
        errors = [str(each) for each in _listed(error.outcome.problems) if each.severity == "error"]
        raise UserError("\n".join([str(error), *errors])) from None


@rare_collections()
def check(
    game: str | Path = DEFAULT_GAME,
    mods: Sequence[str | Path] = (),
    *,
    story: bool = False,
    notes: bool = False,
    save: str | Path | None = None,
) -> list[Problem]:
    """Every error and warning, and with `notes` what the story check assumed.

    With `save`, checks the story from that save file on. Raises `UserError` only if a name is not a pack, or if the
    save cannot be loaded.
    """
    outcome = loading.check(game, mods)
    if not outcome.content:
        return _listed(outcome.problems)
    saved = None if save is None else GameState.load(outcome.content, Path(save))
    found, assumed, remarks = check_story(outcome.content, saved) if story or saved else ([], [], ())
    noted = [Problem("note", "save", *problems.Place(str(save)), each, "") for each in remarks if notes]
    noted += [Problem("note", "assumption", *each.place, each.message, "") for each in assumed if notes]
    return _listed(outcome.problems + check_scripts(outcome.content) + found) + noted
