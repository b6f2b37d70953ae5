"""Everything about both sides of a match, as it stands."""

from tallgrass.battle.engine.disguises import as_seen_by
from tallgrass.battle.engine.fighters import battle_form
from tallgrass.battle.state.battle import ActiveField, BattleState, Fighter
from tallgrass.state.creature import name_of
from tallgrass.ui.battle.banner import side_label
from tallgrass.ui.battle.commanders import commander_name, team_title
from tallgrass.ui.battle.rule_notes import battle_notes
from tallgrass.ui.matches import cards
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

FIELDS, RULES = 2, 3


class FieldScreen(ListScreen):
    def __init__(self, ui: Ui, state: BattleState, asker: int | None = None) -> None:
        """It opens on the foes of the `asker` side, which is by default the viewer's."""
        content, setup = ui.content, state.setup
        self._sides, self._rules = (setup.viewer, 1 - setup.viewer), battle_notes(content, setup)
        tabs = [*(team_title(content, setup, side) for side in self._sides), content.message("field_tab")]
        super().__init__(
            ui, content.message("match_field"), tabs + [content.message("rules_title")] * bool(self._rules)
        )
        asker = setup.viewer if asker is None else asker
        self._state = state = as_seen_by(state, asker)
        self.tab = self._sides.index(1 - asker)
        self.cursor.index = next((each.seat.member for each in state.foes(asker)), 0)

    def corner(self) -> str:
        return self.content.message("log_turn", turn=self._state.turn)

    def rows(self) -> list[Row]:
        if self.tab == FIELDS:
            return [*map(self._field_row, self._state.fields)]
        if self.tab == RULES:
            return [Row(each.title) for each in self._rules]
        return [*map(self._fighter_row, self._state.teams[self._sides[self.tab]])]

    def _fighter_row(self, fighter: Fighter) -> Row:
        name, message = name_of(self.content, fighter.creature), self.content.message
        health = (
            message("amount_of", amount=fighter.hp, most=fighter.max_hp) if fighter.hp else message("fainted_label")
        )
        return Row(f"{name} ★" if fighter.position >= 0 else name, health)

    def _field_row(self, field: ActiveField) -> Row:
        message, name = self.content.message, self.content.fields[field.source.id].name
        if field.last_turn is None:
            detail = message("item_count", count=field.layers) if field.layers > 1 else ""
        else:
            detail = message("field_until", turn=field.last_turn)
        return Row(side_label(self.content, self._sides[0], field.side, name), detail)

    def _effect_of(self, field: ActiveField) -> str:
        return " ".join(self.content.describe(self.content.fields[field.source.id].effect, "field"))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        content, box = self.content, (x, y, width, height)
        if self.tab >= FIELDS:
            canvas.panel(*box)
            text = self._rules[index].text if self.tab == RULES else self._effect_of(self._state.fields[index])
            cards.note(canvas, text, x + 10, y + 8, width - 20, y + height - 8)
            return
        fighter = self._state.teams[self._sides[self.tab]][index]
        change = content.transformations[fighter.transformation.source.id] if fighter.transformation else None
        top = cards.stat_card(
            canvas, content, fighter.creature, box,
            types=fighter.types,
            stats={**fighter.stats, content.health: fighter.max_hp},
            marks={stat: f"{stage:+}" for stat, stage in fighter.stages.items() if stage},
            form=battle_form(self.ui.rules, fighter),
        )  # fmt: skip
        top = cards.move_buttons(canvas, content, [move.id for move in fighter.moves], x + 6, top, width - 12)
        notes = "\n".join(filter(None, self._notes(fighter, change.name if change else "")))
        cards.note(canvas, notes, x + 8, top + 2, width - 16, y + height - 5)

    def _notes(self, fighter: Fighter, transformation: str) -> list[str]:
        content, message = self.content, self.content.message
        statuses = (content.statuses.get(each.source.id) for each in (fighter.status, *fighter.volatiles) if each)
        setup = self._state.setup
        is_shared = len(setup.on_side(fighter.seat.side)) > 1
        states = [commander_name(content, setup, fighter.owner) if is_shared else ""]
        states += [transformation, *(each.name for each in statuses if each)]
        states += [
            f"{content.stats[stat].name} {stage:+}"
            for stat, stage in fighter.stages.items()
            if stage and stat not in fighter.stats
        ]
        named = (("trait_ability", content.abilities, fighter.ability), ("trait_item", content.items, fighter.item))
        return [
            ", ".join(filter(None, states)),
            *(
                message("trait_line", trait=message(trait), value=table[has.id].name)
                for trait, table, has in named
                if has
            ),
        ]
