"""Warps, sets flags, gives things and starts battles and scripts."""

from collections.abc import Callable, Iterator
from functools import partial

from tallgrass.model.ids import Id, bare
from tallgrass.model.scripts import Variable
from tallgrass.state import clock
from tallgrass.state.creature import new_creature
from tallgrass.state.values import declaration
from tallgrass.ui.debug.picker import Choice, Picker
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.battles.battling import trainer_battle, wild_battle
from tallgrass.world.battles.plan import BattleOptions
from tallgrass.world.creatures.growing import receive
from tallgrass.world.prompts import Activity
from tallgrass.world.scripting import run_script
from tallgrass.world.stage import Stage
from tallgrass.world.travel import warp_to
from tallgrass.world.world import World

MONEY_STEP = 1000


def _give_creature(stage: Stage, species: Id, level: int) -> Activity:
    yield from receive(stage, new_creature(stage.content, species, level, stage.rng))


class DebugMenu(Picker):
    pauses = True

    def __init__(self, ui: Ui, world: World) -> None:
        self._world, self._stage, self._progress = world, world.stage, world.progress
        self._level = max((each.level for each in world.progress.party), default=5)
        message, progress = ui.content.message, world.progress
        lists = {
            "warp": self._places, "flags": self._flags, "items": self._items, "creatures": self._creatures,
            "wild": self._wild, "trainers": self._trainers, "scripts": self._scripts,
        }  # fmt: skip
        choices = [Choice(message(f"debug_{name}"), partial(self._open, name, each)) for name, each in lists.items()]
        choices += [
            Choice(message("debug_overlay"), self._switch_overlay, lambda: message("on" if ui.overlay else "off")),
            Choice(message("debug_heal"), self._heal),
            self._counter(message("debug_money"), lambda: progress.money, self._add_money),
            self._counter(
                message("debug_hour"), self._hour, lambda by: clock.skip_to(progress, (self._hour() + by) % 24)
            ),
        ]
        super().__init__(ui, message("debug"), choices)

    def _hour(self) -> int:
        return int(clock.hour(self.content, self._progress))

    def _add_money(self, steps: int) -> None:
        self._progress.add_money(min(steps * MONEY_STEP, self._progress.money_room))

    def _add_item(self, item: Id, count: int) -> None:
        self._progress.add_item(item, min(count, self._progress.item_room(item)))

    def _heal(self) -> None:
        self._progress.rest()
        self.ui.sound("heal")

    def _switch_overlay(self) -> None:
        self.ui.overlay = not self.ui.overlay

    def _open(self, name: str, choices: Callable[[], Iterator[Choice]]) -> None:
        self.ui.open(Picker(self.ui, self.content.message(f"debug_{name}"), list(choices())))

    def _counter(self, label: str, read: Callable[[], object], change: Callable[[int], object]) -> Choice:
        return Choice(label, partial(change, 1), read, change)

    def _starting(self, label: str, activity: Callable[..., Activity], *arguments: object) -> Choice:
        def start() -> None:
            del self.ui.stack[1:]
            self._world.perform(activity(self._stage, *arguments))

        return Choice(label, start)

    def _levelled(self, full: Id, activity: Callable[..., Activity]) -> Choice:
        def adjust(change: int) -> None:
            self._level = max(1, min(self._level + change, self.content.rules.max_level))

        start = self._starting("", lambda stage: activity(stage, full, self._level)).act
        return Choice(self.content.short(full), start, lambda: self.content.message("level", level=self._level), adjust)

    def _places(self) -> Iterator[Choice]:
        for full, board in self.content.boards.items():
            for spot, tile in board.spots.items():
                yield self._starting(f"{self.content.short(full)}: {bare(spot)}", warp_to, full, tile)

    def _flags(self) -> Iterator[Choice]:
        context = self._stage.context

        def change(flag: Variable, by: int) -> None:
            context.assign(flag, context.value(flag) + by)

        changed = sorted(each for each in self.content.variables if each.scope not in ("creature", "entity"))
        for flag in (each for each in changed if declaration(self.content, each.name).type(each.name).is_numeric):
            label = f"{flag.scope}.{self.content.short(flag.name)}".lstrip(".")
            choice = self._counter(label, partial(context.value, flag), partial(change, flag))
            choice.act = lambda flag=flag: context.assign(flag, int(not context.value(flag)))  # type: ignore[misc]
            yield choice

    def _items(self) -> Iterator[Choice]:
        progress = self._progress
        for full in self.content.items:
            yield self._counter(
                self.content.short(full), partial(progress.bag.get, full, 0), partial(self._add_item, full)
            )
        for full in self.content.badges:
            switch = partial(progress.badges.symmetric_difference_update, [full])
            yield Choice(self.content.badges[full].name, switch, lambda full=full: "✓" * (full in progress.badges))  # type: ignore[misc]

    def _creatures(self) -> Iterator[Choice]:
        return (self._levelled(full, _give_creature) for full in self.content.creatures)

    def _wild(self) -> Iterator[Choice]:
        return (self._levelled(full, partial(wild_battle, can_lose=True)) for full in self.content.creatures)

    def _trainers(self) -> Iterator[Choice]:
        return (
            self._starting(self.content.short(full), trainer_battle, [full], BattleOptions(can_lose=True))
            for full in self.content.trainers
        )

    def _scripts(self) -> Iterator[Choice]:
        return (
            self._starting(self.content.short(full), run_script, each) for full, each in self.content.scripts.items()
        )
