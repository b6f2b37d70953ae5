"""Gets entities out of the walls that a change of the ground has put them in."""

import esper

from tallgrass.grid.settling import settle_other
from tallgrass.model.entities import Body
from tallgrass.packs.content import Content
from tallgrass.world.components import Identity, Motion, Position
from tallgrass.world.neighbours import keeps_out_of_walls
from tallgrass.world.population import Population, bodies
from tallgrass.world.resources import CurrentMap, Player


def settle_entities(content: Content, here: CurrentMap, player: Player, population: Population) -> None:
    """What was pushed goes back to its place. Others wait nearby, and go back once their tile is open again."""
    if not (board := here.board).changes:
        return
    everyone = esper.get_components(Position, Motion, Identity, Body)
    stuck = [each for each in everyone if board.solid(each[1][0].tile) and each[0] != player.entity]
    plain = content.boards[here.id]
    for entity, (position, motion, identity, _) in sorted(stuck, key=lambda each: each[0]):
        tile, taken, post = position.tile, bodies(but=entity), identity.post
        if not keeps_out_of_walls(identity.components) or not plain.is_ever_open(tile):
            continue
        motion.stop()
        if "pushable" in identity.components and not board.solid(post) and post not in taken:
            position.tile, identity.displaced = post, None
            continue
        barriers = {at.tile for each, (at, other, _, _) in everyone if not other.roams and each != player.entity}
        home, position.tile = identity.own_place(position), settle_other(plain, board, tile, taken, barriers)
        if not motion.roams:
            identity.displaced = position.tile, home
            population.displaced.add(entity)
