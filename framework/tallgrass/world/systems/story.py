"""Runs the activity at the head of the agenda."""

import esper

from tallgrass.world.happenings import Agenda
from tallgrass.world.prompts import StoryOver, Until


class StorySystem(esper.Processor):
    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._ticks = 0
        self._until: Until | None = None

    def process(self) -> None:
        agenda = self._agenda
        self._ticks -= 1
        while agenda.waiting and agenda.prompt is None and self._ticks <= 0 and (not self._until or self._until()):
            answer, agenda.answer, self._until = agenda.answer, None, None
            try:
                wanted = agenda.waiting[0].send(answer)
            except (StopIteration, StoryOver):
                agenda.waiting.popleft()
                continue
            if isinstance(wanted, int):
                self._ticks = wanted
            elif callable(wanted):
                self._until = wanted
            else:
                agenda.prompt = wanted
                agenda.prompts += 1
        if agenda.started and (agenda.prompt is not None or not agenda.waiting):
            agenda.started.clear()
