/* A move costs the chance of the best line less that of the played one, both rated in the position
 * before it. The review goes over the game in passes, each with more nodes than the last.
 *
 * A pass runs from the end backwards, as what is proven of a position is proven of the move that
 * led to it. So the winner's moves need no search. Most nodes go to the last move that is still
 * open, which is the cheapest to prove, and to those that look costly. */
#include "review.h"

#include <stdlib.h>

#include "system.h"
#include "think.h"

/* Each move first gets a glance of so many nodes, and each pass has GROWTH times more to give. */
enum { GLANCE = 4000, GROWTH = 3 };

/* A glance goes on for up to so many nodes, until the move is judged. */
enum { LONGEST_GLANCE = 100000 };

/* So many glances are taken however short the time, which is one for each line of 6x6. */
enum { SURE_GLANCES = 84 };

/* A move that seems to cost nothing gets the nodes of one that costs so much. */
enum { LEAST_SUSPICION = 30 };

/* A mistake costs at least a hundredth of the point, and a fifth of what the worst one costs. */
enum { LEAST_COST = WIN / 100, WORST_TO_LEAST = 5 };

rating best_of(const reviewed_move *move) {
    rating played = move->played, other = move->other;
    return other.chance != NOT_JUDGED && other.chance > played.chance ? other : played;
}

static int greater(int one, int other) { return one > other ? one : other; }

rating position_of(const reviewed_move *move) {
    rating it = best_of(move);
    it.least = greater(move->played.least, move->other.least);
    it.most = greater(move->played.most, move->most_of_others);
    return it;
}

int is_cost_proven(const reviewed_move *move) {
    return move->nodes > 0 && is_proven(move->played) && is_proven(position_of(move));
}

static int is_judged(const reviewed_move *move) {
    int has_chances = move->played.chance != NOT_JUDGED && move->other.chance != NOT_JUDGED;
    return is_cost_proven(move) || (move->nodes > 0 && has_chances);
}

/* A guess is compared only with a guess. Otherwise the loser's last move that is still open would
 * always look costly, though its rivals, which look as good as it did, mostly lose as well. */
static int cost_of(const reviewed_move *move) {
    int after = move->played.chance;
    if (!is_cost_proven(move) && move->guess != NOT_JUDGED) after = greater(after, move->guess);
    return greater(0, best_of(move).chance - after);
}

static int is_open(const reviewed_move *move) {
    return !move->is_finished && !is_cost_proven(move);
}

/* A review in progress. */
typedef struct {
    review found;
    puzzles_dots_game *game; /* a copy, which is undone move by move */
    thinker thinker;
} reviewer;

/* What is proven of the position after a move is proven of that move. And a line that keeps the
 * turn is as good as the best way to go on. */
static void learn_from_the_next(const review *found, reviewed_move *move) {
    if (move->number == found->count || move->nodes == 0) return;
    const reviewed_move *next = &found->moves[move->number];
    rating after = position_of(next);
    if (next->player == move->player) {
        move->played.chance = greater(move->played.chance, after.chance);
        move->played = within(move->played, after.least, after.most);
    } else {
        move->played = within(move->played, -after.most, -after.least);
    }
}

static void take_ratings(reviewed_move *move, const thinker *it) {
    move->other = it->ratings[it->count > 1 && it->ratings[0].line == move->played.line];
    move->most_of_others = move->other.most;
    for (size_t i = 0; i < it->count; i++) {
        if (it->ratings[i].line == move->played.line)
            move->played = it->ratings[i];
        else
            move->most_of_others = greater(move->most_of_others, it->ratings[i].most);
    }
    move->guess = move->played.chance;
    move->is_finished = it->is_finished;
}

static void show_review_progress(reviewer *r) {
    size_t proven = 0;
    for (size_t i = 0; i < r->found.count; i++) proven += is_cost_proven(&r->found.moves[i]) != 0;
    show_progress(&r->thinker, proven, r->found.count, "moves");
}

