"""What a plugin's phrases and battle listeners act on."""

import re
from dataclasses import fields
from typing import Any, TypeVar

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.values import change_value
from tallgrass.battle.engine.turn import Amount, Context, Turn
from tallgrass.battle.phrases.creatures.health import whole
from tallgrass.battle.state import battle as state
from tallgrass.battle.state import events
from tallgrass.battle.views import Fighter, public_value, value_named
from tallgrass.model.problems import TextError, UserError
from tallgrass.packs.link.values import read_literal
from tallgrass.state.values import read_value

T = TypeVar("T")


class _InBattle:
    """What phrases and listeners share. It is valid only during the call that it was given to."""

    def __init__(self, turn: Turn, can_change: bool) -> None:
        self._turn, self._content, self._can_change = turn, turn.rules.content, can_change

    def _view(self, fighter: state.Fighter) -> Fighter:
        return Fighter(self._content, self._turn.state, fighter)

    def _require_change(self) -> None:
        if not self._can_change:
            raise TypeError("a condition cannot change the battle")

    @property
    def turn(self) -> int:
        return self._turn.state.turn

    def get(self, kind: type[T], of: Fighter | int | None = None) -> T:
        """The plugin's state of that class for a fighter, a side or the battle. Until it is `put`, `kind()`."""
        kept = self._turn.state.plugin_state.get((kind, of._fighter.seat if isinstance(of, Fighter) else of))
        return kept if isinstance(kept, kind) else kind()

    def put(self, kept: object, of: Fighter | int | None = None) -> None:
        """Replaces the state of its class. Copies of the battle share it, so it must be an immutable value."""
        self._require_change()
        if type(kept).__hash__ in (None, object.__hash__):
            raise TypeError(f"a {type(kept).__name__} can be changed, so keep a frozen dataclass or a named tuple")
        hash(kept)  # This refuses a frozen dataclass that holds a list.
        battle, owner = self._turn.state, of._fighter.seat if isinstance(of, Fighter) else of
        battle.plugin_state = {**battle.plugin_state, (type(kept), owner): kept}

    def value(self, name: str) -> int | str:
        """A value of the game, the map or the settings, as it was when the battle began. Raises `UserError`."""
        full = value_named(self._content, name, ("game", "map", "setting"))
        return public_value(self._content, full, read_value(self._content, self._turn.state.setup.story, full))

    def set_value(self, fighter: Fighter, name: str, value: int | str) -> None:
        """Changes a value of a fighter, its side or its creature, within its range. Raises `UserError`."""
        self._require_change()
        content = self._content
        full = value_named(content, name, ("fighter", "side", "creature"))
        declared = content.values[full]
        if isinstance(value, int) != (declared.holds in ("number", "flag", "creature") and not declared.options):
            raise UserError(f"'{name}' cannot be {value!r}.")
        try:
            if value and isinstance(value, str):
                is_record = declared.holds in content.records
                value = content.find(declared.holds, value) if is_record else read_literal(content, "", full, value)
        except TextError as error:
            raise UserError(f"'{name}' cannot be {value!r}. {error.hint}".strip()) from None
        change_value(self._turn, fighter._fighter, full, value)

    def heal(self, fighter: Fighter, amount: int) -> int:
        """Heals a fighter, unless it has fainted. Returns the health that it gained."""
        return changes.heal(self._turn, fighter._fighter, amount) if amount > 0 and fighter.hp else 0

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides - 1`, from the battle's generator, so that replays are reproducible."""
        return self._turn.rng.below(sides, "plugin")


class Effect(_InBattle):
    """One use of a phrase. It is valid only during that call."""

    def __init__(self, context: Context, who: state.Fighter, amount: Amount | None, can_change: bool) -> None:
        super().__init__(context.turn, can_change)
        self._context = context
        self.user = self._view(context.me)
        """The creature that uses the move, or has the ability, item or status."""
        self.who = self._view(who)
        """The creature that the text names at `{who}`; with no such slot, the user."""
        self.amount = whole(context, amount) if amount else 0
        """What the text says at `{amount}`, rounded down."""

    def hurt(self, fighter: Fighter, amount: int) -> int:
        """Damages a fighter. Returns the health that it lost."""
        source = self._context.source
        return changes.hurt(self._turn, fighter._fighter, amount, source.origin, source.id) if amount > 0 else 0


class BattleEvent(_InBattle):
    """Something that has happened in a battle. It is valid only during the listener's call."""

    def __init__(self, turn: Turn, event: events.Event) -> None:
        super().__init__(turn, can_change=True)
        self._event = event
        own_kind = event.what if isinstance(event, events.Note) else type(event).__name__
        self.kind: str = re.sub(r"(?<=.)([A-Z])", r"_\1", own_kind).lower()
        """Such as `entered`, `move_used`, `struck`, `fainted` or `ended`."""
        self.who: Fighter | None = None
        """The creature that it happened to, as that is now."""
        if isinstance(event, events.CreatureEvent):
            self.who = self._view(turn.edit(turn.state.teams[event.who.side][event.who.member]))

    @property
    def details(self) -> dict[str, Any]:
        """Its ids and numbers, such as `move` or `amount`."""
        event = self._event
        if isinstance(event, events.Joined):
            return {"party": event.party}
        if isinstance(event, events.Said):
            return {"text": event.text, "speaker": event.speaker, "answer": event.answer}
        if isinstance(event, events.Ended):
            return {"how": event.outcome.how, "winner": event.outcome.winner}
        return {
            each.name: self._plain(getattr(event, each.name))
            for each in fields(event)
            if each.name not in ("who", "what")
        }

    def _plain(self, part: object) -> object:
        if isinstance(part, tuple):
            return list(map(self._plain, part))
        return self._content.short(part) if isinstance(part, str) else part
