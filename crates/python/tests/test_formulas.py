"""SymPy reads every expression, and expands each function to the terms of a plain recurrence."""

from math import comb

import pytest
import sympy

import latpath

n, x, A = sympy.symbols("n x A")
a = sympy.Function("a")
NAMES = {"n": n, "x": x, "A": A, "a": a}
COUNT = 24


def walks(rises, *, low=None, high=None, stride=1, end=0):
    layer, terms = {0: 1}, []
    for length in range(stride * COUNT):
        if length % stride == 0:
            terms.append(layer.get(end, 0))
        moved = {}
        for height, ways in layer.items():
            for rise in rises:
                if (low is None or height + rise >= low) and (high is None or height + rise <= high):
                    moved[height + rise] = moved.get(height + rise, 0) + ways
        layer = moved
    return terms


def catalan(k):
    return comb(2 * k, k) // (k + 1)


CASES = {
    "motzkin": (lambda: latpath.formula("motzkin"), walks([1, 0, -1], low=0)),
    "strip": (lambda: latpath.formula("dyck", keep="y<=5"), walks([1, -1], low=0, high=5, stride=2)),
    "even": (lambda: latpath.formula(steps="1 -1", target=0, length="n"), walks([1, -1])),
    "high end": (
        lambda: latpath.formula(steps="1,1 1,0 1,-1", keep="y>=0", target=("n", 3)),
        walks([1, 0, -1], low=0, end=3),
    ),
    "basketball": (
        lambda: latpath.formula(steps="1,2 1,1 1,-1 1,-2", keep="y>=0", target=("n", 0)),
        walks([2, 1, -1, -2], low=0),
    ),
    "rabbit": (
        lambda: latpath.formula("n", "n", no_cross=True),
        [1] + [2 * catalan(k) for k in range(1, COUNT)],
    ),
    "late": (lambda: latpath.formula("dyck", offset=2), [0, 0] + [catalan(k) for k in range(2, COUNT)]),
}
for name, term in {
    "signs": lambda k: (-1) ** k * catalan(k) - 7,
    "shifted": lambda k: (k > 2) * comb(2 * k, k) * k * k,
    "square": lambda k: -(k * k * 3**k),
}.items():
    CASES[name] = (
        lambda term=term: latpath.formula(terms=map(term, range(90))),
        list(map(term, range(COUNT))),
    )


@pytest.mark.parametrize("name", CASES)
def test_sympy_agrees(name):
    find, terms = CASES[name]
    formula = find()
    recurrence = sympy.sympify(formula.recurrence, NAMES)
    for index in range(formula.from_, COUNT):
        assert recurrence.subs(n, index).replace(a, lambda k: terms[k]) == 0

    series, value = sympy.Poly(terms[::-1], x), sympy.Poly(0, x)
    for coefficient in sympy.Poly(sympy.sympify(formula.equation, NAMES), A).all_coeffs():
        value = value * series + sympy.Poly(coefficient, x)
    assert value.rem(sympy.Poly(x**COUNT, x)).is_zero

    if name == "basketball":
        assert formula.function is None
    else:
        expanded = sympy.series(sympy.sympify(formula.function, NAMES), x, 0, 9).removeO()
        assert [expanded.coeff(x, power) for power in range(-2, 9)] == [0, 0, *terms[:9]]
    assert formula.extend(range(formula.offset, COUNT)) == terms[formula.offset :]
    assert formula.proved == (name == "strip")
    assert formula.verdict in repr(formula)
    assert formula.verdict in formula._repr_latex_()


def test_far_terms_and_residues():
    formula = latpath.formula("dyck")
    assert formula.extend(5000) == catalan(5000)
    assert formula.extend(range(900, 0, -450), mod=7) == [catalan(900) % 7, catalan(450) % 7]
    assert formula.growth == {"constant": "0.5641895835", "base": "4", "exponent": "-1.5", "period": 1}
    with pytest.raises(latpath.TooLarge):
        formula.extend(10**15)


def test_finding_nothing_is_false():
    formula = latpath.formula(terms=map(sympy.prime, range(1, 200)), offset=1)
    assert not formula
    assert (formula.recurrence, formula.equation, formula.growth, formula.terms[:3]) == (
        None,
        None,
        None,
        [2, 3, 5],
    )
    with pytest.raises(ValueError, match="no recurrence"):
        formula.extend(500)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: latpath.formula(), ValueError, "needs a size"),
        (lambda: latpath.formula(8, 6), ValueError, "depends on n"),
        (lambda: latpath.formula(terms=range(20)), ValueError, "at least 55 terms"),
        (lambda: latpath.formula(terms=[0.5] * 60), TypeError, "terms"),
        (lambda: latpath.formula(terms="1, 2, 3"), TypeError, "terms"),
        (lambda: latpath.formula("dyck", terms=range(60)), ValueError, "cannot be used"),
        (lambda: latpath.formula("dyck", budget=-1), ValueError, "budget"),
        (lambda: latpath.formula("dyck", offset=-1), ValueError, "offset"),
    ],
)
def test_bad_questions_name_their_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()
