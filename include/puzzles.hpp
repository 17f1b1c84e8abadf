// puzzles.hpp: libpuzzles for C++11, with standard containers in and out.
//
// Every failure throws puzzles::Error and changes nothing. This layer allocates, so std::bad_alloc
// can be thrown as well. Where exceptions are turned off, see set_error_handler().
//
// The rules, limits and text forms are those of puzzles.h, which this header includes and which can
// be used beside it. From C++17, a std::string_view will do for any text.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef PUZZLES_HPP
#define PUZZLES_HPP

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#if __cplusplus >= 201703L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#include <string_view>
#define PUZZLES_DETAIL_STRING_VIEW
#endif

#include "puzzles.h"

namespace puzzles {

// what() is a message that stands alone. The rest is as in puzzles_error.
class Error : public std::runtime_error {
public:
    Error(puzzles_status status, const std::string &message, std::uint64_t index = 0,
          std::uint64_t line = 0, std::uint64_t column = 0)
        : std::runtime_error(message),
          status_(status),
          index_(index),
          line_(line),
          column_(column) {}

    puzzles_status status() const noexcept { return status_; }
    std::uint64_t index() const noexcept { return index_; }
    std::uint64_t line() const noexcept { return line_; }
    std::uint64_t column() const noexcept { return column_; }

private:
    puzzles_status status_;
    std::uint64_t index_, line_, column_;
};

using ErrorHandler = void (*)(const Error &);

// Not part of the interface.
namespace detail {

inline std::atomic<ErrorHandler> &error_handler() {
    static std::atomic<ErrorHandler> handler{nullptr};
    return handler;
}

// MSVC throws even without /EHsc, unless its library is told not to.
[[noreturn]] inline void raise_error(const Error &error) {
#if defined(__cpp_exceptions) || defined(__EXCEPTIONS) || defined(_CPPUNWIND) || \
    (defined(_MSC_VER) && !defined(__clang__) && _HAS_EXCEPTIONS)
    throw error;
#else
    if (ErrorHandler user_handler = error_handler()) user_handler(error);
    std::fprintf(stderr, "puzzles: %s\n", error.what());
    std::abort();
#endif
}

inline void require_ok(puzzles_status status, const puzzles_error &error) {
    if (status != PUZZLES_OK)
        raise_error(Error(status, error.message, error.index, error.line, error.column));
}

// Calls a C function, with an error as its last argument.
template <class Function, class... Arguments>
void call_with_error(Function function, Arguments... arguments) {
    puzzles_error error;
    require_ok(function(arguments..., &error), error);
}

// C would report a negative number as a huge one.
inline std::uint32_t natural(int value, const std::string &name,
                             puzzles_status status = PUZZLES_ERROR_BAD_ARGUMENT,
                             std::size_t index = 0) {
    if (value >= 0) return static_cast<std::uint32_t>(value);
    raise_error(Error(status, name + ": expected a positive number, found " + std::to_string(value),
                      index));
}

// As call_with_error(), for a function that is given `lines`. It words the error for a negative
// one. C checks lines before owners, so an owner is never to blame while a line is negative.
template <class Function, class... Arguments>
void call_with_lines(const std::vector<int> &lines, Function function, Arguments... arguments) {
    puzzles_error error;
    puzzles_status status = function(arguments..., &error);
    if (status == PUZZLES_ERROR_BAD_INPUT && error.index < lines.size()) {
        std::size_t index = static_cast<std::size_t>(error.index);
        natural(lines[index], "lines[" + std::to_string(index) + "]", status, index);
    }
    require_ok(status, error);
}

inline puzzles_rps_scores score_bytes(const char *text, std::size_t size) {
    puzzles_rps_scores scores;
    call_with_error(puzzles_rps_score, text, size, &scores);
    return scores;
}

#ifdef PUZZLES_DETAIL_STRING_VIEW
// Admits only what the overload for std::string cannot take, so that no call is ambiguous.
template <class Text>
using IfView = std::enable_if_t<std::is_convertible_v<const Text &, std::string_view> &&
                                !std::is_convertible_v<const Text &, const std::string &>>;
#endif

template <class Function, class Moves>
std::vector<std::string> draw(Function function, Moves moves, std::size_t count, int x, int y) {
    std::uint32_t width = natural(x, "width"), height = natural(y, "height"),
                  format = PUZZLES_GRID_TEXT;
    std::vector<char> grid(puzzles_sketch_grid_size(width, height, format));
    call_with_error(function, moves, count, width, height, format, grid.data(), grid.size(),
                    nullptr);
    std::vector<std::string> rows;
    for (std::size_t row = 0; row < height; row++)
        rows.emplace_back(&grid[row * (width + 1)], width);
    return rows;
}

} // namespace detail

// In code that is compiled without exceptions, a failure goes to this handler, which should end the
// program or the thread. With none, or if it returns, the message goes to stderr and the program
// aborts. Returns the handler that was set before.
inline ErrorHandler set_error_handler(ErrorHandler handler) noexcept {
    return detail::error_handler().exchange(handler);
}

// The toggling pen. Each call returns `y` rows of `x` characters, '0' or '1'.
class SketchGame {
public:
    // draw({"E7", "W2"}, 5, 1) is {"01001"}.
    std::vector<std::string> draw(const std::vector<std::string> &moves, int x, int y) const {
        // C would take a NUL for the end of a move, so the moves are passed only up to the first
        // that has one.
        std::vector<const char *> strings;
        for (const std::string &move : moves) {
            if (move.find('\0') != std::string::npos) break;
            strings.push_back(move.c_str());
        }
        std::size_t count = strings.size();
        std::vector<std::string> rows =
            detail::draw(puzzles_sketch_draw, strings.data(), count, x, y);
        if (count == moves.size()) return rows;
        std::string message =
            "moves[" + std::to_string(count) + "]: expected a move, found '\\x00'";
        detail::raise_error(Error(PUZZLES_ERROR_BAD_INPUT, message, count));
    }

