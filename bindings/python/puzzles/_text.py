"""Hands the library a text: a str as UTF-8, and any buffer as it lies."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeAlias

from ._calls import Error, refusal


class Buffer(Protocol):
    """Such as bytes, an mmap or an array."""

    def __buffer__(self, flags: int, /) -> memoryview: ...


Text: TypeAlias = str | bytes | bytearray | memoryview | Buffer


def view_of(value: object) -> memoryview | None:
    """None if it is no buffer. NumPy says that by a ValueError, for some kinds of element."""
    try:
        return memoryview(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return None


def encode(text: str) -> bytes:
    """A lone surrogate is passed on, for the library to refuse with its place."""
    return text.encode(errors="surrogatepass")


def positions(text: Text, offsets: Iterable[int]) -> Iterator[int]:
    """Turns rising byte offsets into indices of `text`."""
    if not isinstance(text, str) or text.isascii():
        yield from offsets
        return
    data, last, position = encode(text), 0, 0
    for offset in offsets:
        position += len(data[last:offset].decode(errors="surrogatepass"))
        last = offset
        yield position


@contextmanager
def borrowed(text: Text) -> Iterator[memoryview]:
    """The text's bytes. An error's index becomes one of `text`."""
    memory = view_of(encode(text) if isinstance(text, str) else text)
    if memory is None:
        raise refusal("text", "a str or a buffer", text)
    with memory:
        try:
            yield memory if memory.c_contiguous else memoryview(memory.tobytes())
        except Error as error:
            [error.index] = positions(text, [error.index])
            raise
