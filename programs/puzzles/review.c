#include <stdlib.h>

#include "command.h"
#include "json.h"

void run_review(arguments args) {
    double seconds = time_limit(args);
    puzzles_dots_game *game = load_game(file_among(args, 0), PUZZLES_DOTS_SEARCH_MAX_SIDE);
    review found = review_of(game, seconds);
    (args.options[JSON] ? print_review_as_json : print_review)(game, &found);
    free_review(&found);
    free(game);
}
