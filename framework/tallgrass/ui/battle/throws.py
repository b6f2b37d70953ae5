"""The odds of a throw, in the bag and beside the quick throw."""

from collections.abc import Callable
from fractions import Fraction

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.battle.engine.catch_odds import catch_odds
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.state.battle import Choice
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.ui.battle.phases.base import Shared
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import Row

_ODDS_HEIGHT = 20


def odds_label(content: Content, odds: Fraction) -> str:
    """Rounding never makes a chance look certain, or impossible."""
    percent = round(100 * odds)
    if percent == 0 < odds:
        return content.message("percent_under", amount=1)
    if percent == 100 and odds < 1:
        return content.message("percent_over", amount=99)
    return content.message("percent", amount=percent)


def allowed_throws(shared: Shared) -> list[Choice]:
    """The item that was last thrown comes first."""
    items = sorted(shared.bag, key=lambda item: item != shared.battle.last_thrown)
    throws = (Choice("item", shared.fighter.seat.member, item=it) for it in items if is_thrown(shared.ui.rules, it))
    return list(filter(shared.allows, throws))


def odds_of(shared: Shared, item: Id) -> str:
    ui, thrower = shared.ui, shared.fighter.seat
    return odds_label(ui.content, catch_odds(ui.rules, as_seen_by(shared.battle.state, thrower.side), thrower, item))


class BattleBag(BagScreen):
    def __init__(self, shared: Shared, use: Callable[[Id], object]) -> None:
        super().__init__(shared.ui, shared.bag, use)
        self._odds = {each.item: odds_of(shared, each.item) for each in allowed_throws(shared) if each.item}

    def rows(self) -> list[Row]:
        return [
            row._replace(detail=f"{self._odds[item]}   {row.detail}") if item in self._odds else row
            for item, row in zip(self.items, super().rows(), strict=True)
        ]

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        if odds := self._odds.get(self.items[index]):
            height -= _ODDS_HEIGHT + 2
            canvas.button(x, y + height + 2, width, _ODDS_HEIGHT, canvas.theme.accent)
            text = self.content.message("catch_odds", odds=odds)
            canvas.text(text, x + width // 2, y + height + 6, align=0.5, room=width - 12)
        super().draw_card(canvas, index, x, y, width, height)
