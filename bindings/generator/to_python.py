"""Declares the API for Python's ctypes."""

from collections.abc import Iterator

from .header import Header, Variable
from .lines import wrap

OPENING = '''\
"""All of puzzles.h, for ctypes. Copy this file; the header's comments are its manual.

Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0
"""

import ctypes
import os
import sys
from ctypes import (
    POINTER,
    c_char,
    c_char_p,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
'''

LOADING = '''

# In the package, this is the compiled module, which has the library in it.
_bundled: str | None = None


def _open() -> ctypes.CDLL:
    # An installed library has its version in its name, and cargo's has none.
    systems = {"win32": ["puzzles.dll"], "darwin": ["libpuzzles.1.dylib", "libpuzzles.dylib"]}
    names = systems.get(sys.platform, ["libpuzzles.so.1", "libpuzzles.so"])
    beside = [os.path.join(os.path.dirname(os.path.abspath(__file__)), name) for name in names]
    failures = []
    for name in list(filter(os.path.exists, beside)) or names:
        try:
            return ctypes.CDLL(name)
        except OSError as failure:
            failures.append(str(failure))
    raise OSError("; ".join(failures))


def load(path: str | None = None) -> ctypes.CDLL:
    """Loads and declares the library: at `path`, else the package's own, else one beside this
    file, else the system's."""
    path = path or _bundled
    library = ctypes.CDLL(path) if path else _open()

    def declare(name: str, result: type, *parameters: type) -> None:
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters

    # fmt: off'''

POINTERS = {
    "char": "c_char_p",
    "void": "c_void_p",
    "puzzles_dots_game": "c_void_p",
    "puzzles_dots_engine": "c_void_p",
}


def ctype(variable: Variable, header: Header) -> str:
    base, stars = variable.base, variable.stars
    if stars and base in POINTERS:
        kind, stars = POINTERS[base], stars - 1
    elif base in header.structs:
        kind = base
    else:
        base = header.typedefs.get(base, base)
        kind = "c_" + (base if base == "size_t" else base.removesuffix("_t"))
    kind = "POINTER(" * stars + kind + ")" * stars
    return f"{kind} * {variable.length}" if variable.length else kind


def annotation(field: Variable, header: Header) -> str:
    if not field.length:
        return "int"
    return "bytes" if field.base == "char" else f'"ctypes.Array[{ctype(field, header).split()[0]}]"'


def declare(header: Header) -> Iterator[str]:
    yield OPENING
    names = [f'"{name}"' for name in sorted([*header.constants, *header.structs, "load"])]
    yield from ("# fmt: off", wrap("__all__ = [", names, ",", "]"), "# fmt: on\n")
    yield from (f"{name} = {value}" for name, value in header.constants.items())
    for name, fields in header.structs.items():
        yield f"\n\nclass {name}(ctypes.Structure):"
        yield from (f"    {field.name}: {annotation(field, header)}" for field in fields)
        yield "    _fields_ = ("
        yield from (f'        ("{field.name}", {ctype(field, header)}),' for field in fields)
        yield "    )"
    yield LOADING
    for function in header.functions:
        kinds = [ctype(it, header) for it in [function.result, *function.parameters]]
        yield wrap("    declare(", [f'"{function.name}"', *kinds], ",", ")")
    yield "    # fmt: on\n    return library"
