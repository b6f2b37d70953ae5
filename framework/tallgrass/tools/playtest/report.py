"""Runs the bot, and sums up how it went."""

from dataclasses import dataclass
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from oxidd.util import DDMemoryError
from pydantic_core import to_json

from tallgrass.model.ids import bare
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.packs.marks import JSON
from tallgrass.storage.outputs import Output, write_all
from tallgrass.storage.saves import SLOTS, SaveSlot
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.playtest.bot import Bot
from tallgrass.tools.playtest.log import LeaderBattle, Log, RecordedGame
from tallgrass.tools.playtest.planner import graph_to_plan_on
from tallgrass.tools.playtest.styles import Style
from tallgrass.tools.story.graph.budget import OverBudget
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.cast import cast_of


@dataclass(frozen=True)
class Report:
    finished: bool
    steps: int
    battles: int
    wipes: int
    minutes: float
    """Estimated play time up to the credits."""
    starter: str | None
    maps_visited: list[str]
    leaders: list[LeaderBattle]
    never_saw: dict[str, list[str]]
    stuck: str | None
    """Where and why the bot got stuck, if it did."""
    finished_before: bool = False
    """Whether the save that it began from had already seen the credits."""


def _report(log: Log, stuck: str | None, saved: GameState | None) -> Report:
    assert log.game.overworld
    content, progress = log.game.content, log.game.overworld.world.progress
    people = [
        (full, name, npc)
        for full in content.maps
        if full in progress.visited and not (saved and full in saved.progress.visited)
        for name, npc in cast_of(content).people[full].items()
    ]
    never_saw = {
        "maps": [content.short(each) for each in content.maps if each not in progress.visited],
        "npcs": [
            f"{content.short(full)}/{bare(name)}"
            for full, name, npc in people
            if (full, name) not in log.met and npc.spec.noun == "NPC" and not (npc.trainer or npc.variants("sight"))
        ],
        "trainers": [content.short(each) for each in content.trainers if each not in progress.beaten],
        "creatures": [content.short(each) for each in content.creatures if each not in progress.seen],
    }
    return Report(
        log.finished,
        log.steps,
        log.battles,
        log.wipes,
        round(log.minutes if log.finished_minutes is None else log.finished_minutes, 1),
        log.starter and content.short(log.starter),
        [content.short(each) for each in content.maps if each in progress.visited],
        list(log.leader_battles.values()),
        never_saw,
        stuck,
        log.finished_minutes == 0,
    )


def _is_same_file(one: Path, other: Path | None) -> bool:
    return other is not None and one.exists() and one.samefile(other)


def playtest(
    content: Content, seed: int, out: Path, start: Path | None = None, style: Style = Style.THOROUGH
) -> Report:
    """Plays a new game, or on from the save file `start`. Raises `UserError`.

    If the bot gets stuck, `out` gets its last save and its inputs.
    """
    if not content.maps:
        raise UserError("This game has no maps, so there is no story to play through. Try 'tallgrass simulate'.")
    saved = GameState.load(content, start) if start else None
    slot = SaveSlot(content, out, SLOTS[0])
    # The save that a stuck bot left is a likely one to play on from.
    slot = SaveSlot(content, out, SLOTS[1]) if _is_same_file(slot.path, start) else slot
    save, inputs = Output(slot.path, JSON), Output(out / "inputs.json", JSON)
    if any(_is_same_file(each.path, start) for each in (save, inputs)):
        raise UserError(f"The bot may need to write over {start}. Give it another '--out'.")
    save.check()
    inputs.check()
    with TemporaryDirectory() as home:
        if start:
            copy = SaveSlot(content, Path(home), SLOTS[0]).path
            copy.parent.mkdir(parents=True)
            copyfile(start, copy)
        log = Log(RecordedGame(content, seed, Path(home)), style)
        try:
            graph = graph_to_plan_on(content, saved)
            log.finished_minutes = 0.0 if graph.credits_evidence else None
            bot = Bot(log, seed, graph)
            bot.play()
        except (OverBudget, DDMemoryError):
            raise UserError("This story is too large or too tangled for the bot to find its way in.") from None
        except Stuck as error:
            if not log.game.overworld:
                raise UserError(f"The bot could not start a game: {error}.") from None
            if not log.finished:
                here = log.game.overworld.world.stage.here
                files = {save: slot.encode(bot.last_rest)} if bot.last_rest else {}
                write_all(files | {inputs: to_json({"seed": seed, "inputs": log.game.inputs})})
                return _report(log, f"on {content.short(here.map)} at [{here.tile.x}, {here.tile.y}]: {error}", saved)
        return _report(log, None, saved)
