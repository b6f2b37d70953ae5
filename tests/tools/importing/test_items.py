from tallgrass.tools.importing.essentials.behaviour import read_behaviours
from tallgrass.tools.importing.essentials.items import add_items
from tallgrass.tools.importing.essentials.references import sentences
from tests.tools.importing.projects import fields_of, job_of, notes_of

ITEMS = """
    [SUPERPOTION]
    Name = Strong Tonic
    Pocket = 2
    Price = 700
    SellPrice = 9
    Flags = Fling_30
    [REPEL]
    Name = Stink
    Pocket = 11
    [SCROLL]
    Name = Scroll
    FieldUse = TR
    Move = BUNT
    [TOME]
    Name = Tome
    FieldUse = HM
    Move = BUNT
    [ODDNET]
    Name = Odd Net
    Flags = PokeBall
    [WHATSIT]
    Name = Whatsit
    [DEAR]
    Price = lots
"""


def test_items_get_their_numbers_and_what_they_do(tmp_path):
    job = job_of(tmp_path, {"PBS/items.txt": ITEMS}, add_items, moves=["bunt"])
    items = fields_of(job, "items")
    assert items["superpotion"] == {
        "name": "Strong Tonic", "category": "medicine", "price": 700, "sell_price": 9,
        "values": {"fling_power": 30}, "effect": "Restores 60 HP.",
    }  # fmt: skip
    assert job.draft.scripts[items["repel"]["script"]].lines == ["call repel 100"]
    assert items["repel"]["category"] in fields_of(job, "item_categories")
    assert [items[each]["script"] for each in ("scroll", "tome")] == ["read_manual", "teach_for_good"]
    assert {each.subject for each in job.draft.notes} == {"", "items.oddnet", "items.whatsit", "items.dear"}
    assert "dear" not in items and any("PBS/items.txt:24" in each for each in notes_of(job))
    assert job.draft.figures["Items that behave exactly"].startswith("4 of 6")


def test_version_19_has_its_own_amounts(tmp_path):
    files = {"PBS/moves.txt": "1,BUNT", "PBS/items.txt": '1,SUPERPOTION,Tonic,Tonics,2,700,"Fizzy.",1,1,0,'}
    tonic = fields_of(job_of(tmp_path, files, add_items), "items")["superpotion"]
    assert tonic["effect"] == "Restores 50 HP." and "in_v19" not in tonic


def test_an_item_that_is_used_up_says_so_after_each_trigger(tmp_path):
    for name, entry in read_behaviours(job_of(tmp_path, {})).tables["items"].items():
        parts = sentences(entry.get("effect", "").replace("[", "").replace("]", ""))
        if "Used up." in parts:
            assert sum(each.startswith(("When", "On ")) for each in parts) <= parts.count("Used up."), name
