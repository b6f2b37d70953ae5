"""What the bag's items do outside battle."""

from collections.abc import Callable
from dataclasses import replace

from tallgrass.battle.engine.bag import is_thrown, use_outside_battle
from tallgrass.battle.state.setup import Setup
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.state.creature import cover_of, name_of
from tallgrass.story.formulas import story_copy
from tallgrass.ui.battle.text.narration import Narrator
from tallgrass.ui.menus.bag import BagScreen
from tallgrass.ui.menus.party import PartyScreen, pick_creature
from tallgrass.ui.toolkit.cards import purse_label
from tallgrass.ui.toolkit.dialogue import refuse, tell
from tallgrass.ui.toolkit.lists import ActionMenu
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.creatures.growing import evolution_due
from tallgrass.world.events import raise_later
from tallgrass.world.interaction import use_on_faced
from tallgrass.world.item_use import evolve_by_item, run_item, suits
from tallgrass.world.prompts import Activity, PickCreature
from tallgrass.world.world import World


class FieldBag:
    def __init__(self, ui: Ui, world: World, leave_menus: Callable[[], None]) -> None:
        self._ui = ui
        self._content = ui.content
        self._world = world
        self._progress = world.progress
        self._leave_menus = leave_menus

    def open(self) -> None:
        money = purse_label(self._content, self._progress.money)
        self._ui.open(BagScreen(self._ui, self._progress.bag, self._offer, money))

    def _offer(self, item: Id) -> None:
        content, moments = self._content, self._ui.rules.items[item].runs.keys()
        species = content.creatures.values()
        evolves = any(each.item == item for record in species for each in record.evolutions.values())
        actions: dict[str, Callable[[], object]] = {}
        if on_entity := use_on_faced(self._world.stage, item):
            actions["use"] = lambda: self._perform(on_entity())
        elif (record := content.items[item]).script and not record.use_on:
            actions["use"] = lambda: self._perform(run_item(self._world.stage, item))
        elif record.script and self._progress.party:
            actions["use"] = lambda: self._run_on_member(item)
        elif self._progress.party and (evolves or (Moment.USE in moments and not is_thrown(self._ui.rules, item))):
            actions["use"] = lambda: self._choose(item, "use_on", self._use)
        if self._progress.party and (
            moments - {Moment.USE} or any(form.item == item for record in species for form in record.forms.values())
        ):
            actions["give"] = lambda: self._choose(item, "give_to", self._give)
        if len(actions) > 1:
            self._ui.open(ActionMenu(self._ui, actions))
        else:
            next(iter(actions.values()), lambda: refuse(self._ui, "not_here"))()

    def _perform(self, activity: Activity) -> None:
        self._leave_menus()
        self._world.perform(activity)

    def _run_on_member(self, item: Id) -> None:
        stage, party = self._world.stage, tuple(self._progress.party)

        def picked(member: int | None) -> None:
            if member is not None:
                self._perform(run_item(stage, item, party[member].number))

        able = frozenset(member for member, each in enumerate(party) if suits(stage, item, each))
        title = self._content.message("use_on", item=self._content.items[item].name)
        self._ui.open(pick_creature(self._ui, PickCreature(party, title, able)), picked)

    def _choose(self, item: Id, title: str, act: Callable[[Id, int], None]) -> None:
        def accept(member: int) -> bool:
            if cover_of(self._content, self._progress.party[member]):
                refuse(self._ui, "not_that_one")
            elif item in self._progress.bag:
                act(item, member)
            return False

        heading = self._content.message(title, item=self._content.items[item].name)
        screen = PartyScreen(self._ui, self._progress.party, heading, accept)
        screen.stays_while = lambda: item in self._progress.bag or not self._world.at_rest
        self._ui.open(screen)

    def _use(self, item: Id, member: int) -> None:
        ui, progress, stage = self._ui, self._progress, self._world.stage
        if evolution_due(stage, progress.party[member], item):
            self._world.perform(evolve_by_item(stage, item, member))
        elif result := use_outside_battle(ui.rules, progress.party[member], item, stage.rng, story_copy(stage.context)):
            progress.party[member], happened = result
            progress.add_item(item, -1)
            if not progress.can_battle():
                progress.rest()
            narrator = Narrator(ui.content, Setup(((progress.party[member],), ()), 0))
            ui.sound("heal")
            tell(
                ui,
                " ".join(line for event in happened for line in narrator.lines(event))
                or ui.content.message("nothing_happened"),
                lambda _: raise_later(stage, "item_used", item=item, subject=progress.party[member].number),
            )
        else:
            refuse(ui, "no_effect")

    def _give(self, item: Id, member: int) -> None:
        content, progress, creature = self._content, self._progress, self._progress.party[member]
        if creature.item and creature.item != item and not progress.item_room(creature.item):
            refuse(self._ui, "no_room_for", item=content.items[creature.item].name)
            return
        progress.add_item(item, -1)
        if creature.item:
            progress.add_item(creature.item, 1)
        progress.party[member] = replace(creature, item=item)
        self._ui.sound("item")
        tell(
            self._ui, content.message("item_gained", creature=name_of(content, creature), item=content.items[item].name)
        )
