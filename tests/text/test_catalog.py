from tools.catalog import TEMPLATE, as_text, collect


def test_the_template_holds_every_sentence():
    assert TEMPLATE.read_text(encoding="utf-8") == as_text(collect()), "run `make catalog`"
