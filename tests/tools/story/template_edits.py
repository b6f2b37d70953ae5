"""Small edits to the game template, in pairs: one that breaks its story, and a near twin that does not.

Each function takes `sound` and returns its edits. An edit is a file, a text in it and what replaces that; with no text,
it is added at the end.
"""

import shutil

from tallgrass.game.loading import load
from tallgrass.tools.scaffold import draft_game, identity_of, write_folder

EDITS = {}
"""By name: the error that the broken one must give, and the function."""
PLOT, HILL, VILLAGE = "plot.story", "maps/hill.yaml", "maps/village.yaml"


def breaks(code):
    return lambda function: EDITS.setdefault(function.__name__, (code, function))


def new_template(parent):
    write_folder(folder := parent / "g", draft_game(identity_of(folder, None)).files)
    return folder


def edited(template, folder, edits):
    shutil.copytree(template, folder)
    for name, old, new in edits:
        file = folder / name
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        assert old in text, old
        file.write_text(text.replace(old, new, 1) if old else text + new + "\n", encoding="utf-8")
    return load(folder)


def _block(lines):
    return "".join(f"\n    {line}" for line in lines)


def gate(condition):
    return HILL, "until: made_a_catch", f"until: made_a_catch and ({condition})"


def opening(*lines):
    return PLOT, "\n    set set_out", "\n    set set_out" + _block(lines)


def first_in(name, *lines):
    return PLOT, f"script {name}:", f"script {name}:" + _block(lines)


def elder(*lines):
    return first_in("elder_talk", *lines)


def script(name, *lines):
    return PLOT, "", f"script {name}:" + _block(lines)


def person(name, fields, *lines, on=VILLAGE):
    talk = [script(name, *lines)] if lines else []
    return [(on, "    npcs:\n", f"    npcs:\n      {name}: {{look: kid, script: {name}, {fields}}}\n"), *talk]


def hiker(behind_gate, *lines):
    return person("hiker", f"at: {[15, 3] if behind_gate else [15, 6]}", *lines, on=HILL)


def rule(old, new):
    return "rules.yaml", old, new


def entry(on, name, when=""):
    return on, "    npcs:\n", f"    triggers: {{arrival: {{script: {name}{when and ', when: ' + when}}}}}\n    npcs:\n"


def hook(event, name, when="set_out"):
    return HILL, "hooks:\n", f'hooks:\n  {name}: {{"on": {event}, when: {when}, script: {name}}}\n'


def spot(name, tile):
    return VILLAGE, "    spots:\n", f"    spots:\n      {name}: {list(tile)}\n"


def oak(evolution=""):
    way = f"    evolutions: {{up: {{into: oak, {evolution}}}}}\n" if evolution else ""
    return (
        "creatures.yaml",
        "    sprite: art/acornub.png\n",
        f"    sprite: art/acornub.png\n{way}  oak: {{like: dawnpeep}}\n",
    )


def clock(fields=""):
    return "game.yaml", "  start:\n", f"  clock: {{day_minutes: 1, {fields}}}\n  start:\n"


def money(amount):
    return "game.yaml", "    script: opening\n", f"    script: opening\n    money: {amount}\n"


def once(*lines):
    return "if not given:", "    set given", *(f"    {line}" for line in lines)


PASS = "items.yaml", "", "  pass: {name: Pass, category: food, price: 10}"
NO_REFILL = PLOT, "            if not has item basket:\n                give item basket 3\n", ""
NO_BASKETS = [NO_REFILL, (PLOT, "    give item basket 5\n", ""), (PLOT, "shop bun basket", "shop bun")]
NO_SHOP = PLOT, "shop bun basket", 'say "Sold out."'
NO_STARTER = PLOT, "    starter level 5 from dawnpeep mizzlehop acornub\n", ""
NO_GROWTH = rule(
    "  experience:\n    reward: base_exp * level / 5\n    shared: 1/2\n    next_level: 2 * level ^ 2\n", ""
)
OPEN_GATE = HILL, "until: made_a_catch", "until: set_out"


@breaks("no-ending")
def no_creature_to_catch_with(sound):
    return [NO_STARTER, *([elder(*once("give creature acornub level 5"))] if sound else [])]


