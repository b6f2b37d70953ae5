"""Runs the activity at the head of the `ActivityQueue`."""

import esper

from tallgrass.world.prompts import StoryOver, Until
from tallgrass.world.resources import ActivityQueue


class StorySystem(esper.Processor):
    def __init__(self, activities: ActivityQueue) -> None:
        self._activities = activities
        self._ticks = 0
        self._until: Until | None = None

    def process(self) -> None:
        activities = self._activities
        self._ticks -= 1
        while (
            activities.waiting and activities.prompt is None and self._ticks <= 0 and (not self._until or self._until())
        ):
            answer, activities.answer, self._until = activities.answer, None, None
            try:
                wanted = activities.waiting[0].send(answer)
            except (StopIteration, StoryOver):
                activities.waiting.popleft()
                continue
            if isinstance(wanted, int):
                self._ticks = wanted
            elif callable(wanted):
                self._until = wanted
            else:
                activities.prompt = wanted
                activities.prompts += 1
        if activities.started and (activities.prompt is not None or not activities.waiting):
            activities.started.clear()
