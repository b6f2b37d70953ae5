from tallgrass.battle.state.events import ExperienceGained, LevelReached, Seat
from tallgrass.battle.state.setup import Setup
from tallgrass.ui.battle.text.narration import Narrator
from tests.battle.lab import lab_rules, mon


def test_each_knockout_tells_of_shared_experience_once():
    narrator = Narrator(lab_rules().content, Setup(((mon("Ann"), mon("Bea"), mon("Cy")), (mon("Bob"),)), 0))
    ann, bea, cy = (Seat(0, member) for member in range(3))
    knockout = [
        ExperienceGained(ann, 10),
        ExperienceGained(bea, 5, shared=True),
        LevelReached(bea, 51, 70, 70, (), ()),
        ExperienceGained(cy, 5, shared=True),
    ]
    told = ["Ann earns 10 experience.", "The rest of the party earns a share.", "Bea reaches level 51!"]
    assert [line for event in knockout * 2 for line in narrator.lines(event)] == told * 2