@breaks("no-ending")
def no_creature_for_the_last_battle(sound):
    return [OPEN_GATE, *([] if sound else [NO_STARTER])]


@breaks("no-ending")
def first_creature_behind_the_gate(sound):
    return [NO_STARTER, *hiker(not sound, *once("give creature acornub level 5"))]


@breaks("no-ending")
def battle_before_the_first_creature(sound):
    lines = ["battle wild acornub level 1 can_lose"]
    return [opening(*lines) if sound else first_in("opening", *lines)]


@breaks("no-ending")
def nothing_to_catch_with(sound):
    return [*NO_BASKETS, *([(HILL, "item: bun, count: 2", "item: basket, count: 20")] if sound else [])]


@breaks("no-ending")
def baskets_behind_the_gate(sound):
    return [*NO_BASKETS, *hiker(not sound, "give item basket 5")]


@breaks("no-ending")
def baskets_that_nobody_can_afford(sound):
    return [*NO_BASKETS[:2], ("items.yaml", "price: 100", "price: 200"), money(2000 if sound else 100)]


@breaks("no-ending")
def baskets_that_catch_nothing(sound):
    return [("items.yaml", "Catches a wild creature.", "Try to catch the target." if sound else "Restores 5 HP.")]


@breaks("no-ending")
def no_chance_of_a_catch(sound):
    return [rule("(1.5 - hp / max_hp) * catch_rate / 100 * bonus", "1/2" if sound else "0")]


@breaks("no-ending")
def no_room_for_a_catch(sound):
    return [
        rule("party_size: 4", f"party_size: {1 + sound}"),
        rule("storage_size: 30", "storage_size: 0"),
        (HILL, "      second: {creature: mizzlehop, level: 4}\n", ""),
    ]


@breaks("no-ending")
def catching_forbidden(sound):
    return [(HILL, "", f"catch_rules: {{ban: {{forbidden_when: {'not ' * sound}set_out, message: Not here.}}}}")]


@breaks("no-ending")
def bag_forbidden(sound):
    return [(HILL, "", f"battle_rules: {{ban: {{when: {'not ' * sound}set_out, forbid: [bag]}}}}")]


@breaks("no-ending")
def no_wild_creatures(sound):
    return [rule("roaming: {count: [3, 4],", "step_encounters: 1/5 #" if sound else "#")]


@breaks("no-ending")
def wild_creatures_only_at_night(sound):
    when = "day" if sound else "night"
    return [(HILL, f"weight: {weight}}}", f"when: {when}}}") for weight in (1, 2, 3)]


@breaks("no-ending")
def night_with_no_clock(sound):
    return [gate("night"), *([clock()] if sound else [])]


@breaks("no-ending")
def clock_with_no_night(sound):
    return [gate("night"), clock(f"dusk: {18 if sound else 6}, dawn: 6")]


@breaks("no-ending")
def night_at_noon(sound):
    return [gate(f"night and hour >= 9 and hour < {24 if sound else 18}"), clock()]


@breaks("no-ending")
def hour_beyond_the_day(sound):
    return [gate(f"hour >= {12 if sound else 24}"), clock()]


@breaks("no-ending")
def item_that_nobody_gives(sound):
    return [PASS, gate("has item pass"), *([elder(*once("give item pass"))] if sound else [])]


@breaks("no-ending")
def shop_behind_the_gate(sound):
    return [PASS, money(500), gate("has item pass"), *hiker(not sound, "shop pass")]


@breaks("no-ending")
def more_buns_than_there_are(sound):
    return [
        (PLOT, "shop bun basket", "shop basket"),
        gate(f"has item bun {4 if sound else 5}"),
        elder(*once("give item bun 2")),
    ]


@breaks("no-ending")
def refill_that_never_heaps_up(sound):
    return [NO_SHOP, gate(f"has item basket {2 if sound else 6}")]


@breaks("no-ending")
def item_taken_back(sound):
    return [PASS, gate("has item pass"), opening("give item pass 2", f"take item pass {2 - sound}")]


@breaks("no-ending")
def more_money_than_there_is(sound):
    return [NO_SHOP, gate(f"money >= {300 if sound else 301}"), money(100), elder(*once("give money 200"))]


@breaks("no-ending")
def prize_behind_the_gate(sound):
    return [NO_SHOP, gate("money >= 100"), money(100 if sound else 99)]


