import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.seating import named_format
from tallgrass.cli.common import GameOption, JsonOption, ModsOption, print_json
from tallgrass.game.loading import load
from tallgrass.model.problems import UserError, suggest
from tallgrass.model.rules import AiLevel
from tallgrass.packs.read.finding import DEFAULT_GAME
from tallgrass.tools import simulation


def ai_level(text: str) -> AiLevel:
    known: dict[str, AiLevel] = {level: level for level in LEVELS}
    if (name := text.strip().lower()) not in known:
        raise typer.BadParameter(f"there is no level '{name}'. {suggest(name, known)}", param_hint="--ai")
    return known[name]


def _levels(text: str) -> tuple[AiLevel, AiLevel]:
    names = text.split(",")
    if len(names) > 2:
        raise typer.BadParameter("give one level or two, as in hard,easy", param_hint="--ai")
    return ai_level(names[0]), ai_level(names[-1])


def simulate(
    battles: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="Decides the teams and every roll.")] = 0,
    team_size: Annotated[int | None, typer.Option(min=1, help="By default a full party.")] = None,
    ai: Annotated[str, typer.Option(metavar="A,B", help=f"The two players: {', '.join(LEVELS)}.")] = "hard,hard",
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many processes to use.")] = 1,
    doubles: Annotated[bool, typer.Option("--doubles", help="Two creatures a side at once.")] = False,
    format: Annotated[str | None, typer.Option(metavar="ID", help="Play one of the game's formats.")] = None,
    mirror: Annotated[bool, typer.Option("--mirror", help="Give both sides the same team.")] = False,
    replays: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write each battle's replay there.")] = None,
    game: GameOption = DEFAULT_GAME,
    mods: ModsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play AI against AI. Each pair of teams is played from both sides."""
    levels = _levels(ai)
    if format and doubles:
        raise typer.BadParameter("a format has its own slots, so leave out --doubles", param_hint="--format")
    content = load(game, mods or ())
    most = content.rules.party_size
    if team_size and team_size > most:
        raise typer.BadParameter(f"this game's teams have {most} creatures at most", param_hint="--team-size")
    if not content.creatures:
        raise UserError("This game has no creatures to battle with.")
    full = named_format(content, format) if format else None
    plan = simulation.Plan(
        game, tuple(mods or ()), seed, team_size or most, levels, 2 if doubles else 1, mirror, replays, full
    )
    simulation.check_replays(plan, battles)
    with typer.progressbar(length=battles, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        tally = simulation.simulate(Ruleset(content), plan, battles, jobs, progress.update)
    if as_json:
        print_json(asdict(tally))
        return
    for level, wins in zip(levels, tally.wins, strict=True):
        print(f"{level} won {wins} ({wins / battles:.1%})")
    if full:
        print(f"the first side won {tally.side_wins[0]}, and the second {tally.side_wins[1]}")
    print(f"{battles} battles, {tally.draws} drawn, {tally.turns} turns\ndigest {tally.digest}")
