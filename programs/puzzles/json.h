/* Prints one JSON object on one line. Scripts rely on its keys, which docs/commands.md lists. */
#ifndef JSON_H
#define JSON_H

#include "../common/review.h"
#include "../common/think.h"

void print_analysis_as_json(const puzzles_dots_game *game, const thinker *it);
void print_review_as_json(const puzzles_dots_game *game, const review *found);

#endif
