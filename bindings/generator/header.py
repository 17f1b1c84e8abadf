"""Reads the declarations of puzzles.h, which cbindgen writes in one regular form."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADER = ROOT / "include" / "puzzles.h"


@dataclass(frozen=True)
class Variable:
    """A field or a parameter. Its type has no space before a star, as in `const char*`."""

    type: str
    name: str
    length: int | None = None

    @property
    def base(self) -> str:
        return self.type.replace("const", "").replace("*", "").strip()

    @property
    def stars(self) -> int:
        return self.type.count("*")

    @property
    def is_const(self) -> bool:
        return self.type.startswith("const")


@dataclass(frozen=True)
class Function:
    result: Variable
    parameters: list[Variable]

    @property
    def name(self) -> str:
        return self.result.name


@dataclass(frozen=True)
class Header:
    constants: dict[str, int]
    typedefs: dict[str, str]
    structs: dict[str, list[Variable]]
    functions: list[Function]


def variable(declaration: str) -> Variable:
    match = re.fullmatch(r"(.*?)(\w+)(?:\[(\d+)\])?", declaration.strip())
    if not match:
        raise ValueError(f"cannot read the declaration {declaration!r}")
    kind, name, length = match.groups()
    return Variable(kind.strip().replace(" *", "*"), name, int(length) if length else None)


def parse(text: str) -> Header:
    sections = text[text.index("/* == ") :].replace("PUZZLES_CALL ", "")
    code = re.sub(r"/\*.*?\*/", "", sections, flags=re.DOTALL)
    constants = re.findall(r"^#define (\w+) (.+)$", code, re.MULTILINE)
    typedefs = re.findall(r"^typedef ([\w ]+) (\w+);$", code, re.MULTILINE)
    structs = re.findall(r"typedef struct (\w+) \{(.*?)\}", code, re.DOTALL)
    functions = re.findall(r"^(\w[\w *]*)\((.*?)\);", code, re.MULTILINE | re.DOTALL)
    return Header(
        {name: int(value) for name, value in constants},
        {name: kind for kind, name in typedefs},
        {name: [variable(field) for field in body.split(";")[:-1]] for name, body in structs},
        [
            Function(variable(head), [variable(it) for it in rest.split(",") if it != "void"])
            for head, rest in functions
        ],
    )
