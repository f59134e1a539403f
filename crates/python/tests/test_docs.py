"""Every example in the docstrings and the manual is run."""

import doctest
import inspect
import re
from pathlib import Path

import pytest

import latpath

PACKAGE = Path(__file__).parents[1]
PAGES = [PACKAGE / "description.md", PACKAGE.parents[1] / "docs/python.md", PACKAGE.parents[1] / "README.md"]


def docstrings():
    yield "latpath", latpath.__doc__
    for name in latpath.__all__:
        if (item := getattr(latpath, name)) is not latpath.TooLarge:
            yield name, item.__doc__
            for member, method in inspect.getmembers(item, inspect.isfunction):
                if not member.startswith("_"):
                    yield f"{name}.{member}", method.__doc__


def examples(page):
    return "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL))


def run(name, text):
    test = doctest.DocTestParser().get_doctest(text, {"latpath": latpath}, name, name, 0)
    return doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)


TEXTS = dict(docstrings()) | {page.name: examples(page) for page in PAGES}


@pytest.mark.parametrize("name", TEXTS)
def test_it_has_examples_that_hold(name):
    results = run(name, TEXTS[name])
    assert results.attempted > 0
    assert results.failed == 0
