# The dots-and-boxes board, its lines, and its puzzle.

# With fewer lines than this, giving up the interpreter's lock would take longer than the call.
cdef enum:
    MANY = 4096


cdef inline long quickly(value, long most) noexcept:
    """A plain int from 1 to `most`, or else 0. All other values take a slower way."""
    cdef int overflow = 0
    cdef long number = PyLong_AsLongAndOverflow(value, &overflow) if type(value) is int else 0
    return number if 1 <= number <= most else 0


cdef uint32_t side(name, value) except 0:
    return quickly(value, c.PUZZLES_DOTS_MAX_SIDE) or <uint32_t>integer(
        name, value, 1, c.PUZZLES_DOTS_MAX_SIDE)


cdef inline uint32_t one_line(value, uint32_t count) except 0:
    return quickly(value, count) or <uint32_t>integer(
        "line", value, 1, count, c.PUZZLES_ERROR_BAD_INPUT)


@cython.final
@cython.internal
cdef class Lines:
    """Numbers that are on a board."""

    cdef uint32_t* numbers
    cdef size_t count, capacity

    def __dealloc__(self):
        free(self.numbers)

    cdef int reserve(self, size_t capacity) except -1:
        cdef void* larger = realloc(self.numbers, capacity * sizeof(uint32_t))
        if not larger:
            raise MemoryError
        self.numbers, self.capacity = <uint32_t*>larger, capacity
        return 0


cdef Lines gather(lines, uint32_t line_count, size_t enough):
    """Stops at the first that is not on the board, or with `enough`, as there may be no end."""
    cdef Lines it = Lines.__new__(Lines)
    if type(lines) is not list:
        lines = iterate_lines("lines", lines)
    for value in lines:
        if it.count == it.capacity:
            it.reserve(2 * it.count + 64)
        it.numbers[it.count] = quickly(value, line_count) or <uint32_t>integer(
            f"lines[{it.count}]", value, 1, line_count, c.PUZZLES_ERROR_BAD_INPUT, it.count)
        it.count += 1
        if it.count == enough:
            break
        if it.count % MANY == 0:
            PyErr_CheckSignals()
    return it


def line_count(uint32_t width, uint32_t height, /):
    return c.puzzles_dots_line_count(width, height)


def line_at(uint32_t width, uint32_t height, uint32_t row, uint32_t column, uint32_t way, /):
    return c.puzzles_dots_line_at(width, height, row, column, way)


def locate(uint32_t width, uint32_t height, line, /):
    cdef uint32_t number = one_line(line, c.puzzles_dots_line_count(width, height))
    cdef c.puzzles_dots_location at
    cdef c.puzzles_error error
    check(c.puzzles_dots_line_locate(width, height, number, &at, &error), &error)
    return at.row, at.column, at.orientation


def line_name(uint32_t width, uint32_t height, line, /):
    cdef uint32_t number = one_line(line, c.puzzles_dots_line_count(width, height))
    cdef char[16] name
    cdef c.puzzles_error error
    check(c.puzzles_dots_line_name(width, height, number, name, sizeof(name), NULL, &error), &error)
    return name.decode("ascii")


def read_lines(text, uint32_t width, uint32_t height, /):
    cdef View given = View(text)
    cdef size_t count = given.buffer.len // 2 + 1
    cdef Memory lines = memory(count * sizeof(uint32_t))
    cdef c.puzzles_error error
    with nogil:
        status = c.puzzles_dots_read(
            <char*>given.buffer.buf, given.buffer.len, width, height, <uint32_t*>lines.start, count,
            &count, &error)
    check(status, &error)
    return list_of(<uint32_t*>lines.start, count)


def play(lines, width, height, /):
    """This checks the board too, as the call is so short that doing it in Python would show."""
    cdef uint32_t across = side("width", width)
    cdef uint32_t down = across if height is None else side("height", height)
    cdef size_t count = c.puzzles_dots_line_count(across, down)
    cdef Lines given = gather(lines, count, 0)
    cdef c.puzzles_error error
    # The result goes after the lines.
    if given.capacity < given.count + count:
        given.reserve(given.count + count)
    cdef uint32_t* result = given.numbers + given.count
    if given.capacity < MANY:
        status = c.puzzles_dots_play(
            given.numbers, given.count, across, down, result, count, &count, &error)
    else:
        with nogil:
            status = c.puzzles_dots_play(
                given.numbers, given.count, across, down, result, count, &count, &error)
    check(status, &error)
    return list_of(result, count)