    // The same, from a text such as "E7 W2".
    std::vector<std::string> draw_text(const std::string &text, int x, int y) const {
        return detail::draw(puzzles_sketch_draw_text, text.data(), text.size(), x, y);
    }

#ifdef PUZZLES_DETAIL_STRING_VIEW
    template <class Text, class = detail::IfView<Text>>
    std::vector<std::string> draw(const std::vector<Text> &moves, int x, int y) const {
        return draw(std::vector<std::string>(moves.begin(), moves.end()), x, y);
    }

    template <class Text, class = detail::IfView<Text>>
    std::vector<std::string> draw_text(const Text &text, int x, int y) const {
        std::string_view view = text;
        return detail::draw(puzzles_sketch_draw_text, view.data(), view.size(), x, y);
    }
#endif
};

// The `rounds` of a strategy guide, and its scores in `part1` and `part2`.
inline puzzles_rps_scores score_guide(const std::string &text) {
    return detail::score_bytes(text.data(), text.size());
}

#ifdef PUZZLES_DETAIL_STRING_VIEW
template <class Text, class = detail::IfView<Text>>
puzzles_rps_scores score_guide(const Text &text) {
    std::string_view view = text;
    return detail::score_bytes(view.data(), view.size());
}
#endif

// The dots-and-boxes puzzle. For the game with turns, see DotsGame.
class Game {
public:
    explicit Game(int board) : Game(board, board) {}
    Game(int width, int height)
        : width_(detail::natural(width, "width")), height_(detail::natural(height, "height")) {
        puzzles_dots_location unused; // every valid board has a line 1
        detail::call_with_error(puzzles_dots_line_locate, width_, height_, 1u, &unused);
    }

    // Completes every three-sided box, again and again: Game(2).play({1, 3, 4}) is {1, 3, 4, 6}.
    std::vector<int> play(const std::vector<int> &lines) const {
        std::vector<std::uint32_t> given(lines.begin(), lines.end());
        std::vector<std::uint32_t> drawn(puzzles_dots_line_count(width_, height_));
        std::size_t count = 0;
        detail::call_with_lines(lines, puzzles_dots_play, given.data(), given.size(), width_,
                                height_, drawn.data(), drawn.size(), &count);
        return std::vector<int>(drawn.data(), drawn.data() + count);
    }

    // A line's two dots, as players write them: Game(2).line_name(1) is "a3-b3".
    std::string line_name(int line) const {
        char name[16];
        detail::call_with_error(puzzles_dots_line_name, width_, height_,
                                detail::natural(line, "line", PUZZLES_ERROR_BAD_INPUT), name,
                                sizeof name, nullptr);
        return name;
    }