@breaks("no-ending")
def more_money_than_selling_brings(sound):
    return [NO_REFILL, money(3000), gate(f"money >= {1000 if sound else 3500}")]


@breaks("no-ending")
def toll_taken_before_it_is_asked_for(sound):
    return [NO_SHOP, money(150), opening(f"take money {50 if sound else 51}"), gate("money >= 100")]


@breaks("no-ending")
def party_beyond_its_size(sound):
    return [gate(f"party.size >= {3 if sound else 5}")]


@breaks("no-ending")
def too_few_baskets_to_fill_the_party(sound):
    return [*NO_BASKETS, opening(f"give item basket {20 if sound else 1}"), gate("party.size >= 3")]


@breaks("no-ending")
def empty_party_after_a_catch(sound):
    return [gate("party.able > 0" if sound else "party.size == 0")]


@breaks("no-ending")
def level_beyond_the_highest(sound):
    return [gate(f"party.level >= {6 if sound else 31}")]


@breaks("no-ending")
def level_with_no_growth(sound):
    return [NO_GROWTH, gate(f"party.level >= {5 if sound else 6}")]


@breaks("no-ending")
def strong_gift_behind_the_gate(sound):
    return [NO_GROWTH, gate("party.level >= 9"), *hiker(not sound, *once("give creature acornub level 9"))]


@breaks("no-ending")
def more_badges_than_are_given(sound):
    badges = "badges.yaml", "", "badges: {one: {name: One}, two: {name: Two}}"
    return [badges, elder("give badge one", f"give badge {'two' if sound else 'one'}"), gate("badges >= 2")]


@breaks("no-ending")
def more_species_than_can_be_caught(sound):
    return [oak(), gate(f"index.caught >= {3 if sound else 4}")]


@breaks("no-ending")
def species_seen_only_behind_the_gate(sound):
    foe = HILL, "first: {creature: acornub", "first: {creature: oak"
    return [oak(), foe, gate(f"index.seen >= {3 if sound else 4}")]


@breaks("no-ending")
def creature_that_lives_nowhere(sound):
    return [oak("level: 6" if sound else ""), gate("has creature oak")]


@breaks("no-ending")
def evolution_beyond_the_highest_level(sound):
    return [
        oak(f"level: {5 if sound else 9}"),
        NO_GROWTH,
        elder("give creature acornub level 5", "evolve"),
        gate("has creature oak"),
    ]


@breaks("no-ending")
def evolution_at_night_with_no_clock(sound):
    return [oak(f"when: {'day' if sound else 'night'}"), gate("has creature oak")]


@breaks("no-ending")
def creature_given_behind_the_gate(sound):
    return [oak(), gate("has creature oak"), *hiker(not sound, *once("give creature oak level 5"))]


@breaks("no-ending")
def trade_for_what_nobody_has(sound):
    trade = elder(f"trade {'acornub' if sound else 'oak'} for dawnpeep", "if trade.done:", "    set traded")
    return [oak(), trade, gate("traded")]


@breaks("no-ending")
def two_of_a_type_that_is_given_once(sound):
    gift = elder(*once(*["give creature oak level 5"] * (1 + sound)))
    no_sun = [(PLOT, "from dawnpeep ", "from "), (HILL, "      dawnpeep: {levels: [3, 4], weight: 1}\n", "")]
    return [oak(), *no_sun, gift, gate("has type sun 2")]


@breaks("no-ending")
def hook_for_a_species_that_is_never_wild(sound):
    when = f"when: creature is {'mizzlehop' if sound else 'oak'}, script: note_catch"
    return [oak(), opening("give creature oak level 5"), (HILL, "script: note_catch", when)]


@breaks("no-ending")
def flag_only_set_to_less(sound):
    return [opening(f"set rank {100 if sound else 99}"), gate("rank >= 100")]


@breaks("no-ending")
def flag_set_past_the_number(sound):
    return [opening(f"set rank {500 if sound else 501}"), gate("rank == 500")]


@breaks("no-ending")
def counter_added_to_too_seldom(sound):
    return [elder(f"if visits < {3 if sound else 2}:", "    add visits", "    add fame 400"), gate("fame >= 1000")]


