"""Declares the API for Cython."""

from collections.abc import Iterator

from .header import Header, Variable
from .lines import wrap

OPENING = """\
# Generated from puzzles.h, whose comments are its manual.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t


cdef extern from "puzzles.h" nogil:
    ctypedef struct puzzles_dots_game
    ctypedef struct puzzles_dots_engine"""


def declaration(variable: Variable) -> str:
    length = f"[{variable.length}]" if variable.length else ""
    return f"{variable.type.replace('*const', '* const')} {variable.name}{length}"


def declare(header: Header) -> Iterator[str]:
    yield OPENING
    yield from (f"    ctypedef {kind} {name}" for name, kind in plain_typedefs(header))
    yield "\n    enum:"
    yield from (f"        {name}" for name in header.constants)
    for name, fields in header.structs.items():
        yield f"\n    ctypedef struct {name}:"
        yield from (f"        {declaration(field)}" for field in fields)
    yield ""
    for function in header.functions:
        parameters = [declaration(it) for it in function.parameters]
        yield wrap(f"    {declaration(function.result)}(", parameters, ",", ")")


def plain_typedefs(header: Header) -> list[tuple[str, str]]:
    return [(name, kind) for name, kind in header.typedefs.items() if "struct" not in kind]
