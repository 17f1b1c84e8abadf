// Tests puzzles.hpp. It uses every public name, so it also holds that interface still.
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <puzzles.hpp>

using namespace puzzles;
using Lines = std::vector<int>;
using Rows = std::vector<std::string>;

std::uint64_t rounds_in(const std::string &guide);

static int checks = 0;

static void check(bool holds, int line) {
    checks++;
    if (holds) return;
    std::cerr << __FILE__ << ':' << line << ": failed\n";
    std::exit(1);
}
#define CHECK(...) check((__VA_ARGS__), __LINE__)

// What a call throws, as "status index line column message".
template <class Call>
static std::string thrown(Call call) {
    try {
        call();
    } catch (const Error &error) {
        return std::to_string(error.status()) + ' ' + std::to_string(error.index()) + ' ' +
               std::to_string(error.line()) + ' ' + std::to_string(error.column()) + ' ' +
               error.what();
    }
    return "nothing";
}
#define THROWS(call, expected) check(thrown([&] { call; }) == expected, __LINE__)

static void test_sketch() {
    SketchGame game;
    CHECK(game.draw({"E7", "W2"}, 5, 1) == Rows{"01001"});
    CHECK(game.draw({}, 2, 2) == Rows{"00", "00"});
    CHECK(game.draw_text("E2 S1", 3, 2) == Rows{"011", "001"});
    THROWS(game.draw({"E1", "Q"}, 5, 1), "4 1 0 0 moves[1]: expected N, E, S or W, found 'Q'");
    THROWS(game.draw({"E1", std::string("E1\0x", 4)}, 5, 1),
           "4 1 0 0 moves[1]: expected a move, found '\\x00'");
    THROWS(game.draw({}, -5, 1), "2 0 0 0 width: expected a positive number, found -5");
    THROWS(game.draw_text("", 5, 40000), "2 0 0 0 height: expected 1 to 32768, found 40000");
}

static void test_rps() {
    puzzles_rps_scores scores = score_guide("A Y\nB X\nC Z");
    CHECK(scores.part1 == 15 && scores.part2 == 12 && rounds_in("") == 0);
    THROWS(score_guide("A Y\nB Q"), "4 6 2 3 line 2, column 3: expected X, Y or Z, found 'Q'");
}

// No form of argument that C++11 takes may be ambiguous once there are views.
static void test_texts() {
    struct Label {
        operator std::string() const { return "A Y"; }
    };
    const std::string guide = "A Y";
    char letters[] = "A Y";
    for (puzzles_rps_scores scores :
         {score_guide(guide), score_guide(letters), score_guide(guide.c_str()),
          score_guide(Label()), score_guide({letters, 3}), score_guide({'A', 'Y'}),
          score_guide({letters, letters + 3})})
        CHECK(scores.part1 == 8);
    CHECK(score_guide({}).rounds == 0 && SketchGame().draw_text({}, 1, 1) == Rows{"0"});
#if __cplusplus >= 201703L
    std::string_view text = "A Y E1 S2";
    CHECK(score_guide(text.substr(0, 3)).part1 == 8 && score_guide(std::string_view()).rounds == 0);
    CHECK(DotsGame::from_text(std::string_view("dots 2x34", 8)) == DotsGame(2, 3));
    CHECK(Game(2).read(text.substr(5, 1)) == Lines{1});
    CHECK(SketchGame().draw_text(text.substr(4, 2), 2, 2) == Rows{"01", "00"});
    CHECK(SketchGame().draw(std::vector{text.substr(4, 2), text.substr(7)}, 2, 2) ==
          Rows{"01", "01"});
#endif
}

static void test_puzzle() {
    CHECK(Game(2).play({1, 3, 4}) == Lines{1, 3, 4, 6});
    CHECK(Game(3, 2).play({1, 4, 5}) == Lines{1, 4, 5, 8} && Game(26).play({}).empty());
    CHECK(Game(2).read("[4, 1, 1]") == Lines{4, 1, 1} && Game(2).read("").empty());
    THROWS(Game(2).read("1 13"), "4 2 1 3 line 1, column 3: 13 is not on a 2x2 board (1 to 12)");
    THROWS(Game(0), "2 0 0 0 width: expected 1 to 4096, found 0");
    THROWS(Game(2).play({11, 13, -1}), "4 1 0 0 lines[1]: 13 is not on a 2x2 board (1 to 12)");
    THROWS(Game(2).play({11, -1}), "4 1 0 0 lines[1]: expected a positive number, found -1");
}

