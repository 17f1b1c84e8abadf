# The opponent. Each game here is a copy that no other thread has.

def search(Game game not None, uint64_t max_nodes, uint32_t level, uint32_t seed, size_t most, /):
    """The workspace has up to `most` bytes."""
    cdef c.puzzles_dots_options options = c.puzzles_dots_options(max_nodes, level, seed)
    cdef size_t size = min(most, c.puzzles_dots_search_size_for(game.width, game.height, &options))
    cdef Memory workspace = memory(size)
    cdef c.puzzles_dots_choice it
    cdef c.puzzles_error error
    with nogil:
        status = c.puzzles_dots_search(game.block, &options, workspace.start, size, &it, &error)
    check(status, &error)
    return it.line, it.margin, it.proven != 0, it.nodes


@cython.final
cdef class Engine:
    """An engine's block. Its owner lets one thread at a time use it."""

    cdef c.puzzles_dots_engine* block
    cdef size_t size

    def __dealloc__(self):
        free(self.block)

    def copy(self, /):
        cdef Engine twin = blank_engine(self.size)
        with nogil:
            memcpy(twin.block, self.block, self.size)
        return twin

    def restart(self, uint32_t seed, /):
        cdef c.puzzles_error error
        with nogil:
            status = c.puzzles_dots_engine_init(self.block, self.size, seed, &error)
        check(status, &error)

    def think(self, Game game not None, uint64_t max_nodes, bint rates, /):
        cdef size_t count = game.standing().lines_left if rates else 0
        cdef Memory array = memory(count * sizeof(c.puzzles_dots_rating))
        cdef c.puzzles_dots_rating* ratings = <c.puzzles_dots_rating*>array.start
        cdef c.puzzles_dots_thought it
        cdef c.puzzles_error error
        with nogil:
            if rates:
                status = c.puzzles_dots_engine_rate(
                    self.block, game.block, max_nodes, &it, ratings, count, NULL, &error)
            else:
                status = c.puzzles_dots_engine_think(self.block, game.block, max_nodes, &it, &error)
        check(status, &error)
        rated = [(one.line, one.margin, one.least, one.most) for one in ratings[:count]]
        return (it.line, it.margin, it.least, it.most), it.finished != 0, it.nodes, rated

    def review(self, Game game not None, uint64_t max_nodes, /):
        cdef size_t count = 0
        cdef uint32_t finished
        cdef c.puzzles_error error
        c.puzzles_dots_game_movers(game.block, NULL, 0, &count, NULL)
        cdef Memory array = memory(count * sizeof(c.puzzles_dots_verdict))
        cdef c.puzzles_dots_verdict* verdicts = <c.puzzles_dots_verdict*>array.start
        with nogil:
            status = c.puzzles_dots_engine_review(
                self.block, game.block, max_nodes, &finished, verdicts, count, NULL, &error)
        check(status, &error)
        return [verdicts[at] for at in range(count)], finished != 0

    def chances(self, /):
        cdef size_t count = 0
        cdef c.puzzles_error error
        c.puzzles_dots_engine_chances(self.block, NULL, 0, &count, NULL)
        cdef Memory array = memory(count * sizeof(uint32_t))
        cdef uint32_t* chances = <uint32_t*>array.start
        check(c.puzzles_dots_engine_chances(self.block, chances, count, NULL, &error), &error)
        return list_of(chances, count)


cdef Engine blank_engine(size_t size):
    cdef Engine engine = Engine.__new__(Engine)
    engine.block, engine.size = <c.puzzles_dots_engine*>allocate(size), size
    return engine


def new_engine(uint64_t nodes, uint32_t seed, /):
    cdef uint32_t most = c.PUZZLES_DOTS_SEARCH_MAX_SIDE
    cdef Engine engine = blank_engine(c.puzzles_dots_engine_size(most, most, nodes))
    engine.restart(seed)
    return engine
