"""Declares the API for Free Pascal, in the dialect that it shares with Delphi."""

from collections.abc import Iterator

from .header import Header, Variable
from .lines import wrap

OPENING = """\
{ All of puzzles.h, for Free Pascal. Copy this file; the header's comments are its manual.

  Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0 }
unit puzzles;

{$IFDEF FPC}{$MODE DELPHI}{$PACKRECORDS C}{$ENDIF}

interface

const
  PuzzlesLibrary = {$IFDEF MSWINDOWS}'puzzles.dll'{$ELSE}'puzzles'{$ENDIF};
"""

TYPE_SECTION = """
type
  size_t = {$IFDEF FPC}SizeUInt{$ELSE}{$IFDEF WIN64}UInt64{$ELSE}Cardinal{$ENDIF}{$ENDIF};
  Psize_t = ^size_t;
  puzzles_status = Integer;
  Ppuzzles_dots_game = Pointer;
  Ppuzzles_dots_engine = Pointer;"""

CLOSING = """
implementation

{$IFDEF UNIX}{$LINKLIB c}{$ENDIF}

end."""

TYPES = {
    "char": "AnsiChar",
    "uint8_t": "Byte",
    "int32_t": "Integer",
    "uint32_t": "Cardinal",
    "uint64_t": "UInt64",
}


def kind(variable: Variable) -> str:
    if variable.base == "void":
        return "Pointer"
    name = "P" * variable.stars + TYPES.get(variable.base, variable.base)
    return f"array[0..{variable.length - 1}] of {name}" if variable.length else name


def declaration(variable: Variable) -> str:
    # Every function already has a variable named Result.
    return f"{variable.name}{'_' if variable.name == 'result' else ''}: {kind(variable)}"


def declare(header: Header) -> Iterator[str]:
    yield OPENING
    yield from (f"  {name} = {value};" for name, value in header.constants.items())
    yield TYPE_SECTION
    for name, fields in header.structs.items():
        yield f"\n  P{name} = ^{name};\n  {name} = record"
        yield from (f"    {declaration(field)};" for field in fields)
        yield "  end;"
    for function in header.functions:
        parameters = [declaration(it) for it in function.parameters]
        yield "\n" + wrap(
            f"function {function.name}(", parameters, ";", f"): {kind(function.result)};"
        )
        yield "    cdecl; external PuzzlesLibrary;"
    yield CLOSING
