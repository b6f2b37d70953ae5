"""Stat stages on the battle screen."""

from collections import Counter
from collections.abc import Mapping

from tallgrass.battle.state import events
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Display, Figure
from tallgrass.ui.battle.panels.chips import Chip
from tallgrass.world.components import Battle

RAISED, LOWERED = (255, 184, 120), (168, 196, 255)


def stage_chips(content: Content, stages: Mapping[Id, int], short: bool = True) -> list[Chip]:
    """In the order of the game's stats. The sign says what the colour does."""
    message = "stage_chip" if short else "stage_note"
    return [
        Chip(
            content.message(message, stat=(short and stat.label) or stat.name, stage=f"{stage:+}".replace("-", "−")),
            RAISED if stage > 0 else LOWERED,
        )
        for full, stat in content.stats.items()
        if (stage := stages.get(full))
    ]


def _stages_by_now(battle: Battle, figure: Figure) -> Mapping[Id, int] | None:
    """Works back from the end of the step. None if the creature leaves before then, which clears its stages."""
    stages = Counter(battle.state.teams[figure.seat.side][figure.seat.member].stages)
    for later in battle.events:
        match later:
            case events.StageChanged(who=figure.seat):
                stages[later.stat] -= later.change
            case events.Left(who=figure.seat) | events.Note(who=figure.seat, what="fainted"):
                return None
    return stages


def follow_stages(display: Display, battle: Battle, event: events.Event) -> None:
    """`battle.events` holds what comes after the event."""
    if isinstance(event, events.StageChanged):
        figure = display.figures[event.who]
        figure.stages = {**figure.stages, event.stat: figure.stages.get(event.stat, 0) + event.change}
    elif isinstance(event, events.Copied) or (isinstance(event, events.Note) and event.what.startswith("stages_")):
        # These events do not say what the stages become, and a swap names only one of its two creatures.
        is_swap = isinstance(event, events.Note) and event.what == "stages_swapped"
        for figure in display.field_of.values() if is_swap else [display.figures[event.who]]:
            if (stages := _stages_by_now(battle, figure)) is not None:
                figure.stages = stages
            elif figure.seat == event.who:
                figure.stages = {}