    // The lines in a text such as "[1, 3, 4]" or "a3-b3 b2-b3", which must be on this board.
    std::vector<int> read(const std::string &text) const {
        return read_bytes(text.data(), text.size());
    }

#ifdef PUZZLES_DETAIL_STRING_VIEW
    template <class Text, class = detail::IfView<Text>>
    std::vector<int> read(const Text &text) const {
        std::string_view view = text;
        return read_bytes(view.data(), view.size());
    }
#endif

private:
    std::vector<int> read_bytes(const char *text, std::size_t size) const {
        std::vector<std::uint32_t> lines(size / 2 + 1);
        std::size_t count = 0;
        detail::call_with_error(puzzles_dots_read, text, size, width_, height_, lines.data(),
                                lines.size(), &count);
        return std::vector<int>(lines.data(), lines.data() + count);
    }

    std::uint32_t width_, height_;
};

enum class Rules : std::uint32_t {
    standard = PUZZLES_DOTS_RULES_STANDARD,
    chain = PUZZLES_DOTS_RULES_CHAIN
};

enum class Level : std::uint32_t {
    best = PUZZLES_DOTS_LEVEL_BEST,
    careful = PUZZLES_DOTS_LEVEL_CAREFUL,
    random = PUZZLES_DOTS_LEVEL_RANDOM
};

// What a line does, and whether a move was a mistake. puzzles.h describes each.
enum class MoveKind : std::uint32_t {
    safe = PUZZLES_DOTS_MOVE_SAFE,
    capture = PUZZLES_DOTS_MOVE_CAPTURE,
    double_deal = PUZZLES_DOTS_MOVE_DOUBLE_DEAL,
    decline = PUZZLES_DOTS_MOVE_DECLINE,
    sacrifice = PUZZLES_DOTS_MOVE_SACRIFICE,
    loony = PUZZLES_DOTS_MOVE_LOONY
};

enum class Mistake : std::uint32_t {
    none = PUZZLES_DOTS_MISTAKE_NONE,
    guessed = PUZZLES_DOTS_MISTAKE_GUESSED,
    proven = PUZZLES_DOTS_MISTAKE_PROVEN
};

// As puzzles_dots_options, and how much memory the search may allocate.
struct SearchOptions {
    SearchOptions(Level at_level = Level::best,
                  std::uint64_t most_nodes = PUZZLES_DOTS_DEFAULT_NODES,
                  std::uint32_t with_seed = 0)
        : level(at_level), max_nodes(most_nodes), seed(with_seed) {}

    // The level of a skill from 1, a beginner, to PUZZLES_DOTS_MAX_SKILL, the best:
    // game.search(SearchOptions::skill(3)).
    static Level skill(int number) {
        if (number < 1 || number > PUZZLES_DOTS_MAX_SKILL)
            detail::raise_error(
                Error(PUZZLES_ERROR_BAD_ARGUMENT, "skill: expected 1 to " +
                                                      std::to_string(PUZZLES_DOTS_MAX_SKILL) +
                                                      ", found " + std::to_string(number)));
        return static_cast<Level>(PUZZLES_DOTS_LEVEL_SKILL + number);
    }

    Level level;
    std::uint64_t max_nodes;
    std::uint32_t seed;                 // give each game a new one, or it is played alike
    std::size_t max_memory = 64u << 20; // no more is taken than the search can use
};

// As puzzles_dots_choice.
struct Choice {
    int line;
    int margin;
    bool proven;
    std::uint64_t nodes;
};

// A game of dots and boxes. It is a value: a copy plays on by itself.
class DotsGame {
public:
    DotsGame(int width, int height, int players = 2, Rules rules = Rules::standard) {
        std::uint32_t x = detail::natural(width, "width"), y = detail::natural(height, "height");
        std::size_t size = puzzles_dots_game_size(x, y);
        block_.resize((size + 3) / 4);
        detail::call_with_error(puzzles_dots_game_init, c_game(), size, x, y,
                                detail::natural(players, "players"),
                                static_cast<std::uint32_t>(rules));
    }

    // The game in a text that to_text() gave, or that someone typed.
    static DotsGame from_text(const std::string &text) {
        return from_bytes(text.data(), text.size());
    }

#ifdef PUZZLES_DETAIL_STRING_VIEW
    template <class Text, class = detail::IfView<Text>>
    static DotsGame from_text(const Text &text) {
        std::string_view view = text;
        return from_bytes(view.data(), view.size());
    }
#endif

