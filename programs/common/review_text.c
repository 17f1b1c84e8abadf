/* A review in words. */
#include <stdio.h>
#include <stdlib.h>

#include "review.h"
#include "system.h"

static void print_board_at(const puzzles_dots_game *game, const reviewed_move *move) {
    puzzles_dots_game *before = position_after(game, move->number - 1);
    label *labels = allocate(line_count_of(game) + 1, sizeof *labels);
    rating best = best_of(move);
    char player = name_of(move->player);
    labels[move->played.line] = (label){"played"};
    labels[best.line] = (label){"better"};
    printf("\nBefore move %u:\n\n", move->number);
    print_game(before, labels);
    printf("With %s, %c %s.\n", name_of_line(game, move->played.line).text, player,
           in_words(move->played).text);
    printf("With %s, %c %s.\n", name_of_line(game, best.line).text, player, in_words(best).text);
    free(labels), free(before);
}

static label chance_of(rating it) {
    if (!is_proven(it)) return label_of(it);
    return it.chance == WIN    ? (label){"win"}
           : it.chance == LOSS ? (label){"loss"}
                               : (label){"draw"};
}

static void print_mistakes(const puzzles_dots_game *game, const review *found) {
    puts("\nThe moves that cost most, with the player's chance before and after:\n");
    puts("Move  By  Played           Before  After  Better");
    for (const reviewed_move *const *each = found->mistakes; *each; each++) {
        const reviewed_move *move = *each;
        printf("%4u  %-2c  %-15s  %6s  %5s  %-15s  %s\n", move->number, name_of(move->player),
               name_of_line(game, move->played.line).text, chance_of(best_of(move)).text,
               chance_of(move->played).text, name_of_line(game, best_of(move).line).text,
               is_cost_proven(move) ? "proven" : "a guess");
    }
    print_board_at(game, found->mistakes[0]);
}

/* Returns the first move from which on all are proven, or NULL. */
static const reviewed_move *first_proven(const review *found) {
    size_t at = found->count;
    while (at > 0 && is_cost_proven(&found->moves[at - 1])) at--;
    return at < found->count ? &found->moves[at] : NULL;
}

static void print_findings(const puzzles_dots_game *game, const review *found) {
    const reviewed_move *first = &found->moves[found->unjudged], *proven = first_proven(found);
    if (first->number > 1) printf("The game can be judged from move %u on.\n", first->number);
    if (proven)
        printf("Every result from move %u on is proven.\nWith best play from there, %c %s.\n",
               proven->number, name_of(proven->player), in_words(position_of(proven)).text);
    if (found->mistakes[0])
        print_mistakes(game, found);
    else if (proven == first)
        puts("None of those moves changed the result.");
    else
        puts("No move seems to have cost anything, but that is a guess.");
}

void print_review(const puzzles_dots_game *game, const review *found) {
    if (found->count == 0)
        puts("The game has no moves to review.");
    else if (found->unjudged == found->count)
        puts("Nothing is known yet: the game stops before its moves can be judged.");
    else
        print_findings(game, found);
    if (!found->is_finished) puts("\nThe time ran out. With more time, more may be known.");
}
