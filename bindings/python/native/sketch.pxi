# The pen. A grid is the library's text format.

def draw_text(text, uint32_t width, uint32_t height, /):
    cdef View moves = View(text)
    cdef size_t size = c.puzzles_sketch_grid_size(width, height, c.PUZZLES_GRID_TEXT)
    cdef Memory grid = memory(size)
    cdef c.puzzles_error error
    with nogil:
        status = c.puzzles_sketch_draw_text(
            <char*>moves.buffer.buf, moves.buffer.len, width, height, c.PUZZLES_GRID_TEXT,
            <char*>grid.start, size, &size, &error)
    check(status, &error)
    return (<char*>grid.start)[:size].decode("ascii")


def draw(tuple moves, uint32_t width, uint32_t height, /):
    cdef size_t count = len(moves)
    cdef size_t size = c.puzzles_sketch_grid_size(width, height, c.PUZZLES_GRID_TEXT)
    cdef Memory grid = memory(size), array = memory(count * sizeof(char*))
    cdef const char** strings = <const char**>array.start
    cdef c.puzzles_error error
    for at in range(count):
        move = <bytes?>moves[at]
        strings[at] = move
    with nogil:
        status = c.puzzles_sketch_draw(
            strings, count, width, height, c.PUZZLES_GRID_TEXT, <char*>grid.start, size, &size,
            &error)
    check(status, &error)
    return (<char*>grid.start)[:size].decode("ascii")


def read_moves(text, /):
    cdef View given = View(text)
    cdef char* start = <char*>given.buffer.buf
    cdef size_t count = 0
    cdef c.puzzles_error error
    with nogil:
        c.puzzles_sketch_read(start, given.buffer.len, NULL, 0, &count, NULL)
    cdef Memory array = memory(count * sizeof(c.puzzles_sketch_move))
    cdef c.puzzles_sketch_move* moves = <c.puzzles_sketch_move*>array.start
    with nogil:
        status = c.puzzles_sketch_read(start, given.buffer.len, moves, count, &count, &error)
    check(status, &error)
    return [(it.direction, it.distance, it.offset, it.offset + it.length) for it in moves[:count]]


def step(bytearray grid, sides, place, uint32_t direction, uint32_t distance, /):
    cdef View cells = View(grid)
    cdef c.puzzles_sketch_pen pen
    cdef c.puzzles_error error
    pen.x, pen.y = place
    check(c.puzzles_sketch_step(
        cells.buffer.buf, cells.buffer.len, 0, sides[0], sides[1], c.PUZZLES_GRID_TEXT, &pen,
        direction, distance, &error), &error)
    return pen.x, pen.y
