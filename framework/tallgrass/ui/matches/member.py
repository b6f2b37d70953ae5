"""Editing one member of a team."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tallgrass.state.creature import Creature
from tallgrass.state.teams.team import numbers_of
from tallgrass.state.teams.writing import spread_text
from tallgrass.ui.matches import cards
from tallgrass.ui.matches.draft import Draft
from tallgrass.ui.matches.options import OptionScreen
from tallgrass.ui.matches.spread import SpreadScreen
from tallgrass.ui.matches.traits import Trait, species_options, traits_of
from tallgrass.ui.menus.naming import ask_nickname
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.prompts import AskName


class _Entry(NamedTuple):
    row: Row
    note: str
    pick: Callable[[], object]
    turned: Trait | None = None
    """The trait whose options left and right cycle through."""


class MemberScreen(ListScreen):
    def __init__(self, ui: Ui, draft: Draft, index: int) -> None:
        super().__init__(ui, draft.team.name)
        self._draft = draft
        self._index = index

    @property
    def _member(self) -> Creature:
        return self._draft.team.members[self._index]

    def _entries(self) -> list[_Entry]:
        content, member, message = self.content, self._member, self.content.message
        record = content.creatures[member.species]
        options = partial(species_options, content, member, self._draft.others(self._index))
        species = Trait(message("trait_species"), record.name, record.description, options)
        entries = [
            _Entry(
                Row(each.label, each.value), each.note, partial(self._offer, each), None if each is species else each
            )
            for each in (species, *traits_of(content, member))
        ]
        for full, attribute in content.attributes.items():
            if attribute.kind == "per_stat":
                total = sum(numbers_of(content, member, full).values())
                most = attribute.most * len(content.stat_formulas) if attribute.total is None else attribute.total
                row = Row(attribute.name, message("amount_of", amount=total, most=most))
                entries.append(_Entry(row, spread_text(content, member, full), partial(self._spread, full)))
        return [*entries, _Entry(Row(message("nickname"), member.nickname), "", self._rename)]

    def _offer(self, trait: Trait) -> None:
        self.ui.open(OptionScreen(self.ui, trait.label, trait.options(), self._draft, self._index))

    def _spread(self, attribute: str) -> None:
        self.ui.open(SpreadScreen(self.ui, self._draft, self._index, attribute))

    def _rename(self) -> None:
        def named(name: str | None) -> None:
            if name is not None:
                self._draft.put(self._index, replace(self._member, nickname=name))

        self.ui.open(ask_nickname(self.ui, AskName(self._member)), named)

    def rows(self) -> list[Row]:
        return [each.row for each in self._entries()]

    def corner(self) -> str:
        return self.content.message("member_number", number=self._index + 1, count=len(self._draft.team.members))

    def pick(self, index: int) -> None:
        self._entries()[index].pick()

    def adjust(self, index: int, change: int) -> None:
        trait = self._entries()[index].turned
        # Emptying a move's slot would bring the next move under the cursor.
        options = (
            [each for each in trait.options() if len(each.member().moves) >= len(self._member.moves)] if trait else []
        )
        if options:
            at = next((at + change for at, each in enumerate(options) if each.current), 0)
            self.ui.sound("cursor")
            self._draft.put(self._index, options[at % len(options)].member())

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        note, problems = self._entries()[index].note, self._draft.problems(self._index, self._member)
        cards.noted_card(canvas, self.content, self._member, (x, y, width, height), note, problems)
