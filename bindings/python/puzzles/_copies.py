"""Keeps what a subclass or a caller has added to an object, when that is copied or pickled."""

import copyreg
from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def attributes_of(it: object, *left_out: str) -> dict[str, Any]:
    """Those in its dictionary, and in any slots."""
    slots = copyreg._slotnames(type(it))  # type: ignore[attr-defined]
    found = vars(it) | {name: getattr(it, name) for name in slots if hasattr(it, name)}
    return {name: value for name, value in found.items() if name not in left_out}


def restore(it: object, attributes: Mapping[str, Any]) -> None:
    for name, value in attributes.items():
        object.__setattr__(it, name, value)


def restore_all_or_none(it: object, attributes: Mapping[str, Any]) -> None:
    """A subclass may refuse any one of them."""
    before = attributes_of(it)
    try:
        restore(it, attributes)
    except BaseException:
        for name in attributes_of(it, *before):
            object.__delattr__(it, name)
        restore(it, before)
        raise


def twin_of(it: T) -> T:
    """A shallow copy, which the caller then gives its own block."""
    twin = object.__new__(type(it))
    restore(twin, attributes_of(it))
    return twin
