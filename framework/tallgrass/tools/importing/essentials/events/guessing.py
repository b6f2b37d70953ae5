"""Chooses the answer to a condition that was not understood."""

import re
from collections.abc import Iterable, Sequence

from tallgrass.tools.importing.essentials.events.blocks import Code, Step, acting, walk
from tallgrass.tools.importing.essentials.events.writer import PLAYER, SELF, Writer
from tallgrass.tools.importing.essentials.rpg_maker.data import Page

_HARMFUL_RUBY = re.compile(r"Battle\.start|pb\w*(?:Trainer|Wild)Battle|remove|[dD]elete|-=|pbStartTrade")
_GIVING_RUBY = re.compile(r"pbReceive|pbItemBall|pbAdd|\.add\(|badges|\+=")


def is_blocking(page: Page) -> bool:
    return bool(page.graphic.character_name or page.graphic.tile_id) and not page.through


def _harm(steps: Iterable[Step]) -> int:
    """2 for what costs the player something or may strand them, and 1 for what may hold them up."""

    def harm(step: Step) -> int:
        takes_money = step.code == Code.MONEY and step.parameters[:1] == [1]
        if takes_money or step.code in (Code.TRANSFER, Code.GAME_OVER, Code.TITLE) or _HARMFUL_RUBY.search(step.ruby):
            return 2
        return int(step.code == Code.ROUTE and step.parameters[:1] == [PLAYER])

    return max(map(harm, walk(steps)), default=0)


def _leaves(branch: Sequence[Step]) -> bool:
    return any(each.code in (Code.EXIT, Code.JUMP, Code.BREAK) for each in acting(branch)[-1:])


def _clears_the_way(writer: Writer, steps: Iterable[Step]) -> bool:
    """Whether they walk the event aside, erase it, or turn it to a page that blocks nothing."""
    pages = [page for page, _ in writer.event.pages] if writer.event else []
    gone = [page.condition for page in pages if not is_blocking(page)]
    steps = list(walk(steps))
    if not any(map(is_blocking, pages)) or any(_GIVING_RUBY.search(each.ruby) for each in steps):
        return False
    for step in steps:
        match step.code, *step.parameters:
            case Code.SELF_SWITCH, letter, 0 if any(
                each.self_switch_valid and each.self_switch_ch == letter for each in gone
            ):
                return True
            case Code.SWITCHES, first, _, 0 if any(each.switch1_valid and each.switch1_id == first for each in gone):
                return True
            case Code.ROUTE, who, route if who == SELF and any(
                0 < each.code < 15 for each in getattr(route, "commands", ())
            ):
                return True
        if step.code == Code.ERASE or "ThisEvent" in step.ruby:
            return True
    return False


def safest_answer(writer: Writer, step: Step, rest: Sequence[Step]) -> bool | None:
    """The one that harms least, or else clears the way, or else says no. None if both would harm."""
    differ = _leaves(step.branches[0]) != _leaves(step.branches[1])
    usual = step.ruby.lstrip().startswith("!")

    def rank(answer: bool) -> tuple[int, bool, bool]:
        branch = step.branches[not answer]
        course = [*branch, *rest] if differ and not _leaves(branch) else branch
        return _harm(course), not _clears_the_way(writer, course), answer != usual

    best = min((True, False), key=rank)
    return best if rank(best)[0] < 2 else None
