from tallgrass.game.loading import check, load
from tests.games import with_pack, write_pack

TEA = "items: {tea: {name: %s}}"


def test_two_packs_that_use_one_id_do_not_collide(tmp_path):
    content = load(mods=[write_pack(tmp_path, TEA % name, name=name) for name in ("green", "black")])
    assert (content.items["green:tea"].name, content.items["black:tea"].name) == ("green", "black")


def test_an_ambiguous_id_lists_the_candidates(tmp_path):
    teas = [write_pack(tmp_path, TEA % name, name=name) for name in ("green", "black")]
    user = write_pack(tmp_path, {"a.story": "script a:\n    give item tea"}, requires="green: '*', black")
    assert [each.message for each in check(mods=[user, *teas]).problems] == ["'tea' could mean black:tea or green:tea"]


def test_a_mapping_merges_and_a_list_is_replaced_or_edited(tmp_path):
    patch = """
        patch:
          creatures:
            kilnhorn:
              stats: {speed: 1}
              types: {remove: [rock], add: [metal]}
              learnset: {1: [scurry], 6: {delete: true}}
            sootlet:
              learnset: {replace: {1: [spout]}}
    """
    content = with_pack(tmp_path, patch)
    kilnhorn = content.creatures["base_game:kilnhorn"]
    assert (kilnhorn.stats["base_game:speed"], kilnhorn.stats["base_game:hp"]) == (1, 92)
    assert kilnhorn.types == ["base_game:fire", "base_game:metal"]
    assert (kilnhorn.learnset[1], 6 in kilnhorn.learnset) == (["base_game:scurry"], False)
    assert content.creatures["base_game:sootlet"].learnset == {1: ["base_game:spout"]}


def test_a_new_entry_can_be_placed_before_another(tmp_path):
    content = with_pack(
        tmp_path, "patch: {trainers: {tansy: {team: {spare: {creature: geodab, level: 2, before: second}}}}}"
    )
    assert list(content.trainers["base_game:tansy"].team) == ["base_game:lead", "trial:spare", "base_game:second"]


def test_yaml_words_stay_as_they_were_written(tmp_path):
    content = with_pack(tmp_path, "items: {no: {name: No, price: 010, description: 1:30}}".replace("1:30", "'1:30'"))
    assert (content.items["trial:no"].name, content.items["trial:no"].price) == ("No", 10)
