"""What programs and plugins may read of a creature in battle."""

from tallgrass.battle.state import battle as state
from tallgrass.packs.content import Content
from tallgrass.state.creature import name_of


class Fighter:
    """A creature in battle. Its ids are written as `tallgrass show` prints them."""

    def __init__(self, content: Content, fighter: state.Fighter) -> None:
        self._content, self._fighter = content, fighter

    def __repr__(self) -> str:
        return f"<{self.name} {self.hp}/{self.max_hp}>"

    @property
    def name(self) -> str:
        return name_of(self._content, self._fighter.creature)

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