    // All of the game, in a format that every later release reads.
    std::string to_text() const {
        std::size_t size = 1;
        puzzles_dots_game_write(c_game(), nullptr, 0, &size, nullptr);
        std::string text(size, '\0');
        detail::call_with_error(puzzles_dots_game_write, c_game(), &text[0], size, &size);
        text.resize(size);
        return text;
    }

    // Starts from any position, on an empty board. `box_owners` is as owners() gives it, and may be
    // empty if no box is complete.
    void arrange(const std::vector<int> &lines, const std::vector<int> &box_owners = {},
                 int first_player = 0) {
        std::uint32_t first = detail::natural(first_player, "player");
        std::vector<std::uint8_t> bytes;
        for (int owner : box_owners) {
            if (owner < -1 || owner >= PUZZLES_DOTS_NO_OWNER)
                detail::raise_error(Error(PUZZLES_ERROR_BAD_INPUT,
                                          "owners[" + std::to_string(bytes.size()) +
                                              "]: expected a player or -1, found " +
                                              std::to_string(owner),
                                          bytes.size()));
            bytes.push_back(static_cast<std::uint8_t>(owner));
        }
        std::vector<std::uint32_t> given(lines.begin(), lines.end());
        detail::call_with_lines(lines, puzzles_dots_game_arrange, c_game(), given.data(),
                                given.size(), bytes.data(), bytes.size(), first);
    }

    // Draws lines before the first move.
    void preset(const std::vector<int> &lines) {
        std::vector<std::uint32_t> given(lines.begin(), lines.end());
        detail::call_with_lines(lines, puzzles_dots_game_preset, c_game(), given.data(),
                                given.size());
    }
    void move(int line) {
        detail::call_with_error(puzzles_dots_game_move, c_game(),
                                detail::natural(line, "line", PUZZLES_ERROR_BAD_INPUT));
    }
    void undo() { detail::call_with_error(puzzles_dots_game_undo, c_game()); }

    int width() const { return static_cast<int>(settings().width); }
    int height() const { return static_cast<int>(settings().height); }
    int players() const { return static_cast<int>(settings().players); }
    Rules rules() const { return static_cast<Rules>(settings().rules); }

    // Who is to move, from 0. Once the game is over, who moved last.
    int player() const { return static_cast<int>(standing().player); }
    bool is_over() const { return standing().lines_left == 0; }

    // Each player's boxes.
    std::vector<int> scores() const {
        puzzles_dots_standing now = standing();
        return std::vector<int>(now.scores, now.scores + players());
    }

    // Each box's owner, row by row, or -1.
    std::vector<int> owners() const {
        std::vector<std::uint8_t> bytes(settings().width * settings().height);
        detail::call_with_error(puzzles_dots_game_owners, c_game(), bytes.data(), bytes.size(),
                                nullptr);
        std::vector<int> all;
        for (int owner : bytes) all.push_back(owner == PUZZLES_DOTS_NO_OWNER ? -1 : owner);
        return all;
    }

    std::vector<int> drawn_lines() const { return list(PUZZLES_DOTS_LINES_DRAWN); }
    std::vector<int> free_lines() const { return list(PUZZLES_DOTS_LINES_FREE); }
    std::vector<int> preset_lines() const { return list(PUZZLES_DOTS_LINES_PRESET); }
    std::vector<int> moves() const { return list(PUZZLES_DOTS_LINES_MOVES); }

    // The lines that give no box a third side, and those that complete one.
    std::vector<int> safe_lines() const { return list(PUZZLES_DOTS_LINES_SAFE); }
    std::vector<int> captures() const { return list(PUZZLES_DOTS_LINES_CAPTURES); }

    // Who drew each of moves().
    std::vector<int> movers() const {
        std::vector<std::uint8_t> bytes(moves().size());
        detail::call_with_error(puzzles_dots_game_movers, c_game(), bytes.data(), bytes.size(),
                                nullptr);
        return std::vector<int>(bytes.begin(), bytes.end());
    }

    // Each box's sides and its chain or loop, row by row.
    std::vector<puzzles_dots_box> boxes() const {
        std::vector<puzzles_dots_box> all_boxes(settings().width * settings().height);
        detail::call_with_error(puzzles_dots_game_boxes, c_game(), all_boxes.data(),
                                all_boxes.size(), nullptr);
        return all_boxes;
    }