static void test_names() {
    CHECK(Game(2).line_name(4) == "b2-b3" && Game(3, 1).line_name(3) == "c2-d2");
    CHECK(Game(4096).line_name(4096) == "fan4097-fao4097");
    THROWS(Game(2).line_name(13), "4 0 0 0 13 is not on a 2x2 board (1 to 12)");
    THROWS(Game(2).line_name(-1), "4 0 0 0 line: expected a positive number, found -1");
}

static void test_game() {
    DotsGame game(2, 1, 3, Rules::chain);
    CHECK(game.width() == 2 && game.height() == 1 && game.players() == 3 &&
          game.rules() == Rules::chain);
    game.preset({3, 1});
    const DotsGame start = game;
    for (int line : {6, 4}) game.move(line);
    CHECK(game.player() == 2 && !game.is_over() && game != start);
    CHECK(game.scores() == Lines{0, 1, 0} && game.owners() == Lines{1, -1});
    CHECK(game.preset_lines() == Lines{1, 3} && game.moves() == Lines{6, 4});
    CHECK(game.drawn_lines() == Lines{1, 3, 4, 6} && game.free_lines() == Lines{2, 5, 7});
    CHECK(game.movers() == Lines{0, 1} && game.safe_lines() == Lines{2, 5, 7});
    CHECK(start.boxes()[0].length == 1 && game.boxes()[0].sides == 4 && game.captures().empty());
    THROWS(game.move(4), "5 0 0 0 b1-b2 (number 4) is already drawn");
    THROWS(game.move(-4), "4 0 0 0 line: expected a positive number, found -4");
    game.undo();
    CHECK(puzzles_dots_game_undo(game.c_game(), nullptr) == PUZZLES_OK && game == start);
    THROWS(game.undo(), "5 0 0 0 there is no move to undo");
    THROWS(DotsGame(2, 2, 9), "2 0 0 0 players: expected 2 to 8, found 9");
    THROWS(DotsGame(2, 5000), "2 0 0 0 height: expected 1 to 4096, found 5000");
}

static void test_arranging() {
    DotsGame game(2, 1), other = game;
    THROWS(game.arrange({1, 3, 4, 6}),
           "4 0 0 0 owners[0]: the box is complete, so it needs an owner");
    THROWS(game.arrange({}, {-1, 0}),
           "4 1 0 0 owners[1]: the box is not complete, so it has no owner");
    THROWS(game.arrange({}, {-1, 256}), "4 1 0 0 owners[1]: expected a player or -1, found 256");
    THROWS(game.arrange({1, -3}), "4 1 0 0 lines[1]: expected a positive number, found -3");
    THROWS(game.arrange({1, 2, -3}, {0, -1}),
           "4 2 0 0 lines[2]: expected a positive number, found -3");
    THROWS(game.preset({1, -3}), "4 1 0 0 lines[1]: expected a positive number, found -3");
    game.arrange({1, 3, 4, 6}, {1, -1}, 1);
    other.arrange({1, 3, 4, 6}, {0, -1}, 1);
    CHECK(game != other && game.scores() == Lines{0, 1} && game.player() == 1);
    CHECK(game.to_text() ==
          "dots 2x1 players 2 rules standard\npresets 1 3 4 6\nowners B\nfirst B\n");
    CHECK(DotsGame::from_text(game.to_text()) == game && game.search().margin == 1);
    CHECK(DotsGame::from_text("dots 2x1 first B") != DotsGame(2, 1));
    THROWS(DotsGame::from_text("dots 0x1"),
           "4 5 1 6 line 1, column 6: expected a width from 1 to 4096, found 0");
    THROWS(DotsGame::from_text("dots 1x1 moves 1 1"),
           "4 17 1 18 line 1, column 18: a2-b2 (number 1) is already drawn");
}

