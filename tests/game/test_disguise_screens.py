from tallgrass.battle.state.setup import Party
from tallgrass.model.rng import Rng
from tallgrass.state.creature import new_creature
from tests.game.staging import staged
from tests.games import content_of


def member(species, ability, *moves):
    moves = [f"arena:{each}" for each in moves]
    return new_creature(content_of("arena"), f"arena:{species}", 50, Rng(1), moves=moves, ability=f"arena:{ability}")


def facing(home, own, foes):
    teams, parties = [iter(own), iter(foes)], [Party(0, 1, 0, True), Party(1, 1, 0)]
    return staged(content_of("arena"), home, parties, (len(own), len(foes)), change=lambda side, _: next(teams[side]))


def screens_against(home, foes):
    """What is written on the menu, on the moves with their hints and ranges, and on the page about the foe."""
    player = facing(home, [member("nunchilla", "brawn", "barge", "molehill")], foes)
    seen = [player.look()]
    player.command(0)
    seen.append(player.look())
    player.press("cancel")
    for player.battle.shared.open_teams in (False, True):
        player.press("menu")
        seen.append(sorted(player.look().split()))
        player.press("cancel")
    return seen


def test_a_disguised_foe_reads_the_same_on_every_screen_as_the_teammate_that_it_passes_for(home):
    ghost, bull = member("sheetah", "dust_sheet", "jump_scare"), member("kettlebull", "red_rag", "barge")
    fooled = screens_against(home, [ghost, bull])
    assert fooled == screens_against(home, [bull, ghost])
    assert fooled != screens_against(home, [member("sheetah", "hover", "jump_scare"), bull])


def test_the_players_own_creature_in_disguise_is_asked_by_both_names(home):
    own = [member("sheetah", "dust_sheet", "jump_scare"), member("kettlebull", "red_rag", "barge")]
    assert "What will Sheetah (as Kettlebull) do?" in facing(home, own, own[1:]).look()
