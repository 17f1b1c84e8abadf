"""Declares the API for C#'s P/Invoke."""

from collections.abc import Iterator

from .header import Function, Header, Variable
from .lines import wrap

OPENING = """\
// All of puzzles.h, for P/Invoke. Copy this file; the header's comments are its manual.
//
// A text is a byte[] of UTF-8. A game is a uint[] of puzzles_dots_game_size() / 4 elements, rounded
// up, and an engine is a ulong[]. With no pointers in them, the collector may move them.
//
// Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0

using System;
using System.Runtime.InteropServices;

public static class Puzzles
{
    const string Library = "puzzles";
"""

TYPES = {
    "char": "byte",
    "void": "byte",
    "uint8_t": "byte",
    "int32_t": "int",
    "uint32_t": "uint",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
    "puzzles_status": "int",
    "puzzles_dots_game": "uint",
    "puzzles_dots_engine": "ulong",
}


def field(variable: Variable) -> str:
    kind = TYPES[variable.base]
    if not variable.length:
        return f"public {kind} {variable.name};"
    how, kind = ("ByValTStr", "string") if variable.base == "char" else ("ByValArray", f"{kind}[]")
    layout = f"[MarshalAs(UnmanagedType.{how}, SizeConst = {variable.length})]"
    return f"{layout} public {kind} {variable.name};"


def parameter(variable: Variable, function: Function) -> str:
    kind, name = TYPES.get(variable.base, variable.base), variable.name
    has_capacity = any(it.name == f"{name}_cap" for it in function.parameters)
    if variable.stars == 0:
        return f"{kind} {name}"
    if variable.stars == 2:
        return f"string[] {name}"
    if variable.is_const:
        return f"{kind}[] {name}" if variable.base in TYPES else f"[In] ref {kind} {name}"
    if has_capacity or name in ("game", "engine"):
        return f"[In, Out] {kind}[] {name}"
    # The pen is read as well, and the error is not always written.
    return f"{'ref' if name in ('pen', 'error') else 'out'} {kind} {name}"


def declare(header: Header) -> Iterator[str]:
    yield OPENING
    for name, value in header.constants.items():
        is_status = name == "PUZZLES_OK" or name.startswith("PUZZLES_ERROR_")
        yield f"    public const {'int' if is_status else 'uint'} {name} = {value};"
    for name, fields in header.structs.items():
        yield "\n    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]"
        yield f"    public struct {name}\n    {{"
        yield from (f"        {field(it)}" for it in fields)
        yield "    }"
    for function in header.functions:
        result = "IntPtr" if function.result.stars else TYPES[function.result.base]
        parameters = [parameter(it, function) for it in function.parameters]
        yield "\n    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
        yield wrap(f"    public static extern {result} {function.name}(", parameters, ",", ");")
    yield "}"
