# Nothing is spent unless the creature ends up knowing the move.
script read_manual:
    teach item.teaches
    if manuals_wear_out and creature knows item.teaches:
        take item item

# A tutor's own script says: call tutor tutors 500
script tutor(lessons as move_lists, price):
    if money < price:
        say "A lesson costs {price}. Come back when you have that."
        end
    pick creature "Who is to learn?" where any lesson in creature.teachable from lessons
    pick move into lesson from lessons
    teach lesson
    if creature knows lesson:
        take money price

script move_eraser:
    pick creature "Who is to forget a move?" where creature.move_count > 1
    pick move into unwanted
    if unwanted:
        forget unwanted
        say "{creature} forgot {unwanted}."
