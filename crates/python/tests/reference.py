"""Lists every path by brute force. It shares nothing with latpath."""

from itertools import pairwise

CLASSIC = {"D": (1, 0), "R": (0, 1)}


def trace(word, steps=CLASSIC, start=(0, 0)):
    points = [start]
    for letter in word:
        points.append((points[-1][0] + steps[letter][0], points[-1][1] + steps[letter][1]))
    return points


def words(target, is_open, steps=CLASSIC, start=(0, 0), longest=16):
    """In alphabetical order."""

    def from_here(word, x, y):
        if not is_open(x, y) or len(word) > longest:
            return
        if (x, y) == target:
            yield word
        for letter, (dx, dy) in sorted(steps.items()):
            yield from from_here(word + letter, x + dx, y + dy)

    return list(from_here("", *start))


def on_board(n, m, is_open=lambda x, y: True, *, target=None, **rest):
    return words(target or (n, m), lambda x, y: 0 <= x <= n and 0 <= y <= m and is_open(x, y), **rest)


def is_safe(x, y, knight):
    return (x - knight[0]) ** 2 + (y - knight[1]) ** 2 not in (0, 5)


def turns(word):
    return sum(first != second for first, second in pairwise(word))


def area(word):
    return sum(word[:index].count("R") for index, letter in enumerate(word) if letter == "D")
