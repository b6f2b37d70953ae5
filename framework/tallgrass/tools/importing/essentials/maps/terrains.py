"""The terrains that tiles name. They have rules and no pictures, so a maker changes all water in one place."""

from typing import Any

from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps.passage import SIDES
from tallgrass.tools.importing.essentials.media_files import find_picture, png
from tallgrass.tools.importing.notes import Loss, Source

FILE = "maps/terrains.yaml"
SOURCE = Source("Data/Tilesets.rxdata")
PLAIN: dict[str, dict[str, Any]] = {
    "ground": {},
    "obstacle": {"solid": True},
    "counter": {"solid": True, "counter": True},
    "grass": {"wild": True, "values": {"wildlife": "land"}},
    "ice": {"carries": "onward", "values": {"wildlife": "barren"}},
    **{f"ledge_{way}": {"ledge": way} for way in SIDES},
}
EFFECTS = {5: "diving", 6: "reflections", 10: "double battles and ban on cycling", 14: "soot", 16: "reflections"}
"""By terrain tag, what the source does there and the pack does not."""
_WATERS: dict[str, tuple[str, dict[str, Any]]] = {
    "water": ("surf", {"wild": True, "values": {"wildlife": "water", "fishable": True}}),
    "waterfall": ("waterfall", {"carries": "onward"}),
    "waterfall_crest": ("surf", {"values": {"fishable": True}}),
}


def _machine(job: Job, move: str) -> str:
    """The item that teaches a move, or else a new one that stands for it."""
    items = job.draft.records["items"]
    teaching = (each.id for each in job.sections("items") if each.text("Move").lower() == move and each.id in items)
    if (found := next(teaching, f"{move}_pass")) not in items:
        job.draft.add("items", found, FILE, SOURCE, {"name": f"{move.title()} Pass"})
    return found


def _ride(job: Job) -> str:
    """The frame that faces down, of what the player sits on."""
    if not (name := find_picture(job, "Graphics/Characters/base_surf")) or not (
        sheet := media.picture(job, name, SOURCE)
    ):
        return "pixel_kit:art/ui/raft.png"
    frame = sheet.crop((0, 0, sheet.width // 4 or 1, sheet.height // 4 or 1))
    return job.draft.write_file("art/surfing.png", png(frame.crop(frame.getbbox())))


def terrain(job: Job, name: str) -> str:
    """Adds the terrain of that name, if it is not there yet."""
    if name in job.draft.records["terrains"]:
        return name
    if name in PLAIN:
        job.draft.add("terrains", name, FILE, SOURCE, dict(PLAIN[name]))
        return name
    move, fields = _WATERS[name]
    job.draft.require("fishing")
    record = job.draft.add("terrains", name, FILE, SOURCE, {"solid": True, "needs": _machine(job, move), **fields})
    record.fields["ride"] = _ride(job)
    cause = "water is crossed with an item in the bag, not with a move and a badge"
    job.draft.note(Loss.APPROXIMATED, SOURCE, cause, record.fields["needs"], record)
    return name
