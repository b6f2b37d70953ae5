"""A town with any number of quests that have nothing to do with each other."""

from tallgrass.game.loading import load
from tests.world.yard import LEGEND, yard_pack

QUEST = """
script giver_{n}:
    if found_{n} and not done_{n}:
        set done_{n}
    elif not asked_{n}:
        choose:
            "Yes":
                set asked_{n}
            "No":
                end
script thing_{n}:
    set found_{n}
"""


def town_of_quests(folder, count):
    """Each has a giver in the town, and a thing behind a gate in the wood."""
    width, quests = 2 * count + 3, range(count)
    wood = {
        "name": "Wood",
        "legend": LEGEND,
        "grid": "\n".join(["T." * count + "TTT"] * 2 + ["." * width] * 2),
        "spots": {"edge": [1, 3]},
        "warps": {"out": {"at": [0, 3], "to": "yard", "spot": "start"}},
        "gates": {f"gate_{n}": {"at": [2 * n + 1, 1], "terrain": "gate", "until": f"asked_{n}"} for n in quests},
        "npcs": {f"thing_{n}": {"at": [2 * n + 1, 0], "prop": "parcel", "script": f"thing_{n}"} for n in quests},
    }
    npcs = {f"giver_{n}": {"at": [2 * n + 1, 0], "look": "kid", "script": f"giver_{n}"} for n in quests}
    npcs["ending"] = {"at": [width - 1, 2], "look": "kid", "script": "ending"}
    story = "script ending:\n    credits\n" + "".join(QUEST.format(n=n) for n in quests)
    warps = {"out": {"at": [0, 2], "to": "wood", "spot": "edge"}}
    grid = "\n".join(["." * width] * 3)
    return load(mods=[yard_pack(folder, grid, story, {"maps": {"wood": wood}}, npcs=npcs, warps=warps)])