    // Picks a move for player(), without making it.
    Choice search(const SearchOptions &options = SearchOptions()) const {
        puzzles_dots_options plain = {options.max_nodes, static_cast<std::uint32_t>(options.level),
                                      options.seed};
        puzzles_dots_settings board = settings();
        std::size_t size = puzzles_dots_search_size_for(board.width, board.height, &plain);
        std::size_t least = puzzles_dots_search_size(board.width, board.height);
        if (size > options.max_memory) size = options.max_memory;
        if (size < least) size = least;
        std::unique_ptr<char[]> workspace(new char[size]);

        puzzles_dots_choice choice;
        detail::call_with_error(puzzles_dots_search, c_game(), &plain, workspace.get(), size,
                                &choice);
        return Choice{static_cast<int>(choice.line), choice.margin, choice.proven != 0,
                      choice.nodes};
    }

    // The game for the functions of puzzles.h. It lasts until this one is assigned to, moved from
    // or destroyed.
    puzzles_dots_game *c_game() { return reinterpret_cast<puzzles_dots_game *>(block_.data()); }
    const puzzles_dots_game *c_game() const {
        return reinterpret_cast<const puzzles_dots_game *>(block_.data());
    }

    // The same settings, starting position and moves.
    friend bool operator==(const DotsGame &a, const DotsGame &b) {
        return a.to_text() == b.to_text();
    }
    friend bool operator!=(const DotsGame &a, const DotsGame &b) { return !(a == b); }

private:
    static DotsGame from_bytes(const char *text, std::size_t text_len) {
        DotsGame game{1, 1};
        std::size_t size = 0;
        puzzles_dots_game_read(text, text_len, nullptr, 0, &size, nullptr);
        game.block_.resize((size + 3) / 4);
        detail::call_with_error(puzzles_dots_game_read, text, text_len, game.c_game(), size,
                                nullptr);
        return game;
    }

    puzzles_dots_settings settings() const {
        puzzles_dots_settings answer;
        detail::call_with_error(puzzles_dots_game_settings, c_game(), &answer);
        return answer;
    }

    puzzles_dots_standing standing() const {
        puzzles_dots_standing answer;
        detail::call_with_error(puzzles_dots_game_standing, c_game(), &answer);
        return answer;
    }

    std::vector<int> list(std::uint32_t listing) const {
        std::vector<std::uint32_t> lines(
            puzzles_dots_line_count(settings().width, settings().height));
        std::size_t count = 0;
        detail::call_with_error(puzzles_dots_game_lines, c_game(), listing, lines.data(),
                                lines.size(), &count);
        return std::vector<int>(lines.data(), lines.data() + count);
    }

    std::vector<std::uint32_t> block_;
};

// A search that remembers, as puzzles_dots_engine. It is a value too.
class DotsEngine {
public:
    // As puzzles_dots_rating and puzzles_dots_thought. Only rate() fills in the ratings.
    struct Rating {
        int line, margin, least, most;
    };
    struct Thought {
        int line, margin, least, most;
        bool finished;
        std::uint64_t nodes;
        std::vector<Rating> ratings;
    };

    // As puzzles_dots_verdict, with chances as in chances().
    struct Verdict {
        int turn;
        Mistake mistake;
        int line;
        MoveKind kind;
        double chance;
        int least, most, best;
        MoveKind best_kind;
        double best_chance;
        int best_least, best_most;
    };
    struct Review {
        std::vector<Verdict> verdicts;
        bool finished;
    };

    // Takes the memory that suits about so many nodes for one position, on any board. The same
    // seed answers the same moves in the same way, so each game needs a new one.
    explicit DotsEngine(std::uint64_t nodes = 1000000, std::uint32_t seed = 0)
        : block_(puzzles_dots_engine_size(PUZZLES_DOTS_SEARCH_MAX_SIDE,
                                          PUZZLES_DOTS_SEARCH_MAX_SIDE, nodes) /
                     8 +
                 1) {
        detail::call_with_error(puzzles_dots_engine_init, c_engine(), block_.size() * 8, seed);
    }

    // Thinks about the move of game.player(), from where it last stopped.
    Thought think(const DotsGame &game, std::uint64_t max_nodes = PUZZLES_DOTS_DEFAULT_NODES) {
        puzzles_dots_thought thought;
        detail::call_with_error(puzzles_dots_engine_think, c_engine(), game.c_game(), max_nodes,
                                &thought);
        return from_c_thought(thought);
    }

