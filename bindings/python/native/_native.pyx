# cython: language_level=3, freethreading_compatible=True, auto_pickle=False
# cython: binding=False, always_allow_keywords=False, embedsignature=True
# cython: embedsignature.format=clinic, autotestdict=False
"""The calls of puzzles.h. The package's other modules give them their public shape.

Sizes and options have been checked by then. Lines are checked here, as a game or a list has many.
A call that can be long runs without the interpreter's lock, on memory that only it writes.
"""

cimport cython
cimport puzzles_h as c
from cpython.buffer cimport Py_buffer, PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New
from cpython.long cimport PyLong_AsLongAndOverflow
from cpython.ref cimport PyObject
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memset

# PyInstaller cannot see what a compiled module imports, so all of that comes through this one.
from ._calls import Error, integer, iterate_lines

include "calls.pxi"
include "sketch.pxi"
include "rps.pxi"
include "dots.pxi"
include "game.pxi"
include "search.pxi"
