from tallgrass.packs.read.documents import Allowance, Document
from tallgrass.packs.read.parse_cache import reread_document


def read(file, text, **allowed):
    problems, allowance = [], Allowance(**allowed)
    roots = reread_document(Document("trial", "a.yaml", str(file), text), problems.append, allowance)
    return roots, [each.code for each in problems], allowance


def test_every_reading_is_like_the_first(tmp_path):
    for _ in range(4):
        [root], problems, allowance = read(tmp_path, "a: &x [1]\nb: *x", values=10, repeated=10)
        assert (root.plain(), problems) == ({"a": ["1"], "b": ["1"]}, [])
        assert (allowance.values, allowance.repeated, root.value["b"].key_place.line) == (4, 8, 2)
    assert read(tmp_path, "a: &x [1]\nb: *x", values=5)[:2] == (None, ["limit"])


def test_a_change_is_seen_and_a_problem_is_told_each_time(tmp_path):
    for text, told in [("a: 1", [])] * 3 + [("a: 1\na: 2", ["duplicate"])] * 3:
        assert read(tmp_path, text)[1] == told
