"""Plays one scenario."""

from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tallgrass.game.game import Game
from tallgrass.model.ids import Id
from tallgrass.model.problems import Problem, UserError
from tallgrass.packs.content import Content
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.scenarios.checks import differences
from tallgrass.tools.scenarios.files import Scenario, Step
from tallgrass.tools.scenarios.pack_set import PackSet
from tallgrass.tools.scenarios.records import Rolls
from tallgrass.tools.scenarios.session import Session
from tallgrass.tools.scenarios.steps import act

SHOWN_LINES = 6
Screenshot = Callable[[Game, str], object]


def _require(content: Content, needs: Iterable[tuple[str, Id]]) -> None:
    """Names are resolved with all the packs, of which some may have been removed since. Raises `Stuck`."""
    for kind, full in needs:
        if full not in (content.scripts if kind == "scripts" else content.records.get(kind, ())):
            raise Stuck(f"'{full}' is not in the packs that are loaded now")


def _play(session: Session, step: Step, rolls: Rolls, screenshot: Screenshot) -> None:
    """The screenshot is taken whether or not the step fails. Raises `Stuck`."""
    action, faults = step.action, list[str]()
    try:
        if action.acts:
            session.read.clear()
            _require(session.packs.content, step.needs)
            act(session, action, step.call, rolls)
        faults += differences(session, action)
    except Stuck as error:
        faults.append(str(error))
    try:
        if action.screenshot:
            screenshot(session.game, action.screenshot)
    except UserError as error:
        faults.append(str(error))
    if faults:
        raise Stuck("; ".join(faults))


def run_scenario(content: Content, scenario: Scenario, screenshot: Screenshot) -> Problem | None:
    """Returns the scenario's failure, or None if it passes."""
    place, given, read = scenario.place, scenario.plot.given, list[str]()
    with TemporaryDirectory() as home:
        try:
            packs = PackSet(content, Path(place.file).parent)
            packs.change(given.packs)
            _require(packs.content, scenario.needs)
            session = Session(packs, given, Path(home))
            read = session.read
            for step in scenario.steps:
                place = step.place
                _play(session, step, given.rolls, screenshot)
        except Stuck as error:
            hint = f"The game last said: {' / '.join(read[-SHOWN_LINES:])}" if read else ""
            return Problem("failed", place, f"{scenario.name}: {error}", hint)
    return None
