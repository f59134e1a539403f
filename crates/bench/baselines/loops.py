"""The plain Python loops for some sequences. Usage: loops.py motzkin|duchon|narayana|area N"""

import sys
from itertools import zip_longest


def motzkin(last: int) -> None:
    heights = [1]
    for n in range(last + 1):
        print(heights[0])
        padded = [0, *heights, 0, 0]
        reach = min(len(heights) + 1, last - n)
        heights = [padded[y] + padded[y + 1] + padded[y + 2] for y in range(reach)]


def duchon(last: int) -> None:
    row = [1] + [0] * (2 * last)
    for x in range(3 * last + 1):
        for y in range(1, 2 * x // 3 + 1):
            row[y] += row[y - 1]
        if x % 3 == 0:
            print(row[2 * x // 3])


def add(first: list[int], second: list[int]) -> list[int]:
    return [a + b for a, b in zip_longest(first, second, fillvalue=0)]


def narayana(last: int) -> None:
    """Each point has a polynomial in the peaks for the paths that came down, and one for the rest."""
    came_right: list[list[int]] = [[1]]
    came_down: list[list[int]] = [[]]
    print(1)
    for x in range(1, last + 1):
        came_down = [add(*both) for both in zip(came_down, came_right, strict=True)] + [[]]
        came_right = [[]]
        for y in range(x):
            came_right.append(add(came_right[y], [0, *came_down[y]]))
        print(*came_right[x])


def area(last: int) -> None:
    row: list[list[int]] = [[1]]
    print(1)
    for x in range(1, last + 1):
        row = [[0] * y + counts for y, counts in enumerate(row)] + [[]]
        for y in range(1, x + 1):
            row[y] = add(row[y], row[y - 1])
        print(*row[x])


if __name__ == "__main__":
    loops = {loop.__name__: loop for loop in (motzkin, duchon, narayana, area)}
    loops[sys.argv[1]](int(sys.argv[2]))
