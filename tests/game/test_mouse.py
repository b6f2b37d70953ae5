from tallgrass.game.game import Game
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tests.games import rules_of


class Numbers(ListScreen):
    picked = None

    def rows(self):
        return [Row(f"row {number}") for number in range(40)]

    def pick(self, index):
        self.picked = index

    def draw_card(self, *_):
        pass


def listing(home):
    game = Game(rules_of("base_game").content, 1, home)
    game.ui.open(screen := Numbers(game.ui, "Numbers"))
    return game, screen


def middle_of(game, label):
    spot = next(each for each in game.view().spots if each.label == label)
    return spot.x + spot.width // 2, spot.y + spot.height // 2


def test_hovering_moves_the_cursor_and_a_click_picks(home):
    game, screen = listing(home)
    game.mouse.hover(*middle_of(game, "row 3"))
    assert (screen.cursor.index, screen.picked) == (3, None)
    game.mouse.click(*middle_of(game, "row 5"))
    assert screen.picked == 5


def test_a_click_beside_the_options_or_outside_the_picture_picks_nothing(home):
    game, screen = listing(home)
    for point in ((game.ui.width - 5, 100), (-1, 40), (20, game.ui.height)):
        game.mouse.click(*point)
    assert screen.picked is None


def test_the_wheel_stops_at_the_ends_of_a_list(home):
    game, screen = listing(home)
    game.mouse.scroll(-3)
    assert screen.cursor.index == 0
    game.mouse.scroll(10**9)
    assert screen.cursor.index == 39


def test_the_arrow_under_a_list_shows_the_next_rows(home):
    game, screen = listing(home)
    game.view()
    last = screen.cursor.shown[-1]
    game.mouse.click(*middle_of(game, "▼"))
    assert screen.cursor.shown[0] == last


def test_only_the_top_screen_answers_and_a_right_click_goes_back(home):
    game, screen = listing(home)
    row = middle_of(game, "row 2")
    game.ui.open(ActionMenu(game.ui, {"yes": print}))
    game.mouse.click(*row)
    assert game.ui.stack[-1] is screen and screen.picked is None
    game.mouse.right_click()
    assert screen not in game.ui.stack
