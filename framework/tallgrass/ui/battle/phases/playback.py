"""Plays the reducer's events one by one, and hands over when there are none left."""

from tallgrass.battle.state import events
from tallgrass.ui.battle import animations
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.battle.phases.staging import STAGED

_OWN_PHASES: dict[type[events.Event], Step] = {
    events.Entered: Step.BRING_OUT,
    events.Thrown: Step.CATCH,
    events.ExperienceGained: Step.EXPERIENCE,
    events.Ended: Step.FINISH,
    **dict.fromkeys(STAGED, Step.STAGING),
}
_TOLD_FIRST = (events.MoveUsed, events.Left, events.Hurt, events.ItemUsed, events.EntryUsed)


class Playback(Performance):
    def play(self) -> Show:
        battle = self.shared.battle
        while battle.events or not battle.asking:
            if not battle.events:
                if battle.scripts and battle.scripts.question:
                    return Step.STAGING
                yield
            elif step := (yield from self.play_events()):
                return step
        return Step.INPUT if battle.state.request.kind == "act" else Step.REPLACE

    def play_events(self) -> Show:
        """Plays events until none is left, or returns the step of one that has a phase of its own."""
        battle = self.shared.battle
        while battle.events:
            if step := _OWN_PHASES.get(type(battle.events[0])):
                return step
            event = battle.events.popleft()
            if isinstance(event, _TOLD_FIRST):
                yield from self.narrate(event, 14)
            yield from animations.animate(self.ui, self.display, battle, event)
            if not isinstance(event, _TOLD_FIRST):
                yield from self.narrate(event)
        return None
