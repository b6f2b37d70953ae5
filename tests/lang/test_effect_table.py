"""After changing a wording, write the table anew with: python -m tests.lang.test_effect_table"""

from pathlib import Path

from tallgrass.battle import phrases
from tallgrass.lang.effects.parsing import table
from tallgrass.lang.effects.parsing.grammar import Grammar
from tallgrass.model.registry import Registry


def stock_source():
    registry = Registry()
    phrases.build(registry)
    return Grammar(registry.phrases.values()).source


def test_the_shipped_table_is_that_of_the_stock_phrases():
    assert table.shipped_parser(stock_source()), __doc__


def test_another_grammar_gets_a_table_of_its_own():
    source = 'effect: "a"\nlone_condition: "b"'
    assert table.shipped_parser(source) is None
    assert table.parser_of(source).parse("b", start="lone_condition").data == "lone_condition"


if __name__ == "__main__":
    Path(str(table.SHIPPED)).write_bytes(table.table_file(stock_source()))