static int wants_more(const reviewer *r, const reviewed_move *move, double nodes) {
    if (!is_open(move)) return 0;
    if (!is_judged(move) && move->nodes < LONGEST_GLANCE) return 1;
    return move->nodes < nodes && seconds_left(&r->thinker) > 0;
}

/* The engine starts afresh, so what was known stays if the time runs out before it gets as far. */
static void think_about(reviewer *r, reviewed_move *move, double nodes) {
    thinker *it = &r->thinker;
    reviewed_move anew = *move;
    double slice = nodes < SLICE ? nodes : SLICE;
    make_room(it, r->game, nodes < most_room(it) ? nodes : most_room(it));
    anew.nodes = 0;
    do {
        rate(it, r->game, slice);
        anew.nodes += slice;
        take_ratings(&anew, it);
        learn_from_the_next(&r->found, &anew);
        show_review_progress(r);
    } while (wants_more(r, &anew, nodes));
    if (!is_open(&anew) || anew.nodes > move->nodes) *move = anew;
}

/* Goes back until a move cannot be judged. Returns whether any move is still open. */
static int make_a_pass(reviewer *r, double most_nodes) {
    review *found = &r->found;
    int is_any_open = 0;
    for (found->unjudged = found->count; found->unjudged > 0; found->unjudged--) {
        reviewed_move *move = &found->moves[found->unjudged - 1];
        puzzles_dots_game_undo(r->game, NULL);
        learn_from_the_next(found, move);
        double nodes = most_nodes;
        if (is_any_open && is_judged(move)) nodes *= (LEAST_SUSPICION + cost_of(move) / 2.0) / WIN;
        if (move->nodes == 0 || nodes < GLANCE) nodes = GLANCE;
        int is_sure = move->nodes == 0 && found->count - move->number < SURE_GLANCES;
        if (is_open(move) && nodes >= 2 * move->nodes && (is_sure || seconds_left(&r->thinker) > 0))
            think_about(r, move, nodes);
        is_any_open |= is_open(move);
        if (!is_judged(move)) break;
    }
    return is_any_open;
}

/* Of moves that cost the same, the later one decided the game. */
static void find_mistakes(review *found) {
    const reviewed_move **list = found->mistakes;
    for (size_t i = found->unjudged; i < found->count; i++) {
        const reviewed_move *move = &found->moves[i];
        size_t at = MOST_MISTAKES;
        for (; at > 0 && (!list[at - 1] || cost_of(list[at - 1]) <= cost_of(move)); at--)
            list[at] = list[at - 1];
        list[at] = move;
    }
    size_t count = 0;
    while (count < MOST_MISTAKES && list[count] && cost_of(list[count]) >= LEAST_COST &&
           cost_of(list[count]) * WORST_TO_LEAST >= cost_of(list[0]))
        count++;
    list[count] = NULL;
}

static review moves_of(const puzzles_dots_game *game) {
    review found = {.count = move_count_of(game)};
    uint32_t *lines = allocate(found.count, sizeof *lines);
    uint8_t *movers = allocate(found.count, 1);
    puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_MOVES, lines, found.count, NULL, NULL);
    puzzles_dots_game_movers(game, movers, found.count, NULL, NULL);
    found.moves = allocate(found.count, sizeof *found.moves);
    for (unsigned i = 0; i < found.count; i++)
        found.moves[i] =
            (reviewed_move){.number = i + 1, .player = movers[i], .played.line = lines[i]};
    free(movers), free(lines);
    return found;
}

review review_of(const puzzles_dots_game *game, double seconds) {
    reviewer r = {moves_of(game), NULL, start_thinking(game, seconds)};
    double nodes = GLANCE;
    do {
        r.game = position_after(game, r.found.count);
        r.found.is_finished = !make_a_pass(&r, nodes);
        free(r.game);
        nodes *= GROWTH;
    } while (!r.found.is_finished && seconds_left(&r.thinker) > 0);
    hide_progress(&r.thinker);
    free_thinker(&r.thinker);
    find_mistakes(&r.found);
    return r.found;
}
