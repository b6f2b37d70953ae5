"""Types, species and trainers, as drafts."""

import pytest

from tallgrass.tools.importing.essentials.species.evolutions import import_evolutions
from tallgrass.tools.importing.essentials.species.stage import import_species
from tallgrass.tools.importing.essentials.trainers import import_trainers
from tallgrass.tools.importing.essentials.types import import_types
from tests.tools.importing.projects import V21, fields_of, job_of, notes_of

SOUND = "BaseStats = 1,2,3,4,5,6\nMoves = 1,NUDGE\n"


def imported(folder, **files):
    files = V21 | {f"PBS/{name}.txt": text for name, text in files.items()}
    known = {"moves": ["nudge", "splish"], "abilities": ["limber", "glazed"], "items": ["claystone"]}
    return job_of(folder, files, import_types, import_species, import_trainers, import_evolutions, **known)


def test_the_chart_is_turned_to_the_attackers_side(tmp_path):
    chart = {name: each["against"] for name, each in fields_of(imported(tmp_path), "types").items()}
    assert chart == {"plain": {"brine": 0}, "ember": {"ember": 0.5}, "brine": {"ember": 2}}


def test_a_species_has_its_numbers(tmp_path):
    kilnet, kilnox = fields_of(imported(tmp_path), "creatures").values()
    assert kilnet["stats"] == {"hp": 41, "attack": 42, "defense": 43, "speed": 44, "sp_attack": 45, "sp_defense": 46}
    assert (kilnet["abilities"], kilnet["wild_items"]) == ({"limber": 1, "glazed": 0}, {"claystone": "5%"})
    assert (kilnet["odds"], kilnet["values"]["weight"]) == ({"gender": {"male": 3, "female": 1}}, 69)
    assert kilnet["evolutions"] == {
        "kilnox": {"into": "kilnox", "item": "claystone", "moves": ["splish"]},
        "kilnox_2": {"into": "kilnox", "when": "creature.friendship >= 220 and night", "moves": ["splish"]},
    }
    assert (kilnox["learnset"], kilnox["catch_rate"], kilnox["values"]["breeds"]) == (
        {1: ["splish", "nudge"]},
        255,
        False,
    )
    salted = {"name": "Salted Kilnox", "types": ["brine"], "learnset": {1: ["splish"]}, "values": {"weight": 800}}
    assert kilnox["forms"] == {"form_1": salted}


def test_a_form_evolves_in_its_own_way_and_one_with_a_stone_is_mega(tmp_path):
    forms = "[KILNET,1]\nEvolutions = KILNOX,HoldItem,CLAYSTONE\n[KILNOX,2]\nMegaStone = CLAYSTONE\nAbilities = GLAZED"
    job = imported(tmp_path, pokemon_forms=forms)
    kilnet, kilnox = fields_of(job, "creatures").values()
    conditions = [each["when"] for each in kilnet["evolutions"].values()]
    assert conditions[::2] == ["creature.form is not form_1", "creature.form is form_1 and creature holds claystone"]
    assert kilnox["values"]["spends_on_evolving"] == "claystone"
    assert kilnox["forms"]["form_2"] == {"name": "Kilnox 2", "item": "claystone", "ability": "glazed"}
    assert fields_of(job, "transformations")["mega"]["form"]


def test_a_trainer_has_what_the_source_settles_in_battle(tmp_path):
    trainer = fields_of(imported(tmp_path), "trainers")["potter_ida_lu_1"]
    assert [trainer[key] for key in ("name", "ai", "prize", "beaten")] == [
        "Potters Ida & Lu", "medium", 840, ["Cracked again."],
    ]  # fmt: skip
    plain, given = trainer["team"].values()
    usual = {"gender": "female", "nature": "hardy", "colouring": "usual", "individual": 6, "effort": 18}
    assert (plain["attributes"], plain["ability"], plain["moves"]) == (usual, "limber", ["nudge"])
    assert (given["form"], given["ability"], given["attributes"]["individual"]["speed"]) == ("form_1", "glazed", 4)


@pytest.mark.parametrize(
    "line",
    ["BaseStats = 1,2,3", "CatchRate = lots", "Weight = 1,5", "Moves = 1,NUDGE,7", "EVs = LUCK,1", "stray words"],
)
def test_a_broken_line_costs_its_species_alone(tmp_path, line):
    job = imported(tmp_path, pokemon_more=f"[DUD]\n{SOUND}{line}\n[FINE]\n{SOUND}")
    assert list(fields_of(job, "creatures")) == ["kilnet", "kilnox", "fine"]
    assert [each.partition(": ")[0] for each in notes_of(job) if each.startswith("broken")] == [
        "broken PBS/pokemon_more.txt:4"
    ]


def test_odd_ids_and_old_encodings_are_kept_with_a_note(tmp_path):
    more = f"[2ND-POT]\nName = Crème\n{SOUND}[LID]\n{SOUND}Evolutions = 2ND-POT,Level,9".encode("cp1252")
    job = imported(tmp_path, pokemon_more=more, regional_dexes="[0]\nLID,2ND-POT")
    species = fields_of(job, "creatures")
    assert (list(species)[:3], species["_2nd_pot"]["name"]) == (["lid", "_2nd_pot", "kilnet"], "Crème")
    assert species["lid"]["evolutions"] == {"_2nd_pot": {"into": "_2nd_pot", "level": 9}}
    notes = "\n".join(notes_of(job))
    assert "more.txt:2: a line is not UTF-8" in notes and "more.txt:1: an id had to change" in notes
