"""Lays out generated code."""

WIDTH = 100


def wrap(opening: str, items: list[str], separator: str, closing: str) -> str:
    """Joins `items`, and breaks between them where a line would grow too long."""
    indent = " " * (len(opening) - len(opening.lstrip()) + 4)
    pieces = [item + separator for item in items[:-1]] + ["".join(items[-1:]) + closing]
    lines = [opening + pieces[0]]
    for piece in pieces[1:]:
        if len(lines[-1]) + 1 + len(piece) <= WIDTH:
            lines[-1] += " " + piece
        else:
            lines.append(indent + piece)
    return "\n".join(lines)
