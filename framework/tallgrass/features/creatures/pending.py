"""Offers the moves and evolutions of levels that a script gave silently, once the creature is in the party."""

from dataclasses import dataclass

from tallgrass.packs.content import Content
from tallgrass.state.progress import Progress
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.creatures import growing
from tallgrass.world.prompts import Activity
from tallgrass.world.stage import Stage


@dataclass
class PendingGrowth:
    queued: bool = False


def _offer(stage: Stage, pending: PendingGrowth) -> Activity:
    pending.queued = False
    yield from growing.grow_and_tell(stage)
    stage.refresh()


def queue_growth(content: Content, progress: Progress, activities: ActivityQueue, pending: PendingGrowth) -> None:
    if not pending.queued and growing.grown_members(content, progress):
        pending.queued = True
        activities.add(_offer, pending)
