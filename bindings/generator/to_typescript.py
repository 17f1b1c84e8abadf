"""Gives TypeScript the constants, and the structs as they lie in WebAssembly's memory."""

from collections.abc import Iterator

from .header import Header

SIZES = {"char": 1, "int32_t": 4, "uint32_t": 4, "uint64_t": 8}


def camel_case(name: str) -> str:
    first, *others = name.removeprefix("puzzles_").split("_")
    return first + "".join(word.title() for word in others)


def declare(header: Header) -> Iterator[str]:
    yield "/** Generated from puzzles.h: its constants and structs, without their prefix. */\n"
    for name, value in header.constants.items():
        yield f"export const {name.removeprefix('PUZZLES_')} = {value};"
    for name, fields in header.structs.items():
        yield f"\nexport const {camel_case(name)} = {{\n  fields: {{"
        # No struct of the header has padding.
        offset = 0
        for field in fields:
            length = f", length: {field.length}" if field.length else ""
            kind = field.base.removesuffix("_t")
            yield f'    {camel_case(field.name)}: {{ offset: {offset}, type: "{kind}"{length} }},'
            offset += SIZES[field.base] * (field.length or 1)
        yield f"  }},\n  size: {offset},\n}} as const;"
