# A game's block.

@cython.final
cdef class Game:
    """Each use of the block is one critical section, so threads may share a game."""

    cdef c.puzzles_dots_game* block
    cdef size_t size, line_count
    cdef readonly uint32_t width, height, players, rules
    # For searches that are given none. It is 0 until the first of them, and in a copy.
    cdef public uint32_t seed

    def __dealloc__(self):
        free(self.block)

    def copy(self, /):
        cdef Game twin = blank_game(self.size)
        with cython.critical_section(self):
            memcpy(twin.block, self.block, self.size)
        return twin.settle()

    def arrange(self, lines, bytes owners, uint32_t player, /):
        # One line more than the board has is sure to be refused.
        cdef Lines given = gather(lines, self.line_count, self.line_count + 1)
        cdef const uint8_t* start = owners
        cdef size_t count = len(owners)
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_arrange(
                self.block, given.numbers, given.count, start, count, player, &error)
        check(status, &error)

    def preset(self, lines, /):
        cdef Lines given = gather(lines, self.line_count, self.line_count + 1)
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_preset(self.block, given.numbers, given.count, &error)
        check(status, &error)

    def move(self, line, /):
        cdef uint32_t number = one_line(line, self.line_count)
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_move(self.block, number, &error)
        check(status, &error)

    def undo(self, /):
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_undo(self.block, &error)
        check(status, &error)

    @property
    def player(self):
        return self.standing().player

    @property
    def lines_left(self):
        return self.standing().lines_left

    @property
    def scores(self):
        cdef c.puzzles_dots_standing now = self.standing()
        return list_of(now.scores, self.players)

    def lines(self, listing, /):
        cdef uint32_t code = listing
        cdef size_t count = self.line_count
        cdef Memory lines = memory(count * sizeof(uint32_t))
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_lines(
                self.block, code, <uint32_t*>lines.start, count, &count, &error)
        check(status, &error)
        return list_of(<uint32_t*>lines.start, count)

    def owners(self, /):
        cdef size_t count = self.width * self.height
        cdef Memory owners = memory(count)
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_owners(
                self.block, <uint8_t*>owners.start, count, NULL, &error)
        check(status, &error)
        return (<char*>owners.start)[:count]

    def movers(self, /):
        cdef size_t count = self.line_count
        cdef Memory movers = memory(count)
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_movers(
                self.block, <uint8_t*>movers.start, count, &count, &error)
        check(status, &error)
        return (<char*>movers.start)[:count]

    def boxes(self, /):
        cdef size_t count = self.width * self.height
        cdef Memory array = memory(count * sizeof(c.puzzles_dots_box))
        cdef c.puzzles_dots_box* boxes = <c.puzzles_dots_box*>array.start
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_boxes(self.block, boxes, count, NULL, &error)
        check(status, &error)
        return [(it.sides, it.chain, it.length, it.is_loop != 0) for it in boxes[:count]]

    def planes(self, /):
        """A byte for each horizontal line, then for each vertical one, and then for each box."""
        cdef size_t count = self.line_count, boxes = self.width * self.height
        cdef size_t stride = 2 * self.width + 1, vertical = boxes + self.width, row, column
        cdef Memory array = memory(count * sizeof(uint32_t)), planes = memory(count + boxes)
        cdef uint32_t* drawn = <uint32_t*>array.start
        cdef uint8_t* cells = <uint8_t*>planes.start
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_owners(self.block, cells + count, boxes, NULL, &error)
            status = status or c.puzzles_dots_game_lines(
                self.block, c.PUZZLES_DOTS_LINES_DRAWN, drawn, count, &count, &error)
        check(status, &error)
        memset(cells, 0, self.line_count)
        for number in drawn[:count]:
            row, column = (number - 1) // stride, (number - 1) % stride
            if column < self.width:
                cells[row * self.width + column] = 1
            else:
                cells[vertical + row * (self.width + 1) + column - self.width] = 1
        return bytearray((<char*>cells)[:self.line_count + boxes])

    def to_text(self, /):
        cdef Game game = self.copy()
        cdef size_t size = 0
        cdef c.puzzles_error error
        with nogil:
            c.puzzles_dots_game_write(game.block, NULL, 0, &size, NULL)
        cdef Memory text = memory(size)
        with nogil:
            status = c.puzzles_dots_game_write(game.block, <char*>text.start, size, &size, &error)
        check(status, &error)
        return (<char*>text.start)[:size].decode("ascii")

    cdef c.puzzles_dots_standing standing(self) except *:
        cdef c.puzzles_dots_standing now
        cdef c.puzzles_error error
        with cython.critical_section(self):
            status = c.puzzles_dots_game_standing(self.block, &now, &error)
        check(status, &error)
        return now

    cdef Game settle(self):
        """Notes what never changes, once the block holds a game."""
        cdef c.puzzles_dots_settings it
        cdef c.puzzles_error error
        check(c.puzzles_dots_game_settings(self.block, &it, &error), &error)
        self.width, self.height = it.width, it.height
        self.players, self.rules = it.players, it.rules
        self.line_count = c.puzzles_dots_line_count(it.width, it.height)
        return self


cdef Game blank_game(size_t size):
    cdef Game game = Game.__new__(Game)
    game.block, game.size = <c.puzzles_dots_game*>allocate(size), size
    return game


def new_game(uint32_t width, uint32_t height, uint32_t players, uint32_t rules, /):
    cdef Game game = blank_game(c.puzzles_dots_game_size(width, height))
    cdef c.puzzles_error error
    check(c.puzzles_dots_game_init(
        game.block, game.size, width, height, players, rules, &error), &error)
    return game.settle()


def read_game(text, /):
    cdef View given = View(text)
    cdef char* start = <char*>given.buffer.buf
    cdef size_t size = 0
    cdef c.puzzles_error error
    with nogil:
        c.puzzles_dots_game_read(start, given.buffer.len, NULL, 0, &size, NULL)
    cdef Game game = blank_game(size)
    with nogil:
        status = c.puzzles_dots_game_read(start, given.buffer.len, game.block, size, NULL, &error)
    check(status, &error)
    return game.settle()
