import csv
import json
import socket
import sys
from collections import Counter
from html.parser import HTMLParser

import pytest
from distributed import LocalCluster

from tallgrass.model.problems import UserError
from tallgrass.tools.balance import cluster
from tallgrass.tools.balance.duels import Entrants, MoveSets, Plan, Referee, roster_of
from tallgrass.tools.balance.outclassing import outclassed_moves
from tallgrass.tools.balance.rates import Score
from tests.games import LILY_POND, content_of, with_pack, write_pack

NAMES = ["=1+1", "[/bold] :smile:", "<script>a</script>", '"><img src=x>', "@SUM(A1)", "-2;=3", "+4"]


@pytest.fixture
def balance(run, tmp_path):
    def balance(*arguments, battles=200):
        jobs = () if {"--jobs", "--scheduler"} & set(arguments) else ("--jobs", 1)
        return run("balance", "--out", tmp_path / "out", "--battles", battles, *jobs, *arguments)

    return balance


@pytest.fixture
def report(balance):
    def report(*arguments, battles=200):
        status, printed, errors = balance("--json", *arguments, battles=battles)
        assert status == 0, errors
        return json.loads(printed)

    return report


def creatures(*names, stat=60, move="bunt"):
    stats = dict.fromkeys(("hp", "attack", "defense", "sp_attack", "sp_defense", "speed"), stat)
    return {
        f"beast_{stat}_{number}": {"name": name, "types": ["normal"], "stats": stats, "learnset": {"1": [move]}}
        for number, name in enumerate(names)
    }


def attack(name="Knock", **fields):
    return {"name": name, "type": "normal", "category": "physical", "power": 50, "accuracy": 90, "pp": 10} | fields


def pack_of(folder, **records):
    return write_pack(folder, {"records.json": json.dumps(records)})


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        (Score(263, 81), (0.308, 0.2553, 0.3662)),
        (Score(20, 0), (0, 0, 0.1611)),
        (Score(10, 4, 2), (0.5, 0.2366, 0.7634)),
        (Score(), (None, 0, 1)),
    ],
)
def test_wilson_intervals(score, expected):
    rate = score.rate()
    assert (rate.rate, rate.low, rate.high) == expected


def test_everyone_meets_everyone_from_both_sides():
    content = content_of("arena")
    roster = roster_of(content, Entrants.ALL)[:6]
    duels = Referee(content, Plan(roster, 50, 1, "hard", MoveSets.LATEST)).play(range(30))
    met = Counter(tuple(side.species for side in duel.sides) for duel in duels)
    assert met == {(one, other): 1 for one in roster for other in roster if one != other}


@pytest.mark.parametrize("game", ["base_game", "arena", "dungeon"])
def test_every_game_gets_a_table_a_csv_and_a_page(balance, tmp_path, game):
    status, printed, _ = balance("--game", game)
    assert (status, "Fully evolved creatures" in printed) == (0, True)
    with (tmp_path / "out/balance.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["kind"] == "creature"]
    assert sum(int(row["battles"]) for row in rows) == 400
    assert sum(int(row["wins"]) + int(row["draws"]) / 2 for row in rows) == 200
    assert "<svg" in (tmp_path / "out/balance.html").read_text(encoding="utf-8")


def test_with_all_stages_the_fully_evolved_come_first_and_are_rated_among_themselves(report):
    assert all(row["fully_evolved"] for row in report()["creatures"])
    rows = report("--creatures", "all")["creatures"]
    evolved = [row for row in rows if row["fully_evolved"]]
    assert rows[: len(evolved)] == evolved != rows
    assert sum(2 * row["wins"] + row["draws"] - row["battles"] for row in evolved) == 0
    assert sum(row["against_all"]["battles"] for row in rows) == 400


def test_a_packs_creatures_are_set_against_the_games_own(report, tmp_path):
    pack = pack_of(tmp_path, creatures=creatures("Giant", stat=250) | creatures("Mite", stat=5))
    found = report("--mod", pack, "--mod", LILY_POND, battles=600)
    packs = {each["id"]: each for each in found["packs"]}
    assert [row["id"] for row in packs["lily_pond"]["creatures"]] == ["lily_pond:padling"]
    giant, mite = packs["trial"]["creatures"]
    assert giant["low"] > 0.65 > 0.35 > mite["high"]
    assert packs["trial"]["battles"] == giant["battles"] + mite["battles"]
    assert {"Giant", "Mite"} <= {row["name"] for row in found["outliers"] if row["kind"] == "creature"}


@pytest.mark.parametrize(
    ("one", "other", "beaten"),
    [
        ({"power": 60}, {}, True),
        ({"accuracy": None}, {}, True),
        ({"pp": 15}, {}, True),
        ({"priority": 1}, {}, True),
        ({"effect": "10% chance to burn the target."}, {}, True),
        ({"effect": "30% chance to burn the target."}, {"effect": "10% chance to burn the target."}, True),
        ({"effect": "+2 priority."}, {"effect": "+1 priority."}, True),
        ({"effect": "1/4 recoil."}, {"effect": "1/3 recoil."}, True),
        ({}, {"effect": "The user must recharge next turn."}, True),
        ({}, {}, False),
        ({"power": 60, "pp": 5}, {}, False),
        ({"power": 60, "type": "fire"}, {}, False),
        ({"power": 60, "effect": "1/4 recoil."}, {}, False),
        ({"power": 60, "effect": "The user switches out."}, {}, False),
        ({"power": 60}, {"effect": "Power is 200 * the user's HP / the user's max HP."}, False),
        ({"effect": "30% chance to burn the target."}, {"effect": "10% chance to poison the target."}, False),
    ],
)
def test_a_move_is_outclassed_only_if_no_respect_is_in_doubt(tmp_path, one, other, beaten):
    moves = {"one": attack("First", **one), "other": attack("Second", **other)}
    found = outclassed_moves(with_pack(tmp_path, {"records.json": json.dumps({"moves": moves})}))
    assert ("trial:one" in found.get("trial:other", ())) == beaten
    assert "trial:other" not in found.get("trial:one", ())


@pytest.mark.parametrize(("level", "excused"), [("8", False), ("9", True)])
def test_an_outclassed_move_is_excused_if_it_is_learnt_much_earlier(report, tmp_path, level, excused):
    beasts = creatures("Beast", move="small")
    beasts["beast_60_0"]["learnset"][level] = ["big"]
    moves = {"small": attack("Small", power=900), "big": attack("Big", power=901)}
    found = report("--mod", pack_of(tmp_path, creatures=beasts, moves=moves), battles=1)["outclassed"]
    assert [(row["by"], row["learnt_much_earlier"]) for row in found if row["id"] == "trial:small"] == [
        ("trial:big", excused)
    ]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, value in attributes if not value.startswith("#"))}

    def handle_data(self, data):
        self.texts.add(data)


