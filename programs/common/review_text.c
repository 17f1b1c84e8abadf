/* A review in words. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "review.h"
#include "system.h"

/* What a line does, and what it is called, by its PUZZLES_DOTS_MOVE_ constant. */
static const struct {
    const char *deed, *title;
} KINDS[] = {
    {" is safe, but", "The safe line "},          {" takes a box, and", "The capture "},
    {" double-deals, and", "The double-deal "},   {" declines a box, and", "Declining with "},
    {" gives boxes away, and", "The sacrifice "}, {" allows a double-deal, and", "The loony move "},
};

/* A review proves who wins, and not by how much. */
static phrase outcome_of(rating it) {
    if (it.least > 0) return (phrase){"wins"};
    if (it.most < 0) return (phrase){"loses"};
    if (is_proven(it)) return (phrase){"draws"};
    if (it.chance != NOT_JUDGED) return in_words(it);
    return it.least == 0 ? (phrase){"draws or wins"} : (phrase){"draws or loses"};
}

/* That a line is safe is no reason, if the other is too. */
static void print_reason(const puzzles_dots_game *game, const review *found,
                         const puzzles_dots_verdict *it) {
    int are_safe = it->kind == PUZZLES_DOTS_MOVE_SAFE && it->best_kind == it->kind;
    printf("Turn %" PRIu32 ", move %u: %s%s %s.", it->turn, number_of(found, it),
           bare_name_of(game, it->line).text, are_safe ? "" : KINDS[it->kind].deed,
           outcome_of(played_line(it)).text);
    printf(is_move_proven(it) ? " %s%s %s.\n" : "\n    %s%s %s.\n",
           are_safe ? "" : KINDS[it->best_kind].title, bare_name_of(game, it->best).text,
           outcome_of(best_line(it)).text);
}

static void print_board_at(const puzzles_dots_game *game, const review *found,
                           const puzzles_dots_verdict *it) {
    puzzles_dots_game *before = position_after(game, number_of(found, it) - 1);
    label *labels = allocate(line_count_of(game) + 1, sizeof *labels);
    labels[it->line] = (label){"played"};
    labels[it->best] = (label){"better"};
    printf("\nBefore move %u:\n\n", number_of(found, it));
    print_game(before, labels);
    free(labels), free(before);
}

static label chance_of(rating it) {
    if (!is_proven(it)) return label_of(it);
    return it.chance == WIN    ? (label){"win"}
           : it.chance == LOSS ? (label){"loss"}
                               : (label){"draw"};
}

static void print_table(const puzzles_dots_game *game, const review *found) {
    puts("\nThe moves that cost most:\n");
    puts("Turn  Move  By  Played line    Its chance  Best line      Its chance");
    for (const puzzles_dots_verdict *const *each = found->mistakes; *each; each++) {
        const puzzles_dots_verdict *it = *each;
        printf("%4" PRIu32 "  %4u  %-2c  %-18s %6s  %-18s %6s  %s\n", it->turn,
               number_of(found, it), name_of(found->movers[it - found->verdicts]),
               name_of_line(game, it->line).text, chance_of(played_line(it)).text,
               name_of_line(game, it->best).text, chance_of(best_line(it)).text,
               it->mistake == PUZZLES_DOTS_MISTAKE_PROVEN ? "proven" : "a guess");
    }
}

/* Those that the table has no room for. */
static void print_other_mistakes(const review *found) {
    int count = 0;
    for (const puzzles_dots_verdict *it = found->verdicts; it < found->verdicts + found->count;
         it++) {
        int is_listed = it->mistake == PUZZLES_DOTS_MISTAKE_NONE;
        for (size_t i = 0; found->mistakes[i]; i++) is_listed |= found->mistakes[i] == it;
        if (is_listed) continue;
        printf("%s%u%s", count++ ? ", " : "Other mistakes, by move: ", number_of(found, it),
               it->mistake == PUZZLES_DOTS_MISTAKE_GUESSED ? " (a guess)" : "");
    }
    if (count > 0) puts(".");
}

static void print_mistakes(const puzzles_dots_game *game, const review *found) {
    print_table(game, found);
    putchar('\n');
    for (size_t i = 0; found->mistakes[i]; i++) print_reason(game, found, found->mistakes[i]);
    print_other_mistakes(found);
    print_board_at(game, found, found->mistakes[0]);
}

static void print_findings(const puzzles_dots_game *game, const review *found) {
    size_t proven = found->unproven;
    if (found->unjudged > 0)
        printf("The game can be judged from move %lu on.\n", (unsigned long)found->unjudged + 1);
    if (proven < found->count)
        printf("Every result from turn %" PRIu32
               ", move %lu on is proven.\n"
               "With best play from there, %c %s.\n",
               found->verdicts[proven].turn, (unsigned long)proven + 1,
               name_of(found->movers[proven]),
               outcome_of(best_line(&found->verdicts[proven])).text);
    if (found->mistakes[0])
        print_mistakes(game, found);
    else if (proven == found->unjudged)
        puts("None of those moves changed the result.");
    else
        puts("No move is known to be a mistake, but not all are proven.");
}

void print_review(const puzzles_dots_game *game, const review *found) {
    if (found->count == 0)
        puts("The game has no moves to review.");
    else if (found->unjudged == found->count)
        puts("Nothing is known yet: the game stops before its moves can be judged.");
    else
        print_findings(game, found);
    if (found->wants_time) puts("\nThe time ran out. With more time, more is likely to be known.");
}
