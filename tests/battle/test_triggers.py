from tallgrass.battle.state.events import StageChanged
from tests.battle.lab import (
    MAX_HP,
    PLAIN_HIT,
    Battle,
    ability,
    hit,
    item,
    mon,
    stages,
    status,
    switch,
    trick,
    wait,
)


def test_entry_and_exit_effects_run():
    battle = Battle(
        [
            mon(
                "Ann",
                hp=10,
                ability=ability("On entry, lowers each foe's Attack. On exit, heals the holder by 1/4 of its max HP."),
            ),
            mon("Cy"),
        ],
        mon("Bob"),
    )
    assert stages(battle.foe) == {"attack": -1}
    battle.turn(switch(1))
    assert battle.state.teams[0][0].hp == 50


def test_only_contact_sets_off_a_contact_ability():
    battle = Battle(
        mon("Ann", hit(), hit(tags=["contact"])),
        mon("Bob", ability=ability("When hit by a contact move, paralyzes the attacker.")),
    )
    battle.turn(0)
    assert status(battle.own) is None
    assert battle.turn(1) == ["Ann uses Hit!", "Bob's Knack!", "Ann is paralyzed!"]


def test_an_ability_can_absorb_a_type():
    drinker = ability(
        "The holder is immune to Water moves. When targeted by a Water move, heals the holder by 1/4 of its max HP."
    )
    battle = Battle(mon("Ann", hit(type="water")), mon("Bob", hp=100, ability=drinker))
    assert battle.turn() == ["Ann uses Hit!", "Bob's Knack!", "Bob recovers 40 HP."]


def test_an_item_works_once_when_health_falls():
    berry = item("When the holder's HP falls to 1/2 or less, heals the holder by 1/4 of its max HP. Used up.")
    battle = Battle(mon("Ann", hit()), mon("Bob", hp=128, item=berry))
    battle.turn()
    assert battle.turn()[1:] == ["Bob's Charm!", "Bob recovers 40 HP.", "Bob's Charm is used up."]
    assert (battle.foe.hp, battle.foe.item) == (120, None)


def test_an_item_can_save_its_holder_from_a_knockout():
    battle = Battle(
        mon("Ann", hit(power=900)),
        mon("Bob", item=item("If the holder is at full HP, it survives with 1 HP. Used up.")),
    )
    battle.turn()
    assert (battle.foe.hp, battle.foe.item) == (1, None)


def test_immunity_to_a_status_and_to_drops():
    battle = Battle(
        mon("Ann", trick("Badly poisons the target and lowers its Speed.")),
        mon("Bob", ability=ability("Prevents poison. The holder's stats cannot be lowered.")),
    )
    assert battle.turn() == ["Ann uses Trick!", "Nothing comes of it."]


def test_a_change_of_weather_sets_off_an_ability_and_a_speed_modifier():
    battle = Battle(
        mon(
            "Ann",
            hit(),
            speed=60,
            ability=ability(
                "When rain starts, raises Attack. While the weather is rain, the holder's Speed is doubled."
            ),
        ),
        mon("Bob", trick("Starts rain.")),
    )
    battle.turn()
    assert stages(battle.own) == {"attack": 1}
    assert battle.turn()[0] == "Ann uses Hit!"


def test_two_abilities_that_set_each_other_off_come_to_a_stop():
    spite = ability("When its stats change, lowers the foe's Attack and raises the foe's Attack.")
    battle = Battle(mon("Ann", trick("Lowers the target's Attack."), ability=spite), mon("Bob", ability=spite))
    battle.turn()
    assert battle.state.turn == 2
    assert 10 < sum(isinstance(event, StageChanged) for event in battle.events) < 500


def test_creatures_that_leave_on_entry_come_to_a_stop():
    shy = ability("On entry, the holder switches out.")
    battle = Battle([mon("Ann", ability=shy), mon("Cy", ability=shy)], mon("Bob"))
    for _ in range(20):
        battle.turn()
    assert battle.state.turn > 1


def test_weather_lasts_five_turns_or_eight_with_the_item():
    for held, expected in ((None, 5), ("weather_vane", 8)):
        battle = Battle(mon("Ann", trick("Starts rain."), wait(), item=held), mon("Bob"))
        battle.turn()
        while battle.fields:
            battle.turn(1)
        assert battle.state.turn - 1 == expected


def test_a_new_weather_replaces_the_last_but_not_the_terrain():
    battle = Battle(mon("Ann", trick("Starts rain and starts haze terrain.")), mon("Bob", trick("Starts sun.")))
    battle.turn()
    assert battle.fields == ["haze", "sun"]


def test_a_screen_covers_only_its_own_side():
    battle = Battle(mon("Ann", trick("Sets up Shell Screen."), hit()), mon("Bob", hit()))
    battle.turn(), battle.turn(1)
    assert battle.damage == [PLAIN_HIT, PLAIN_HIT // 2]


def test_hazards_stack_spare_some_and_can_be_cleared():
    foes = [
        mon("Bob"),
        mon("Cy", trick("Clears hazards from the user's side.")),
        mon("Di", types=("flying",)),
        mon("Ed", ability=ability("The holder ignores hazards.")),
    ]
    battle = Battle(mon("Ann", trick("Lays Caltrops."), wait()), foes)
    battle.turn(), battle.turn()
    assert [battle.turn(1, switch(member)) and battle.foe.hp for member in (2, 3, 1)] == [
        MAX_HP,
        MAX_HP,
        MAX_HP - MAX_HP // 6,
    ]
    battle.turn(1)
    assert battle.fields == []
