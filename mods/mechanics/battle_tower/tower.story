# The clerk: give any NPC `script: tower_desk`.
script tower_desk:
    call greet_challenger
    say Clerk "Best streak: {best_streak}. Points: {tower_points}. What will it be?"
    choose:
        "Start a streak" if not streak_format:
            then start_streak
        "Next battle" if streak_format:
            then next_battle
        "Retire" if streak_format:
            then end_streak
        "Prizes":
            open shop tower_prizes
        "Records":
            show screen tower_records
        "Not now":

script start_streak:
    say Clerk "Which kind of battle?"
    choose kind from formats where kind.on_offer
    if not kind:
        end
    set streak_format = kind
    say Clerk "Teams of {kind.bring} at level {kind.level}, with no bag. Nobody comes to harm. Whose team?"
    choose:
        "A rented one":
            then rent_team
        "My own":
            then next_battle

script rent_team:
    call fill_pool offer_size offer_draws
    for place in 1 to min(streak_format.bring, stash.pool.size):
        pick creature "Rent creature {place} of {streak_format.bring}." in pool
        if not creature.picked:
            then clear_streak
        stash creature in rentals
    then next_battle

script next_battle:
    let round = streak + 1
    draw foe from trainers where foe.first_round and foe.first_round <= round and round <= foe.last_round
    if not foe:
        say Clerk "There is nobody left to face you."
        then end_streak
    call fill_pool (0 if foe.team.count else streak_format.bring) (min(first_draws + streak // wins_a_draw, 12))
    call announce_foe round foe
    set in_tower_battle
    if stash.rentals.size:
        battle foe from pool format streak_format borrowing rentals can_lose
    else:
        battle foe from pool format streak_format can_lose
    clear in_tower_battle
    if refused:
        then take_break
    if not won:
        then end_streak
    add streak
    call keep_records
    change tower_points by foe.points
    say Clerk "That makes {streak} in a row! Your points come to {tower_points}."
    raise tower_won
    then between_battles

script give_up:
    say Clerk "Give up, and end your streak?"
    choose:
        "Give up":
            finish lost
        "Battle on":

script keep_records:
    set best_streak = max(best_streak, streak)
    if stash.rentals.size:
        if streak_format.slots == 1:
            set best_rented_singles = max(best_rented_singles, streak)
        elif streak_format.slots == 2:
            set best_rented_doubles = max(best_rented_doubles, streak)
        else:
            set best_rented_triples = max(best_rented_triples, streak)
    elif streak_format.slots == 1:
        set best_singles = max(best_singles, streak)
    elif streak_format.slots == 2:
        set best_doubles = max(best_doubles, streak)
    else:
        set best_triples = max(best_triples, streak)

script between_battles:
    say Clerk "What now?"
    choose:
        "Next battle":
            then next_battle
        "Swap a rental" if stash.rentals.size and stash.pool.size:
            call swap_rental
            then between_battles
        "Retire":
            then end_streak
        "Take a break":
            then take_break

# One swap a win: it empties the pool.
script swap_rental:
    pick creature "Take which of your foe's?" in pool
    if not creature.picked:
        end
    let wanted = creature
    let twin = any own in stash rentals where own.species is wanted.species
    pick creature "Hand back which for {wanted}?" in rentals where not twin or creature.species is wanted.species
    if creature.picked:
        take creature
        set creature = wanted
        stash creature in rentals
        call fill_pool 0 0

script take_break:
    say Clerk "I will keep your place."

script end_streak:
    call announce_end
    then clear_streak

script clear_streak:
    clear streak
    set streak_format none
    call fill_pool 0 0
    for creature in stash rentals:
        take creature

# Replaces the pool with `count` different species. Each is the strongest of one draw and `draws` more: below 0, the weakest.
script fill_pool(count, draws):
    for creature in stash pool:
        take creature
    repeat count:
        draw best from creatures where not best.unlisted and not any own in stash pool where own.species is best
        repeat abs(draws):
            draw kind from creatures where not kind.unlisted
            let fits = (kind.stats.total - best.stats.total) * draws > 0
            if fits and not any own in stash pool where own.species is kind:
                set best = kind
        if best:
            make creature best level streak_format.level
            stash creature in pool

# A game replaces these to give its tower a voice.
script greet_challenger:
    if streak_format:
        say Clerk "Welcome back. Your streak stands at {streak}."
    else:
        say Clerk "Welcome to the Battle Tower! How many can you win in a row?"

script announce_foe(round, foe as trainers):
    say Clerk "Battle {round}: {foe}!"

script announce_end:
    say Clerk "Your streak ends at {streak}. Do come again!"
