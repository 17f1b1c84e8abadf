#include <iostream>
#include <puzzles.hpp>

int main() {
    for (const std::string &row : puzzles::SketchGame().draw({"E7", "W2"}, 5, 1))
        std::cout << row << '\n'; // 01001

    puzzles_rps_scores scores = puzzles::score_guide("A Y\nB X\nC Z\n");
    std::cout << scores.part1 << ' ' << scores.part2 << '\n'; // 15 12

    for (int line : puzzles::Game(2).play({1, 3, 4})) std::cout << line << ' '; // 1 3 4 6
    std::cout << '\n';

    puzzles::DotsGame game(2, 2);
    while (!game.is_over()) game.move(game.search().line);
    std::cout << game.scores()[0] << " to " << game.scores()[1] << '\n'; // 3 to 1

    try {
        puzzles::score_guide("A Q");
    } catch (const puzzles::Error &error) {
        std::cout << error.what() << '\n'; // line 1, column 3: expected X, Y or Z, found 'Q'
    }
}