static void test_search() {
    const DotsGame game(3, 3, 2, Rules::standard);
    SearchOptions options;
    options.max_nodes = UINT64_MAX;
    Choice choice = game.search(options);
    CHECK(choice.proven && choice.margin == -3 && choice.line > 0);
    options.max_nodes = 10, options.max_memory = 0, options.seed = 1;
    for (Level level : {Level::best, Level::careful, Level::random}) {
        options.level = level;
        choice = game.search(options);
        CHECK(!choice.proven && choice.nodes <= (level == Level::best ? 10 : 0));
    }
    CHECK(game.search(Level::careful).nodes == 0 &&
          DotsGame(2, 2).search({Level::best, 7, 1}).nodes <= 7);
    CHECK(game.search(SearchOptions::skill(1)).line > 0 &&
          DotsGame(2, 2).search(SearchOptions::skill(10)).proven);
    const DotsGame hard(3, 3, 2, Rules::chain);
    CHECK(hard.search({Level::best, 0}).nodes == hard.search().nodes);
    THROWS(SearchOptions::skill(11), "2 0 0 0 skill: expected 1 to 10, found 11");
    THROWS(DotsGame(65, 1).search(),
           "2 0 0 0 game: expected a board of up to 64 a side, found 65x1");
}

static void test_engine() {
    const DotsGame game(2, 2);
    DotsEngine engine(0, 1);
    DotsEngine::Thought thought = engine.think(game, 5);
    CHECK(!thought.finished && thought.nodes == 5 && thought.least < thought.most);
    thought = DotsEngine(engine).think_for(game, std::chrono::hours::max());
    CHECK(thought.finished && thought.margin == 2 && thought.ratings.empty());
    CHECK(engine.think_for(DotsGame(5, 5), std::chrono::seconds(0)).nodes == 5000);
    const DotsEngine::Rating rating = engine.rate(game).ratings.at(3);
    CHECK(rating.line == 4 && rating.margin == 0 && rating.least == 0 && rating.most == 0);
    CHECK(engine.c_engine() != nullptr && DotsEngine().think(game).line > 0);
    THROWS(engine.think(DotsGame(65, 1)),
           "2 0 0 0 game: expected a board of up to 64 a side, found 65x1");
}

static void test_chances() {
    using Chances = std::vector<double>;
    DotsEngine engine(0, 1);
    CHECK(engine.chances().empty());
    engine.rate(DotsGame(2, 2));
    const DotsEngine copy = engine;
    CHECK(copy.chances() == Chances{1, 1, 1, 0.5, 1, 0.5, 0.5, 1, 0.5, 1, 1, 1});
    engine.rate(DotsGame(4, 4), 20000);
    CHECK(engine.chances().size() == 40 && engine.chances()[0] > 0 && engine.chances()[0] < 1);
    engine.rate(DotsGame(12, 12), 1000);
    CHECK(engine.chances().size() == 312 && std::isnan(engine.chances()[0]));
    engine.think(DotsGame(2, 2));
    CHECK(engine.chances().empty());
}

static void test_review() {
    const DotsGame game = DotsGame::from_text("dots 2x1 moves b1-b2 a2-b2 a1-a2");
    DotsEngine engine(0);
    const DotsEngine::Review review = engine.review_for(game, std::chrono::hours::max());
    const DotsEngine::Verdict last = review.verdicts.at(2);
    CHECK(review.finished && review.verdicts[0].mistake == puzzles::Mistake::none);
    CHECK(last.turn == 3 && last.mistake == puzzles::Mistake::proven && last.line == 3);
    CHECK(last.kind == puzzles::MoveKind::sacrifice && last.chance == 0 && last.most == -2);
    CHECK(last.best_kind == puzzles::MoveKind::safe && last.best_chance == 0.5 &&
          last.best_least == 0);
    CHECK(std::isnan(engine.review(DotsGame::from_text("dots 9x9 moves 1")).verdicts[0].chance));
    THROWS(engine.review(DotsGame::from_text("dots 2x2 players 3")),
           "2 0 0 0 game: a review needs 2 players, found 3");
}

int main() {
    test_sketch();
    test_rps();
    test_texts();
    test_puzzle();
    test_names();
    test_game();
    test_arranging();
    test_search();
    test_engine();
    test_chances();
    test_review();
    std::cout << checks << " checks passed\n";
}
