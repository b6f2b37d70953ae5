"""What a move disregards: the other creatures' defences, and stat stages."""

from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state.moments import GUARD
from tallgrass.model.ids import Id


def pass_defences(turn: Turn, hit: Hit) -> None:
    """Takes what the move ignores out of the other creatures' hooks, until `restore_defences`."""
    if ignored := hit.get("passes"):
        hit.user.marks = {**hit.user.marks, "passes": ignored}
        changes.update_covers(turn)


def restore_defences(turn: Turn, hit: Hit) -> None:
    if "passes" in hit.user.marks:
        hit.user.marks = {name: mark for name, mark in hit.user.marks.items() if name != "passes"}
        changes.update_covers(turn)


def heeded_stage(hit: Hit, role: str, stat: Id | None, stage: int) -> int:
    """`stage`, or 0 if the hit ignores it. `role` is "attacker" for attack and accuracy, and else "target"."""
    for whose, way, stats in hit.ignores_stages:
        if whose == role and (not stats or stat in stats) and (not way or (way == "raised") == (stage > 0)):
            return 0
    return stage


def passes_guards(hit: Hit) -> bool:
    """Whether the hit ignores all that could make its target immune, other than types. It changes nothing."""
    if not (ignored := hit.get("passes")) or not hit.effectiveness[0]:
        return False
    return all(source.labels & ignored for _, source in hit.target.hooks[GUARD])
