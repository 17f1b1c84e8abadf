# Rock paper scissors.

def score(text, /):
    cdef View guide = View(text)
    cdef c.puzzles_rps_scores scores
    cdef c.puzzles_error error
    with nogil:
        status = c.puzzles_rps_score(<char*>guide.buffer.buf, guide.buffer.len, &scores, &error)
    check(status, &error)
    return scores.rounds, scores.part1, scores.part2


def play_round(char opponent, char response, uint32_t part, /):
    cdef c.puzzles_rps_round it
    cdef c.puzzles_error error
    check(c.puzzles_rps_play(opponent, response, part, &it, &error), &error)
    return it.shape, it.outcome, it.points