@breaks("no-ending")
def counter_that_climbs_behind_the_gate(sound):
    return [*hiker(not sound, "add fame 40"), gate("fame >= 100")]


@breaks("no-ending")
def counter_spent_to_nothing(sound):
    return [opening("add fame 200", f"subtract fame {199 if sound else 200}"), gate("fame")]


@breaks("no-ending")
def creature_flag_never_so_high(sound):
    talk = elder("pick creature", f"set creature.trust {2 + sound}", "if creature.trust >= 3:", "    set trusted")
    return [talk, gate("trusted")]


@breaks("no-ending")
def elder_walked_into_the_only_exit(sound):
    return [spot("verge", (13, 2)), opening(f"walk elder to {'verge' if sound else 'north_road'}")]


@breaks("no-ending")
def elder_walked_there_step_by_step(sound):
    return [opening("walk elder right 4", f"walk elder up {3 if sound else 5}")]


@breaks("no-ending")
def elder_stays_until_the_map_is_entered_again(sound):
    return [opening("walk elder to north_road", *(["warp village at doorstep"] if sound else []))]


@breaks("no-ending")
def elder_who_cannot_get_past_the_player(sound):
    leaving = ["walk player to aside"] * sound + ["walk elder to doorstep"]
    return [spot("aside", (13, 2)), opening("walk elder to north_road"), elder(*leaving)]


@breaks("no-ending")
def guard_who_comes_back_at_his_post(sound):
    lines = ["walk player to aside", "walk guard to doorstep"]
    lines += [] if sound else ["set hidden", 'say "Poof."', "clear hidden"]
    return [spot("aside", (13, 2)), *person("guard", "at: [12, 1], when: not hidden", *lines)]


@breaks("no-ending")
def guard_who_walks_into_the_player(sound):
    aside = ["walk player to aside"] if sound else []
    return [spot("aside", (13, 2)), *person("guard", "at: [12, 1]", *aside, "walk guard down 3")]


@breaks("no-ending")
def watcher_who_is_never_turned_away(sound):
    guard = person("guard", "at: [11, 2], facing: right, sight: 1", "walk player down")
    return [*guard, elder(f"face guard {'down' if sound else 'right'}")]


@breaks("no-ending")
def whistle_in_a_game_with_no_bag(sound):
    menu = "game.yaml", "  start:\n", f"  menu: [party{', bag' * sound}]\n  start:\n"
    whistle = "items.yaml", "", "  whistle: {name: Whistle, script: blow}"
    return [menu, whistle, script("blow", "set blown"), opening("give item whistle"), gate("blown")]


@breaks("no-ending")
def hook_for_a_level_that_is_never_wild(sound):
    return [(HILL, "script: note_catch", f"when: creature.level >= {2 if sound else 5}, script: note_catch")]


@breaks("endless-script")
def opening_that_starts_again(sound):
    return [opening("if not again:" if sound else "if set_out:", "    set again", "    then opening")]


@breaks("endless-script")
def watcher_who_sends_the_player_back_into_view(sound):
    lines = ["walk player right", "walk player left"] if sound else ["warp village at aside"]
    return [spot("aside", (5, 8)), *person("guard", "at: [4, 8], facing: right, sight: 1", 'say "Stay."', *lines)]


@breaks("no-ending")
def evolution_item_behind_the_gate(sound):
    return [PASS, oak("item: pass"), *hiker(not sound, "give item pass"), gate("has creature oak")]


@breaks("no-ending")
def evolution_that_waits_for_the_ending(sound):
    return [oak(f"when: {'set_out' if sound else 'bell_found'}"), gate("has creature oak")]


@breaks("wrong-map")
def walk_for_someone_who_has_left(sound):
    lines = ["walk guest left", "set left"]
    return person("guest", "at: [10, 4], when: not left", *(lines if sound else lines[::-1]))


@breaks("dead-end")
def elder_who_steps_on_at_each_talk(sound):
    return [(VILLAGE, "elder: {at: [8, 6]", f"elder: {{at: [{11 if sound else 12}, 4]"), elder("walk elder up")]


@breaks("dead-end")
def starter_that_is_needed_but_never_wild(sound):
    wild = [] if sound else [(HILL, "      dawnpeep: {levels: [3, 4], weight: 1}\n", "")]
    return [*wild, gate("has creature dawnpeep")]


