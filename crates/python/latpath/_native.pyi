from typing import Literal, SupportsIndex, final

from ._words import Description, RunOptions, Words

__all__ = [
    "VERSION",
    "Listing",
    "Rules",
    "TooLarge",
    "Walks",
    "binomial",
    "catalan",
    "check_cells",
    "dimension",
    "draw_cell",
    "family",
    "keywords",
    "pawn",
    "rabbit",
    "rank_sum_tails",
    "run_command",
]

VERSION: str

class TooLarge(Exception): ...

def pawn(
    n: SupportsIndex,
    m: SupportsIndex,
    x: SupportsIndex,
    y: SupportsIndex,
    *,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
) -> int: ...
def rabbit(
    n: SupportsIndex,
    *,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
) -> int: ...
def catalan(
    n: SupportsIndex,
    *,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
) -> int: ...
def binomial(
    n: SupportsIndex,
    k: SupportsIndex,
    *,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
) -> int: ...
def keywords() -> list[tuple[str, str]]: ...
def dimension(size: list[str], steps: str | None) -> int | None: ...
def family(name: str) -> str: ...
def draw_cell(cell: str, walls: str | None) -> str: ...
def check_cells(cells: list[str], walls: str | None) -> bool: ...
def rank_sum_tails(groups: list[tuple[int, int]], run_options: RunOptions) -> list[list[int]]: ...
def run_command(words: list[str]) -> int: ...

@final
class Rules:
    def __new__(cls, description: Description) -> Rules: ...
    def counts(self, asked: Words, run_options: RunOptions) -> list[int]: ...
    def decimal(self, asked: Words, run_options: RunOptions) -> str: ...
    def explain(self, asked: Words, run_options: RunOptions) -> str: ...
    def sequence(
        self, terms: int, stride: int, asked: Words, run_options: RunOptions
    ) -> tuple[list[int], list[int]]: ...
    def extent(self) -> list[tuple[int, int]]: ...
    def table(self, run_options: RunOptions) -> list[int]: ...
    def picture(
        self, style: Literal["text", "figure", "preview"], path: str | None, run_options: RunOptions
    ) -> str: ...
    def check_path(self, path: str) -> None: ...
    def walks(self, run_options: RunOptions) -> Walks: ...

@final
class Walks:
    def listing(self) -> Listing: ...
    def nth(self, rank: int) -> str: ...
    def rank(self, path: str) -> int: ...
    def sample(self, count: int, seed: int) -> list[str]: ...

@final
class Listing:
    def batch(self) -> list[str]: ...
