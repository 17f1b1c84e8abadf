# Failures, memory and lists.

cdef extern from "Python.h":
    int PyList_SetItem(object, Py_ssize_t, PyObject* stolen) except -1
    PyObject* new_int "PyLong_FromLong"(long) except NULL


cdef inline int check(c.puzzles_status status, c.puzzles_error* error) except -1:
    return 0 if status == c.PUZZLES_OK else fail(status, error)


cdef int fail(c.puzzles_status status, c.puzzles_error* error) except -1:
    raise Error(error.message.decode(), status, error.index, error.line, error.column)


cdef void* allocate(size_t size) except NULL:
    cdef void* memory = malloc(size or 1)
    if not memory:
        raise MemoryError
    return memory


@cython.final
@cython.internal
cdef class Memory:
    """Uninitialised bytes, which last as long as this does."""

    cdef void* start

    def __dealloc__(self):
        free(self.start)


cdef Memory memory(size_t size):
    cdef Memory it = Memory.__new__(Memory)
    it.start = allocate(size)
    return it


@cython.final
@cython.internal
cdef class View:
    """The bytes of a buffer, which cannot move or be resized as long as this lasts."""

    cdef Py_buffer buffer

    def __cinit__(self, source):
        PyObject_GetBuffer(source, &self.buffer, PyBUF_SIMPLE)

    def __dealloc__(self):
        PyBuffer_Release(&self.buffer)


cdef list list_of(const uint32_t* numbers, size_t count):
    cdef list result = PyList_New(count)
    for at in range(count):
        PyList_SetItem(result, at, new_int(numbers[at]))
    return result
