"""Fails if a file that declares the API in another language is not what puzzles.h gives.

With --refresh, the files are written anew.
"""

import sys

from . import to_csharp, to_cython, to_pascal, to_python, to_typescript
from .header import HEADER, ROOT, parse

FILES = {
    "python/puzzles/puzzles.py": to_python.declare,
    "python/native/puzzles_h.pxd": to_cython.declare,
    "js/src/header.ts": to_typescript.declare,
    "csharp/Puzzles.cs": to_csharp.declare,
    "pascal/puzzles.pas": to_pascal.declare,
}


def main() -> None:
    header = parse(HEADER.read_text())
    for name, declare in FILES.items():
        path, text = ROOT / "bindings" / name, "\n".join(declare(header)) + "\n"
        if sys.argv[1:] == ["--refresh"]:
            path.write_text(text)
        if path.read_text() != text:
            sys.exit(f"{name} is stale; run: python3 -m bindings.generator --refresh")
    print(f"bindings: {len(FILES)} files are current, for {len(header.functions)} functions")


if __name__ == "__main__":
    main()