def test_names_stay_text(balance, tmp_path):
    status, printed, errors = balance("--mod", pack_of(tmp_path, creatures=creatures(*NAMES)))
    assert status == 0, errors
    assert all(name in printed for name in NAMES)
    page = Page((tmp_path / "out/balance.html").read_text(encoding="utf-8"))
    assert set(NAMES) <= page.texts
    assert not page.tags & {"script", "img", "link", "src", "href"}
    with (tmp_path / "out/balance.csv").open(encoding="utf-8", newline="") as file:
        cells = {cell for row in csv.reader(file) for cell in row}
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert set(NAMES) <= {cell.removeprefix("'") for cell in cells}


def test_results_depend_on_the_seed_and_not_on_the_jobs(report):
    alone = report("--mod", LILY_POND)
    assert report("--mod", LILY_POND, "--jobs", 2) == alone
    assert report("--mod", LILY_POND, "--seed", 1)["creatures"] != alone["creatures"]


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=2, host="127.0.0.1", scheduler_port=0, dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )  # fmt: skip


def test_a_cluster_gives_the_same_results_with_packs_that_only_the_client_can_find(report, tmp_path, monkeypatch):
    with local_cluster(2) as local:
        monkeypatch.chdir(pack_of(tmp_path, creatures=creatures("Beast")).parent)
        assert report("--mod", "trial", "--scheduler", local.scheduler_address) == report("--mod", "trial")
        monkeypatch.setattr(cluster, "FRAMEWORK_VERSION", "0.0.0")
        plan = Plan(roster_of(content_of(), Entrants.ALL), 5, 0, "hard", MoveSets.DRAWN)
        with pytest.raises(UserError, match="a worker has Tallgrass"):
            list(cluster.play_on_cluster(content_of(), plan, 4, local.scheduler_address))


def test_a_cluster_without_workers(balance, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 3)
    with local_cluster(0) as local:
        status, _, errors = balance("--scheduler", local.scheduler_address)
    assert (status, "has no workers" in errors) == (1, True)


@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_does_not_answer(balance, monkeypatch, listening):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if listening:
            held.listen()
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        status, _, errors = balance("--scheduler", address)
    assert (status, f"No Dask scheduler answers at {address}." in errors) == (1, True)


def test_the_cluster_extra_is_named_when_it_is_missing(balance, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, errors = balance("--scheduler", "inproc://unused")
    assert (status, "tallgrass[cluster]" in errors) == (1, True)


@pytest.mark.parametrize(
    "arguments",
    [("--ai", "clever"), ("--level", 1001), ("--scheduler", " "), ("--scheduler", "inproc://unused", "--jobs", 2)],
)
def test_wrong_usage(balance, arguments):
    assert balance(*arguments)[0] == 2


def test_a_folder_that_cannot_be_written(balance, tmp_path):
    (tmp_path / "out").write_text("")
    status, _, errors = balance()
    assert (status, "cannot be written" in errors) == (1, True)
