"""The battle screen: its table of phases, over the picture of the field."""

from collections.abc import Callable, Mapping
from functools import partial

from tallgrass.screens.battle import view
from tallgrass.screens.battle.display import Display, figure_of
from tallgrass.screens.battle.machine import Phase, PhaseMachine, Step
from tallgrass.screens.battle.phases import (
    bring_out,
    catch,
    experience,
    finish,
    flee,
    info,
    input,
    intro,
    item,
    move,
    playback,
    replace,
    switch,
    target,
)
from tallgrass.screens.battle.phases.base import Shared
from tallgrass.screens.buttons import Button
from tallgrass.screens.canvas import Canvas
from tallgrass.screens.narration import Narrator, seats
from tallgrass.screens.ui import Screen, Ui
from tallgrass.world.prompts import ShowBattle

PHASES: Mapping[Step, Callable[[Shared], Phase]] = {
    Step.INTRO: intro.Intro,
    Step.INFO: info.Info,
    Step.BRING_OUT: bring_out.BringOut,
    Step.INPUT: input.Input,
    Step.MOVE: move.ChooseMove,
    Step.TARGET: target.ChooseTarget,
    Step.SWITCH: switch.Switch,
    Step.ITEM: item.UseItem,
    Step.FLEE: flee.Flee,
    Step.PLAYBACK: playback.Playback,
    Step.CATCH: catch.Catch,
    Step.REPLACE: replace.Replace,
    Step.EXPERIENCE: experience.Experience,
    Step.FINISH: finish.Finish,
}


class BattleScreen(Screen):
    def __init__(self, ui: Ui, prompt: ShowBattle) -> None:
        super().__init__(ui)
        self.battle = battle = prompt.battle
        creatures = seats(battle.state.setup)
        self.display = Display(
            {seat: figure_of(ui.content, seat, each) for seat, each in creatures.items()}, battle.state.setup.slots
        )
        narrator = Narrator(ui.content, creatures, ui.content.trainers[battle.trainer].name if battle.trainer else None)
        shared = Shared(ui, battle, prompt.music, self.display, narrator, self.close)
        self.machine = PhaseMachine({step: partial(make, shared) for step, make in PHASES.items()}, Step.INTRO)
        self.opaque = False

    def press(self, button: Button) -> None:
        self.machine.press(button)

    def tick(self) -> None:
        if self.ui.stack[-1] is self:
            self.machine.tick()
            self.opaque = self.display.revealed

    def draw(self, canvas: Canvas) -> None:
        if self.display.revealed:
            view.draw_field(canvas, self.content, self.display, self.battle.backdrop, self.ui.ticks)
            self.machine.phase.draw(canvas)
        view.draw_curtain(canvas, self.display.curtain)
