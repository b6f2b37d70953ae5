"""Checks a body that covers several tiles. The traversal rules move single tiles, so such a body must be fixed."""

from tallgrass.model.entities import PLAYER_PREFAB, Body, area
from tallgrass.packs.link.entities import Placement

_MOVING = ("pushable", "wander", "follow", "sight")


def check_body(body: Body, placement: Placement) -> None:
    spec, (width, height) = placement.spec, body.size
    if body.size != spec.size:
        placement.fault("a body must have the same 'size' in every state", "Give it once, outside 'states'.", "size")
    if body.size == (1, 1):
        return
    prefab = placement.content.records["prefabs"].get(spec.prefab or "")
    reasons = [f"it has '{name}'" for name in _MOVING if any(spec.variants(name))]
    if any(each.look or each.creature or each.party for each in spec.variants("picture")):
        reasons.append("it is a person or a creature")
    if spec.prefab == PLAYER_PREFAB or (prefab and prefab.everywhere):
        reasons.append("it comes to every map")
    if reasons:
        message = f"a body of {width} by {height} tiles cannot move, but {reasons[0]}"
        placement.fault(message, "Leave out 'size', or what moves it.", "size")
    if (board := placement.board) and spec.tile:
        barred = (each for each in area(spec.tile, body.size)[1:] if not board.is_ever_entered(each))
        if tile := next(barred, None):
            message = f"this body reaches [{tile.x}, {tile.y}], which is solid or off the map"
            placement.tiles.fault(spec.place, message, "Its 'at' is its top left tile.")
