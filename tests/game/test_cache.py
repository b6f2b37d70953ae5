import shutil

import pytest

from tallgrass.game import cache
from tallgrass.game.loading import ContentError, load
from tallgrass.tools.playtest.report import playtest
from tests.games import FIRST_CHAPTER, LILY_POND, ROOT, write_pack
from tests.promises.test_formats import HERE


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "kept")
    return tmp_path / "kept"


@pytest.mark.parametrize("game", [ROOT / "mods" / "dungeon", HERE / "format_1" / "packs" / "old_quest.zip"])
def test_a_game_plays_from_the_cache_as_it_does_from_its_packs(game, tmp_path, monkeypatch):
    cache.load_cached(game, ())
    monkeypatch.setattr(cache, "load", None)
    kept = cache.load_cached(game, ())
    assert playtest(kept, 1, tmp_path) == playtest(load(game), 1, tmp_path)
    assert b"kind: game" in kept.packs[-1].files.file("pack.yaml").read_bytes()


def test_any_change_to_the_packs_is_seen(tmp_path):
    def prices(*mods):
        return {each.name: each.price for each in cache.load_cached(FIRST_CHAPTER, mods).items.values()}

    tea = "items: {tea: {name: Tea, category: healing, price: 1}}"
    pack = write_pack(tmp_path, tea)
    assert prices(pack)["Tea"] == 1
    assert prices(write_pack(tmp_path, tea.replace("1", "2")))["Tea"] == 2
    assert "Tea" not in prices(LILY_POND)
    prices(pack)
    shutil.copy(pack / "records.yaml", pack / "again.yaml")
    with pytest.raises(ContentError):
        prices(pack)


def test_a_cache_that_is_damaged_or_cannot_be_written_changes_nothing(folder):
    names = list(cache.load_cached(FIRST_CHAPTER, ()).creatures)
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes().replace(b"sootlet", b"bootlet"))
    assert list(cache.load_cached(FIRST_CHAPTER, ()).creatures) == names
    shutil.rmtree(folder)
    folder.touch()
    assert list(cache.load_cached(FIRST_CHAPTER, ()).creatures) == names