@breaks("dead-end")
def script_that_spends_the_toll(sound):
    return [NO_SHOP, money(150), elder(*once(f"take money {50 if sound else 60}")), gate("money >= 100")]


@breaks("endless-script")
def dialogue_that_hands_over_to_itself(sound):
    return [
        script("again", 'say "Listen."', "add told", f"if told {'< 3' if sound else '> 0'}:", "    then again"),
        elder("call again"),
    ]


@breaks("endless-script")
def two_scripts_that_hand_over_to_each_other(sound):
    return [
        script("one", 'say "Tick."', "then two"),
        script("two", 'say "Tock."', "end" if sound else "then one"),
        elder("call one"),
    ]


@breaks("endless-script")
def choice_with_no_way_out(sound):
    options = ['    "Yes":', "        then ask", '    "No":', f"        {'end' if sound else 'then ask'}"]
    return [script("ask", "choose:", *options), elder("call ask")]


@breaks("endless-script")
def question_that_calls_itself(sound):
    options = ['    "Yes":', "        call ask", '    "No":', f"        {'end' if sound else 'call ask'}"]
    return [script("ask", "choose:", *options[: 4 if sound else 2]), elder("call ask")]


@breaks("endless-script")
def silent_loop(sound):
    return [script("spin", *(["end"] if sound else ["then spin"])), elder("call spin")]


@breaks("endless-script")
def loop_until_a_night_that_never_comes(sound):
    return [
        script("doze", 'say "Zzz."', f"if {'night' if sound else 'not night'}:", "    then doze"),
        elder("call doze"),
    ]


@breaks("no-ending")
def encounters_forbidden(sound):
    return [(HILL, "", f"encounter_rules: {{ban: {{forbidden_when: {'not ' * sound}set_out}}}}")]


@breaks("no-ending")
def value_of_another_map(sound):
    look = elder("for near in map.neighbours where near.lit:", "    set seen_light")
    light = hiker(not sound, "set map.lit")
    return [(HILL, "", "values: {lit: {of: map, holds: flag}}"), *light, look, gate("seen_light")]


@breaks("no-ending")
def foe_of_a_battle_that_is_over(sound):
    fight = elder("battle wild oak level 2 no_catch can_lose")
    note = script("note_foe", f"if creature is oak and {'' if sound else 'not '}set_out:", "    set brave")
    return [oak(), fight, note, hook("battle_end", "note_foe", "set_out"), gate("brave")]


@breaks("endless-script")
def entry_scripts_that_warp_back_and_forth(sound):
    back = script("back", 'say "Go home."', "warp village at doorstep")
    forth = script("forth", 'say "Go up."', "set sent", "warp hill at foot")
    whens = ("not sent", "not set_out") if sound else ("set_out", "set_out")
    return [back, forth, entry(VILLAGE, "forth", whens[0]), entry(HILL, "back", whens[1])]


@breaks("endless-script")
def hook_that_sets_itself_off(sound):
    rematch = script("rematch", "set again", "battle wild acornub level 1 can_lose")
    return [rematch, hook("battle_end", "rematch", "not again" if sound else "set_out")]


@breaks("endless-script")
def loop_after_the_credits(sound):
    last = script("last", 'say "The end."', "end" if sound else "then last")
    return [(PLOT, "    credits\n", "    credits\n    then last\n"), last]


@breaks("endless-script")
def loop_while_the_player_has_what_they_cannot_spend_there(sound):
    chance = "shop bun" if sound else 'say "No baskets in here."'
    return [script("nag", chance, "if has item basket:", "    then nag"), elder("call nag")]


@breaks("no-ending")
def encounters_with_no_chance(sound):
    return [rule("  roaming: {", f"  step_encounters: {'(steps - 20) / 100' if sound else 0}\n  # {{")]


@breaks("no-ending")
def gift_that_leaves_no_room_for_a_catch(sound):
    sizes = rule("party_size: 4\n  storage_size: 30", f"party_size: {2 + sound}")
    return [sizes, opening("give creature acornub level 2")]


@breaks("no-ending")
def catch_outside_a_wild_battle(sound):
    return [(HILL, "script: note_catch}", f"script: note_catch, when: {'' if sound else 'not '}battle.wild}}")]
