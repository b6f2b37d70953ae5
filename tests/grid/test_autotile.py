from tallgrass.grid.autotile import NEIGHBOURS, SHAPES, shape_index


def index_of(*same: tuple[int, int]) -> int:
    return shape_index(lambda dx, dy: (dx, dy) in same)


def test_there_are_47_different_shapes() -> None:
    assert len(set(SHAPES)) == len(SHAPES) == 47


def test_a_lone_cell_is_first_and_a_surrounded_one_is_last() -> None:
    assert index_of() == 0
    assert index_of(*NEIGHBOURS) == 46


def test_each_shape_is_chosen_by_its_own_neighbours() -> None:
    assert [index_of(*shape) for shape in SHAPES] == list(range(47))


def test_a_corner_counts_only_between_two_joined_sides() -> None:
    assert index_of((0, -1), (1, -1)) == index_of((0, -1))
    assert index_of((0, -1), (1, 0), (1, -1)) != index_of((0, -1), (1, 0))


def test_the_order_that_baked_sheets_rely_on_is_kept() -> None:
    assert [index_of(side) for side in ((0, -1), (1, 0), (0, 1), (-1, 0))] == [1, 2, 4, 8]
