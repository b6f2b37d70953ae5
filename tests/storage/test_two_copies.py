"""Copies of a game that run at once in one home, clocks that are wrong, and files that are locked."""

import json
import os
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace

import pytest
from filelock import FileLock

from tallgrass.model.problems import UserError
from tallgrass.state.teams.team import Team
from tallgrass.storage import disk, saver
from tallgrass.storage.mods import InstalledPacks
from tallgrass.storage.saver import Saver
from tallgrass.storage.saves import SaveSlot, newest_slot, save_slots
from tallgrass.storage.settings import SettingsFile
from tallgrass.storage.teams import TeamBox
from tallgrass.world.world import World
from tests.games import content_of, rules_of
from tests.player import Player


def snapshot(money, adventure="one", ticks=0):
    made = deepcopy(World.begin(rules_of(), "Ash", 1, []).snapshot())
    made.progress.money, made.progress.adventure, made.progress.ticks = money, adventure, ticks
    return made


def slot(home, name):
    return SaveSlot(content_of(), home, name)


def loadable(home):
    return sorted(each.read().progress.money for each in save_slots(content_of(), home) if each.used)


def continued(home):
    copy, newest = Saver(home), newest_slot(content_of(), home)
    newest.read()
    copy.begin(newest)
    return copy


def test_continue_opens_the_last_save_after_a_fast_clock_was_put_right(home, monkeypatch):
    tomorrow = time.time_ns() + 86_400 * 10**9
    with monkeypatch.context() as fast:
        fast.setattr(time, "time_ns", lambda: tomorrow)
        slot(home, "1").write(snapshot(1, ticks=900))
    os.utime(slot(home, "1").path, ns=(tomorrow, tomorrow))
    slot(home, "2").write(snapshot(2, ticks=5))
    assert newest_slot(content_of(), home).name == "2"


def test_saves_of_format_1_go_by_the_game_played_last_and_then_by_time_played(home):
    for age, (name, adventure, ticks) in enumerate((("1", "old", 900), ("auto", "new", 10), ("3", "new", 20))):
        slot(home, name).write(snapshot(0, adventure, ticks))
        data = json.loads((path := slot(home, name).path).read_bytes())
        path.write_text(json.dumps({key: data[key] for key in ("kind", "game", "packs", "snapshot")} | {"format": 1}))
        os.utime(path, (1000 - age, 1000 - age))
    assert newest_slot(content_of(), home).name == "3"
    slot(home, "2").write(snapshot(0, "old"))
    assert newest_slot(content_of(), home).name == "2"


def test_a_copy_asks_before_it_replaces_what_another_saved_in_its_slot(home):
    first = Player(content_of(), home).begin()
    first.save()
    second = first.reloaded()
    first.press("menu")
    first.pick("Save")
    second.progress.money = 7
    second.save()
    first.pick("Slot 1")
    first.answer("No")
    assert (first.has_read("Another game is saved here"), loadable(home)) == (True, [7])
    first.pick("Slot 1")
    first.answer("Yes")
    assert loadable(home) == [500]


def test_copies_that_play_the_same_adventure_each_keep_their_last_autosave(home):
    Saver(home).autosave(content_of(), snapshot(0))
    copies = [continued(home) for _ in range(3)]
    for turn in (10, 20, 30):
        for number, copy in enumerate(copies):
            copy.autosave(content_of(), snapshot(turn + number))
    assert (loadable(home), slot(home, "auto").read(backup=True).progress.money) == ([30, 31, 32], 22)


def test_one_player_who_saves_quits_and_continues_has_one_autosave(home):
    copy = Saver(home)
    for day in range(3):
        copy.autosave(content_of(), snapshot(day))
        assert copy.save(slot(home, "1"), snapshot(10 + day))
        copy = continued(home)
    assert loadable(home) == [2, 12]


def test_past_the_limit_an_adventures_only_autosave_is_the_last_to_go(home, monkeypatch):
    monkeypatch.setattr(saver, "MAX_EARLIER", 2)
    for money, adventure in enumerate(("lone", "many", "many", "many", "many")):
        Saver(home).autosave(content_of(), snapshot(money, adventure))
    assert loadable(home) == [0, 3, 4]


def test_each_copy_stores_only_the_settings_and_keys_that_it_changed(home):
    start = SettingsFile(home)
    start.write(replace(start.read(), bindings={"Q": "confirm", "E": "menu"}))
    files = SettingsFile(home), SettingsFile(home)
    one, other = (each.read() for each in files)
    files[0].write(replace(one, text_speed=3, bindings={"E": "menu", "R": "quick"}))
    files[1].write(replace(other, minimap=False, bindings=other.bindings | {"T": "cancel"}))
    both = start.read()
    assert (both.text_speed, both.minimap, both.bindings) == (3, False, {"E": "menu", "R": "quick", "T": "cancel"})


def test_a_team_that_another_copy_changed_is_neither_replaced_nor_deleted(home):
    box, member = TeamBox(content_of(), home), Player(content_of(), home).begin().progress.party[0]
    seen = box.put(Team("Ours"))
    box.put(Team("Ours", (member,)), seen)
    box.put(Team("Ours", (member, member)), seen)
    with pytest.raises(UserError, match="has changed the team 'Ours'"):
        box.remove(seen)
    assert [(each.name, len(each.members)) for each in box.teams()] == [("Ours", 1), ("Ours 2", 2)]


def test_changes_made_at_the_same_moment_are_all_kept(home):
    content, installed, names = content_of(), InstalledPacks(home), [f"name{number}" for number in range(8)]

    def change(name):
        installed.switch(name, True)
        TeamBox(content, home).put(Team(name))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(change, names))
    assert installed.enabled() == sorted(each.name for each in TeamBox(content, home).teams()) == names


def test_a_copy_that_never_lets_go_is_reported(home, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    home.mkdir()
    with FileLock(home / ".lock"), pytest.raises(UserError, match="in use by another copy"):
        slot(home, "1").write(snapshot(1))


def test_a_save_waits_for_a_locked_file_and_then_flushes_its_folder(home, monkeypatch):
    calls, rename = [], os.replace

    def locked_twice(source, target):
        calls.append("rename")
        if calls.count("rename") < 3:
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    monkeypatch.setattr(os, "replace", locked_twice)
    monkeypatch.setattr(
        os, "fsync", lambda fd: calls.append("folder" if stat.S_ISDIR(os.fstat(fd).st_mode) else "file")
    )
    slot(home, "1").write(snapshot(1))
    assert (calls[calls.index("file") :], loadable(home)) == (
        ["file", *["rename"] * 3, *["folder"] * (os.name != "nt")],
        [1],
    )
