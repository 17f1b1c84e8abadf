"""Hands the library a text: a str as UTF-8, and any buffer as it lies."""

import ctypes
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from mmap import mmap
from typing import Any, Protocol, TypeAlias

from ._calls import Error, refusal


class Buffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


Text: TypeAlias = "str | bytes | bytearray | memoryview | mmap | array[Any] | Buffer"


class _View(ctypes.Structure):
    """Py_buffer. Only through this does ctypes reach a read-only buffer without a copy."""

    _fields_ = (
        ("buf", ctypes.c_void_p),
        ("obj", ctypes.c_void_p),
        ("len", ctypes.c_ssize_t),
        ("rest", ctypes.c_void_p * 9),
    )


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
def borrowed(text: Text) -> Iterator[tuple[ctypes.c_char_p, int]]:
    """The text's address and length. An error's index becomes one of `text`."""
    try:
        memory = memoryview(encode(text) if isinstance(text, str) else text)
    except TypeError:
        raise refusal("text", "a str or a buffer", text) from None
    with memory:
        view = _View()
        source = ctypes.py_object(memory if memory.c_contiguous else memory.tobytes())
        ctypes.pythonapi.PyObject_GetBuffer(source, ctypes.byref(view), 0)
        try:
            yield ctypes.c_char_p(view.buf), view.len
        except Error as error:
            [error.index] = positions(text, [error.index])
            raise
        finally:
            ctypes.pythonapi.PyBuffer_Release(ctypes.byref(view))
