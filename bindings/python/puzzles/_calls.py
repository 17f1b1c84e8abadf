"""Checks arguments, and has the exceptions for what is refused."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from mmap import mmap
from typing import SupportsIndex, TypeVar

from . import puzzles as c

UINT32_MAX = 2**32 - 1
UINT64_MAX = 2**64 - 1

T = TypeVar("T")


class Error(ValueError):
    """`status` is a PUZZLES_ERROR_ constant. `index` is the element of a list or the offset in a
    text. `line` and `column` count from 1 in a text, and are otherwise 0."""

    def __init__(
        self,
        message: str,
        status: int = c.PUZZLES_ERROR_BAD_ARGUMENT,
        index: int = 0,
        line: int = 0,
        column: int = 0,
    ) -> None:
        super().__init__(message)
        self.status, self.index, self.line, self.column = status, index, line, column


class WrongTypeError(Error, TypeError):
    """Python's habit is a TypeError, so this is both."""


def refusal(name: str, expected: str, found: object, *place: int) -> Error:
    """`place` is a status and an index."""
    if isinstance(found, int) and not isinstance(found, bool):
        shown = str(found) if abs(found) < 10**30 else "a huge number"
        return Error(f"{name}: expected {expected}, found {shown}", *place)
    return WrongTypeError(f"{name}: expected {expected}, found {found!r:.60}", *place)


def whole(value: object) -> int | None:
    """Any integer, such as numpy's, but no bool."""
    try:
        return None if isinstance(value, bool) else operator.index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def integer(name: str, value: SupportsIndex, least: int, most: int, *place: int) -> int:
    """`place` is as for a refusal."""
    number = whole(value)
    if number is None or not least <= number <= most:
        found = value if number is None else number
        raise refusal(name, f"an integer from {least} to {most}", found, *place)
    return number


def one_of(name: str, value: object, codes: Mapping[str, int]) -> int:
    if not isinstance(value, str) or value not in codes:
        raise refusal(name, " or ".join(map(repr, codes)), value)
    return codes[value]


def iterate(name: str, values: Iterable[T]) -> Iterator[T]:
    """It may have no end, so each value is to be checked as it comes."""
    try:
        return iter(values)
    except TypeError:
        raise refusal(name, "an iterable", values) from None


def is_text(value: object) -> bool:
    """Its type decides. A view of plain bytes is one too, unless it shows an array of numbers."""
    if isinstance(value, memoryview) and value.format == "B":
        return is_text(value.obj) or not isinstance(value.obj, Iterable)
    return isinstance(value, (str, bytes, bytearray, mmap))


def iterate_lines(name: str, lines: Iterable[T]) -> Iterator[T]:
    """Refuses a text, as the "1" in one would pass for line 49."""
    if not is_text(lines):
        return iterate(name, lines)
    remedy = "read it with read_lines()"
    if not isinstance(lines, str):
        remedy += f", or if each byte is a line, pass list(bytes({name}))"
    message = f"{name}: expected numbers, found a text ({type(lines).__name__}); {remedy}"
    raise WrongTypeError(message, c.PUZZLES_ERROR_BAD_INPUT)
