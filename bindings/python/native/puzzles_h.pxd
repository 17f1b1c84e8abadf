# Generated from puzzles.h, whose comments are its manual.

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t


cdef extern from "puzzles.h" nogil:
    ctypedef struct puzzles_dots_game
    ctypedef struct puzzles_dots_engine
    ctypedef int32_t puzzles_status

    enum:
        PUZZLES_HEADER_VERSION
        PUZZLES_OK
        PUZZLES_ERROR_NULL_POINTER
        PUZZLES_ERROR_BAD_ARGUMENT
        PUZZLES_ERROR_BUFFER_TOO_SMALL
        PUZZLES_ERROR_BAD_INPUT
        PUZZLES_ERROR_ILLEGAL_MOVE
        PUZZLES_SKETCH_MAX_SIDE
        PUZZLES_GRID_TEXT
        PUZZLES_GRID_BYTES
        PUZZLES_GRID_BITS
        PUZZLES_SKETCH_NORTH
        PUZZLES_SKETCH_EAST
        PUZZLES_SKETCH_SOUTH
        PUZZLES_SKETCH_WEST
        PUZZLES_RPS_ROCK
        PUZZLES_RPS_PAPER
        PUZZLES_RPS_SCISSORS
        PUZZLES_RPS_LOSE
        PUZZLES_RPS_DRAW
        PUZZLES_RPS_WIN
        PUZZLES_DOTS_MAX_SIDE
        PUZZLES_DOTS_HORIZONTAL
        PUZZLES_DOTS_VERTICAL
        PUZZLES_DOTS_MAX_PLAYERS
        PUZZLES_DOTS_RULES_STANDARD
        PUZZLES_DOTS_RULES_CHAIN
        PUZZLES_DOTS_LINES_DRAWN
        PUZZLES_DOTS_LINES_FREE
        PUZZLES_DOTS_LINES_PRESET
        PUZZLES_DOTS_LINES_MOVES
        PUZZLES_DOTS_LINES_SAFE
        PUZZLES_DOTS_LINES_CAPTURES
        PUZZLES_DOTS_NO_OWNER
        PUZZLES_DOTS_SEARCH_MAX_SIDE
        PUZZLES_DOTS_DEFAULT_NODES
        PUZZLES_DOTS_LEVEL_BEST
        PUZZLES_DOTS_LEVEL_CAREFUL
        PUZZLES_DOTS_LEVEL_RANDOM
        PUZZLES_DOTS_LEVEL_SKILL
        PUZZLES_DOTS_MAX_SKILL
        PUZZLES_DOTS_NOT_JUDGED
        PUZZLES_DOTS_MISTAKE_NONE
        PUZZLES_DOTS_MISTAKE_GUESSED
        PUZZLES_DOTS_MISTAKE_PROVEN
        PUZZLES_DOTS_MOVE_SAFE
        PUZZLES_DOTS_MOVE_CAPTURE
        PUZZLES_DOTS_MOVE_DOUBLE_DEAL
        PUZZLES_DOTS_MOVE_DECLINE
        PUZZLES_DOTS_MOVE_SACRIFICE
        PUZZLES_DOTS_MOVE_LOONY

    ctypedef struct puzzles_error:
        uint64_t index
        uint64_t line
        uint64_t column
        char message[168]

    ctypedef struct puzzles_sketch_move:
        uint64_t offset
        uint64_t length
        uint32_t direction
        uint32_t distance

    ctypedef struct puzzles_sketch_pen:
        uint32_t x
        uint32_t y

    ctypedef struct puzzles_rps_scores:
        uint64_t rounds
        uint64_t part1
        uint64_t part2

    ctypedef struct puzzles_rps_round:
        uint32_t shape
        uint32_t outcome
        uint32_t points

    ctypedef struct puzzles_dots_location:
        uint32_t row
        uint32_t column
        uint32_t orientation

    ctypedef struct puzzles_dots_standing:
        uint32_t player
        uint32_t lines_left
        uint32_t scores[8]

    ctypedef struct puzzles_dots_settings:
        uint32_t width
        uint32_t height
        uint32_t players
        uint32_t rules

    ctypedef struct puzzles_dots_box:
        uint32_t sides
        uint32_t chain
        uint32_t length
        uint32_t is_loop

    ctypedef struct puzzles_dots_options:
        uint64_t max_nodes
        uint32_t level
        uint32_t seed

    ctypedef struct puzzles_dots_choice:
        uint64_t nodes
        uint32_t line
        int32_t margin
        uint32_t proven
        uint32_t reserved

    ctypedef struct puzzles_dots_thought:
        uint64_t nodes
        uint32_t line
        int32_t margin
        int32_t least
        int32_t most
        uint32_t finished
        uint32_t reserved

    ctypedef struct puzzles_dots_rating:
        uint32_t line
        int32_t margin
        int32_t least
        int32_t most

    ctypedef struct puzzles_dots_verdict:
        uint32_t turn
        uint32_t mistake
        uint32_t line
        uint32_t kind
        uint32_t chance
        int32_t least
        int32_t most
        uint32_t best
        uint32_t best_kind
        uint32_t best_chance
        int32_t best_least
        int32_t best_most

    const char* puzzles_status_message(puzzles_status status)
    uint32_t puzzles_version()
    size_t puzzles_sketch_grid_size(uint32_t width, uint32_t height, uint32_t format)
    puzzles_status puzzles_sketch_draw(const char* const* moves, size_t move_count, uint32_t width,
        uint32_t height, uint32_t format, void* grid, size_t grid_cap, size_t* grid_len,
        puzzles_error* error)
    puzzles_status puzzles_sketch_draw_text(const char* text, size_t text_len, uint32_t width,
        uint32_t height, uint32_t format, void* grid, size_t grid_cap, size_t* grid_len,
        puzzles_error* error)
    puzzles_status puzzles_sketch_read(const char* text, size_t text_len,
        puzzles_sketch_move* moves, size_t moves_cap, size_t* moves_len, puzzles_error* error)
    puzzles_status puzzles_sketch_step(void* pixels, size_t pixels_cap, int32_t stride,
        uint32_t width, uint32_t height, uint32_t format, puzzles_sketch_pen* pen,
        uint32_t direction, uint32_t distance, puzzles_error* error)
    puzzles_status puzzles_rps_score(const char* text, size_t text_len, puzzles_rps_scores* scores,
        puzzles_error* error)
    puzzles_status puzzles_rps_play(char opponent, char response, uint32_t part,
        puzzles_rps_round* round, puzzles_error* error)
    size_t puzzles_dots_line_count(uint32_t width, uint32_t height)
    uint32_t puzzles_dots_line_at(uint32_t width, uint32_t height, uint32_t row, uint32_t column,
        uint32_t orientation)
    puzzles_status puzzles_dots_line_locate(uint32_t width, uint32_t height, uint32_t line,
        puzzles_dots_location* location, puzzles_error* error)
    puzzles_status puzzles_dots_line_name(uint32_t width, uint32_t height, uint32_t line,
        char* name, size_t name_cap, size_t* name_len, puzzles_error* error)
    puzzles_status puzzles_dots_read(const char* text, size_t text_len, uint32_t width,
        uint32_t height, uint32_t* lines, size_t lines_cap, size_t* lines_len, puzzles_error* error)
    puzzles_status puzzles_dots_play(const uint32_t* lines, size_t line_count, uint32_t width,
        uint32_t height, uint32_t* result, size_t result_cap, size_t* result_len,
        puzzles_error* error)
    size_t puzzles_dots_game_size(uint32_t width, uint32_t height)
    puzzles_status puzzles_dots_game_init(puzzles_dots_game* game, size_t game_cap, uint32_t width,
        uint32_t height, uint32_t players, uint32_t rules, puzzles_error* error)
    puzzles_status puzzles_dots_game_preset(puzzles_dots_game* game, const uint32_t* lines,
        size_t line_count, puzzles_error* error)
    puzzles_status puzzles_dots_game_arrange(puzzles_dots_game* game, const uint32_t* lines,
        size_t line_count, const uint8_t* owners, size_t owner_count, uint32_t player,
        puzzles_error* error)
    puzzles_status puzzles_dots_game_move(puzzles_dots_game* game, uint32_t line,
        puzzles_error* error)
    puzzles_status puzzles_dots_game_undo(puzzles_dots_game* game, puzzles_error* error)
    puzzles_status puzzles_dots_game_standing(const puzzles_dots_game* game,
        puzzles_dots_standing* standing, puzzles_error* error)
    puzzles_status puzzles_dots_game_settings(const puzzles_dots_game* game,
        puzzles_dots_settings* settings, puzzles_error* error)
    puzzles_status puzzles_dots_game_lines(const puzzles_dots_game* game, uint32_t listing,
        uint32_t* lines, size_t lines_cap, size_t* lines_len, puzzles_error* error)
    puzzles_status puzzles_dots_game_owners(const puzzles_dots_game* game, uint8_t* owners,
        size_t owners_cap, size_t* owners_len, puzzles_error* error)
    puzzles_status puzzles_dots_game_movers(const puzzles_dots_game* game, uint8_t* movers,
        size_t movers_cap, size_t* movers_len, puzzles_error* error)
    puzzles_status puzzles_dots_game_boxes(const puzzles_dots_game* game, puzzles_dots_box* boxes,
        size_t boxes_cap, size_t* boxes_len, puzzles_error* error)
    puzzles_status puzzles_dots_game_write(const puzzles_dots_game* game, char* text,
        size_t text_cap, size_t* text_len, puzzles_error* error)
    puzzles_status puzzles_dots_game_read(const char* text, size_t text_len,
        puzzles_dots_game* game, size_t game_cap, size_t* game_len, puzzles_error* error)
    size_t puzzles_dots_search_size(uint32_t width, uint32_t height)
    size_t puzzles_dots_search_size_for(uint32_t width, uint32_t height,
        const puzzles_dots_options* options)
    puzzles_status puzzles_dots_search(const puzzles_dots_game* game,
        const puzzles_dots_options* options, void* workspace, size_t workspace_cap,
        puzzles_dots_choice* choice, puzzles_error* error)
    size_t puzzles_dots_engine_size(uint32_t width, uint32_t height, uint64_t nodes)
    puzzles_status puzzles_dots_engine_init(puzzles_dots_engine* engine, size_t engine_cap,
        uint32_t seed, puzzles_error* error)
    puzzles_status puzzles_dots_engine_think(puzzles_dots_engine* engine,
        const puzzles_dots_game* game, uint64_t max_nodes, puzzles_dots_thought* thought,
        puzzles_error* error)
    puzzles_status puzzles_dots_engine_rate(puzzles_dots_engine* engine,
        const puzzles_dots_game* game, uint64_t max_nodes, puzzles_dots_thought* thought,
        puzzles_dots_rating* ratings, size_t ratings_cap, size_t* ratings_len, puzzles_error* error)
    puzzles_status puzzles_dots_engine_chances(const puzzles_dots_engine* engine, uint32_t* chances,
        size_t chances_cap, size_t* chances_len, puzzles_error* error)
    puzzles_status puzzles_dots_engine_review(puzzles_dots_engine* engine,
        const puzzles_dots_game* game, uint64_t max_nodes, uint32_t* finished,
        puzzles_dots_verdict* verdicts, size_t verdicts_cap, size_t* verdicts_len,
        puzzles_error* error)