    // Thinks until the time is up or it has finished, and for one short slice at least.
    template <class Rep, class Period>
    Thought think_for(const DotsGame &game, std::chrono::duration<Rep, Period> time) {
        std::uint64_t nodes = 0;
        return for_a_time(time, [&] {
            Thought thought = think(game, 5000);
            nodes = thought.nodes += nodes;
            return thought;
        });
    }

    // As think(), and rates every free line.
    Thought rate(const DotsGame &game, std::uint64_t max_nodes = PUZZLES_DOTS_DEFAULT_NODES) {
        puzzles_dots_thought plain;
        std::vector<puzzles_dots_rating> c_ratings(game.free_lines().size());
        detail::call_with_error(puzzles_dots_engine_rate, c_engine(), game.c_game(), max_nodes,
                                &plain, c_ratings.data(), c_ratings.size(), nullptr);
        Thought thought = from_c_thought(plain);
        for (const puzzles_dots_rating &it : c_ratings)
            thought.ratings.push_back(
                Rating{static_cast<int>(it.line), it.margin, it.least, it.most});
        return thought;
    }

    // The mover's share of the point, from 0 to 1, for each rating of the last rate(). It is NaN
    // for a line that nothing has judged. There are none once the engine has turned to another
    // position. See puzzles_dots_engine_chances().
    std::vector<double> chances() const {
        const auto *engine = reinterpret_cast<const puzzles_dots_engine *>(block_.data());
        std::size_t count = 0;
        puzzles_dots_engine_chances(engine, nullptr, 0, &count, nullptr);
        std::vector<std::uint32_t> thousandths(count);
        detail::call_with_error(puzzles_dots_engine_chances, engine, thousandths.data(), count,
                                nullptr);
        std::vector<double> shares;
        for (std::uint32_t it : thousandths) shares.push_back(share_of(it));
        return shares;
    }

    // A verdict on each move of a game for two, from where it last stopped. See
    // puzzles_dots_engine_review().
    Review review(const DotsGame &game, std::uint64_t max_nodes = PUZZLES_DOTS_DEFAULT_NODES) {
        std::vector<puzzles_dots_verdict> c_verdicts(game.moves().size());
        std::uint32_t finished = 0;
        detail::call_with_error(puzzles_dots_engine_review, c_engine(), game.c_game(), max_nodes,
                                &finished, c_verdicts.data(), c_verdicts.size(), nullptr);
        Review found{{}, finished != 0};
        for (const puzzles_dots_verdict &it : c_verdicts)
            found.verdicts.push_back(from_c_verdict(it));
        return found;
    }

    // As think_for().
    template <class Rep, class Period>
    Review review_for(const DotsGame &game, std::chrono::duration<Rep, Period> time) {
        return for_a_time(time, [&] { return review(game, 5000); });
    }

    // The engine for the functions of puzzles.h, as DotsGame::c_game().
    puzzles_dots_engine *c_engine() {
        return reinterpret_cast<puzzles_dots_engine *>(block_.data());
    }

private:
    template <class Time, class Slice>
    static auto for_a_time(Time time, Slice slice) -> decltype(slice()) {
        const auto start = std::chrono::steady_clock::now();
        for (;;) {
            auto found = slice();
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
            if (found.finished || spent >= time) return found;
        }
    }

    static double share_of(std::uint32_t thousandths) {
        return thousandths == PUZZLES_DOTS_NOT_JUDGED ? std::numeric_limits<double>::quiet_NaN()
                                                      : thousandths / 1000.0;
    }

    static Verdict from_c_verdict(const puzzles_dots_verdict &it) {
        return Verdict{static_cast<int>(it.turn),
                       static_cast<Mistake>(it.mistake),
                       static_cast<int>(it.line),
                       static_cast<MoveKind>(it.kind),
                       share_of(it.chance),
                       it.least,
                       it.most,
                       static_cast<int>(it.best),
                       static_cast<MoveKind>(it.best_kind),
                       share_of(it.best_chance),
                       it.best_least,
                       it.best_most};
    }

    static Thought from_c_thought(const puzzles_dots_thought &it) {
        return Thought{static_cast<int>(it.line), it.margin, it.least, it.most,
                       it.finished != 0,          it.nodes,  {}};
    }

    std::vector<std::uint64_t> block_;
};

} // namespace puzzles

#undef PUZZLES_DETAIL_STRING_VIEW

#endif // PUZZLES_HPP
