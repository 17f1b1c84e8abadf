"""Fails if puzzles.h has lost or changed anything in baseline.txt. Additions pass.

With --record, the additions are written to the baseline.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from bindings.generator.header import HEADER, Header, parse

BASELINE = Path(__file__).with_name("baseline.txt")


def layouts(text: str, header: Header) -> list[str]:
    """Sizes and offsets, as the C compiler finds them."""
    statements = []
    for name, fields in header.structs.items():
        statements.append(f'printf("struct {name}: size %zu\\n", sizeof({name}));')
        for field in fields:
            kind = field.type + (f"[{field.length}]" if field.length else "")
            words = f"field {name}.{field.name}: {kind} at %zu"
            statements.append(f'printf("{words}\\n", offsetof({name}, {field.name}));')
    source = "\n".join([text, "#include <stdio.h>", "int main(void) {", *statements, "}"])
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "layouts"
        subprocess.run(["cc", "-x", "c", "-", "-o", program], input=source, text=True, check=True)
        return subprocess.check_output([program], text=True).splitlines()


def facts(text: str) -> list[str]:
    """All that a compiled program relies on."""
    header = parse(text)
    lines = [f"constant {name}: {value}" for name, value in header.constants.items()]
    lines += [f"typedef {name}: {kind}" for name, kind in header.typedefs.items()]
    for function in header.functions:
        parameters = ", ".join(parameter.type for parameter in function.parameters)
        lines.append(f"function {function.name}: {function.result.type} ({parameters})")
    return sorted(it for it in lines + layouts(text, header) if "HEADER_VERSION" not in it)


def broken(text: str) -> list[str]:
    return sorted(set(BASELINE.read_text().splitlines()) - set(facts(text)))


def check_the_check(text: str) -> None:
    for old, new in [
        ("PUZZLES_GRID_BITS 2", "PUZZLES_GRID_BITS 3"),
        ("char message[168];", "char message[168]; uint64_t more;"),
        ("int32_t margin;", "uint32_t margin;"),
        ("typedef int32_t puzzles_status", "typedef int64_t puzzles_status"),
        ("puzzles_version(void)", "puzzles_version(uint32_t part)"),
        ("puzzles_dots_game_undo(", "puzzles_dots_game_back("),
    ]:
        if not broken(text.replace(old, new)):
            sys.exit(f"the baseline would let {new!r} through")


def main() -> None:
    text = HEADER.read_text()
    if lost := broken(text):
        sys.exit("\n".join(["puzzles.h no longer has:", *lost]))
    if sys.argv[1:] == ["--record"]:
        BASELINE.write_text("".join(f"{fact}\n" for fact in facts(text)))
    check_the_check(text)
    recorded = len(BASELINE.read_text().splitlines())
    print(f"ABI: {recorded} facts hold; {len(facts(text)) - recorded} more are not yet recorded")


if __name__ == "__main__":
    main()
