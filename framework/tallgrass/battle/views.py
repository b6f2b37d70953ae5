"""What programs and plugins may read of a creature in battle."""

from collections.abc import Sequence

from tallgrass.battle.engine.changing.values import value_of
from tallgrass.battle.state import battle as state
from tallgrass.model.ids import Id
from tallgrass.model.problems import TextError, UserError
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import name_of


def value_named(content: Content, name: str, scopes: Sequence[str]) -> Id:
    """The declared value that a program means. Raises `UserError` unless it is of one of the scopes."""
    try:
        full = content.find("values", name)
    except TextError as error:
        raise error.for_user() from None
    if (scope := content.values[full].of) not in scopes:
        raise UserError(f"'{name}' is declared with 'of: {scope}', but this takes one of: {', '.join(scopes)}.")
    return full


def public_value(content: Content, full: Id, stored: Stored) -> Stored:
    """A value as programs see it, with a record's id in its short form."""
    return (
        content.short(stored) if isinstance(stored, str) and content.values[full].holds in content.records else stored
    )


class Fighter:
    """A creature in battle. Its ids are written as `tallgrass show` prints them."""

    def __init__(self, content: Content, battle: state.BattleState, fighter: state.Fighter) -> None:
        self._content, self._battle, self._fighter = content, battle, fighter

    def __repr__(self) -> str:
        return f"<{self.name} {self.hp}/{self.max_hp}>"

    @property
    def name(self) -> str:
        return name_of(self._content, self._fighter.creature)

    @property
    def side(self) -> int:
        return self._fighter.seat.side

    @property
    def party(self) -> int:
        """Whose it is: 0 and 1 lead the sides, and any partners follow."""
        return self._fighter.owner

    def value(self, name: str) -> int | str:
        """A declared value: its own, or its creature's, species', side's or held item's. Raises `UserError`."""
        full = value_named(self._content, name, ("fighter", "creature", "species", "side", "item"))
        return public_value(self._content, full, value_of(self._content, self._battle, self._fighter, full))

    @property
    def species(self) -> str:
        return self._content.short(self._fighter.creature.species)

    @property
    def level(self) -> int:
        return self._fighter.creature.level

    @property
    def hp(self) -> int:
        return self._fighter.hp

    @property
    def max_hp(self) -> int:
        return self._fighter.max_hp

    @property
    def types(self) -> list[str]:
        return list(map(self._content.short, self._fighter.types))

    @property
    def moves(self) -> list[str]:
        return [self._content.short(each.id) for each in self._fighter.moves]

    @property
    def status(self) -> str | None:
        return self._content.short(self._fighter.status.source.id) if self._fighter.status else None

    @property
    def stats(self) -> dict[str, int]:
        """The stat values, before stages."""
        return {self._content.short(stat): value for stat, value in self._fighter.stats.items()}

    @property
    def stages(self) -> dict[str, int]:
        """The stat stages that are not 0."""
        return {self._content.short(stat): stage for stat, stage in self._fighter.stages.items() if stage}
