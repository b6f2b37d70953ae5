import pytest

from tallgrass.game.game import Game
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.lists import ActionMenu, ListScreen, Row
from tallgrass.ui.toolkit.reader import Line, ReaderScreen
from tests.game.spot_checks import assert_options_have_spots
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


def test_a_page_of_text_scrolls_by_its_bar_and_the_wheel(home):
    game, _ = listing(home)
    game.ui.open(page := ReaderScreen(game.ui, "Lines", [Line(str(number)) for number in range(99)]))
    game.mouse.click(*middle_of(game, "▼"))
    game.mouse.scroll(1)
    game.mouse.click(100, 100)
    assert page.scroll.top == page.scroll.rows - 1 + 3 and game.ui.stack[-1] is page


def test_long_text_starts_over_when_the_mouse_comes_to_another_option(home):
    game, _ = listing(home)
    game.advance(120)
    assert game.view().page(2, 1) == (1, 2)
    game.mouse.hover(*middle_of(game, "row 3"))
    assert game.view().page(2, 1) == (0, 2)


def test_a_held_arrow_repeats_until_it_is_let_go(home):
    game, screen = listing(home)
    changes = []
    screen.rows, screen.adjust = lambda: [Row("volume", "5", adjustable=True)], lambda _, by: changes.append(by)
    game.mouse.click(*middle_of(game, "◀"), held=True)
    game.advance(30)
    game.mouse.let_go()
    game.advance(30)
    assert changes == [-1] * 4 and Button.LEFT not in game.ui.held


def test_the_monkey_notices_an_option_that_has_no_spot(home):
    game, _ = listing(home)
    assert_options_have_spots(game, canvas := game.view())
    canvas.spots = [each for each in canvas.spots if each.label != "row 4"]
    with pytest.raises(AssertionError, match=r"Numbers has no spot for the options \[4\]"):
        assert_options_have_spots(game, canvas)


def test_only_the_top_screen_answers_and_a_right_click_goes_back(home):
    game, screen = listing(home)
    row = middle_of(game, "row 2")
    game.ui.open(ActionMenu(game.ui, {"yes": print}))
    game.mouse.click(*row)
    assert game.ui.stack[-1] is screen and screen.picked is None
    game.mouse.right_click()
    assert screen not in game.ui.stack
