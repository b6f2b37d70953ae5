"""Time passing: its events, and entities' timers."""

from tallgrass.features.time.passing import PERIODS, TimeMarks, is_watched, raise_time_events
from tallgrass.features.time.timers import Countdown, Timer, check_timer, run_timers
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.plugin import Plugin
from tallgrass.plugins.syntax import syntax
from tallgrass.state import clock
from tallgrass.world.stage import Stage


@syntax("wait until 6", Parameter("hour", "whole", most=23))
def wait_until(stage: Stage, hour: int) -> None:
    clock.skip_to(stage.progress, hour)


def build(plugin: Plugin) -> None:
    plugin.command("wait until", wait_until)
    for name, period in PERIODS.items():
        plugin.event(name, period.about)
    plugin.resource(TimeMarks)
    plugin.system(raise_time_events, needed=is_watched)
    plugin.component("timer", Timer, state=Countdown, check=check_timer, story="modelled")
    plugin.system(run_timers, needed="timer")
