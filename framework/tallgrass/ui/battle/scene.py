"""The battle screen: its table of phases, over the picture of the field."""

from collections.abc import Callable, Mapping
from functools import partial

from tallgrass.ui.battle import view
from tallgrass.ui.battle.display import Display, figure_of
from tallgrass.ui.battle.layout import MENU_HEIGHT, Formation
from tallgrass.ui.battle.machine import Phase, PhaseMachine, Step
from tallgrass.ui.battle.phases import (
    bring_out,
    catch,
    entry,
    experience,
    finish,
    flee,
    info,
    input,
    intro,
    item,
    move,
    playback,
    ranged_move,
    replace,
    staging,
    switch,
    target,
)
from tallgrass.ui.battle.phases.base import Shared
from tallgrass.ui.battle.text.narration import Narrator
from tallgrass.ui.battle.text.roster import seats
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.stack import Screen, Ui
from tallgrass.world.components import Battle, Music
from tallgrass.world.prompts import ShowBattle

Phases = Mapping[Step, Callable[[Shared], Phase]]
PHASES: Phases = {
    Step.INTRO: intro.Intro,
    Step.INFO: info.Info,
    Step.BRING_OUT: bring_out.BringOut,
    Step.INPUT: input.Input,
    Step.MOVE: move.ChooseMove,
    Step.TARGET: target.ChooseTarget,
    Step.ENTRY: entry.ChooseEntry,
    Step.SWITCH: switch.Switch,
    Step.ITEM: item.UseItem,
    Step.FLEE: flee.Flee,
    Step.PLAYBACK: playback.Playback,
    Step.CATCH: catch.Catch,
    Step.REPLACE: replace.Replace,
    Step.EXPERIENCE: experience.Experience,
    Step.STAGING: staging.Staging,
    Step.FINISH: finish.Finish,
}


class BattleScreen(Screen):
    def __init__(self, ui: Ui, battle: Battle, music: Music, phases: Phases | None = None) -> None:
        """`phases` take the place of the usual ones."""
        super().__init__(ui)
        self.battle, setup = battle, battle.state.setup
        figures = {
            seat: figure_of(ui.content, seat, setup.party_of(*seat), each) for seat, each in seats(setup).items()
        }
        narrator = Narrator(ui.content, setup, ui.story)
        self.display = Display(figures, Formation.of(setup), letters=narrator.roster.letters)
        self.shared = shared = Shared(ui, battle, music, self.display, narrator, self.close)
        ranged: Phases = {Step.MOVE: ranged_move.ChooseRangedMove} if ui.content.setup.damage_ranges else {}
        table = {**PHASES, **ranged, **(phases or {})}
        self.machine = PhaseMachine({step: partial(make, shared) for step, make in table.items()}, Step.INTRO)
        self.opaque = False

    @property
    def menu(self) -> Phase:
        return self.machine.phase

    def press(self, button: Button) -> None:
        self.machine.press(button)

    def click(self, x: int, y: int, has_options: bool) -> Button | None:
        """A click on the scenery leaves the moves, the targets or a submenu, as one beside a pop-up list closes it."""
        leaves = self.machine.step in (Step.MOVE, Step.TARGET, Step.ENTRY) and y < self.ui.height - MENU_HEIGHT
        return Button.CANCEL if leaves else super().click(x, y, has_options)

    def tick(self) -> None:
        for _ in range(self.ui.settings.battle_speed):
            if self.ui.stack[-1] is self:
                self.display.tick()
                self.machine.tick()
                self.opaque = self.display.revealed

    def draw(self, canvas: Canvas) -> None:
        if self.display.revealed:
            phase = self.machine.phase
            phase.mark(canvas, view.draw_field(canvas, self.ui, self.display, self.battle, phase.draw_overhead))
            phase.draw(canvas)
        if self.ui.settings.reduced_motion:
            canvas.fill(canvas.theme.ink, self.display.curtain)
        else:
            view.draw_curtain(canvas, self.display.curtain)


class _NoBattle(Screen):
    opaque = False

    def tick(self) -> None:
        self.close()


def show_battle(ui: Ui, prompt: ShowBattle) -> Screen:
    """With no battle to show, the player is straight back on the map."""
    battle = prompt.battle
    return (
        BattleScreen(ui, battle, prompt.music)
        if battle and (battle.events or not battle.state.outcome)
        else _NoBattle(ui)
    )
