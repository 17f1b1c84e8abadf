// Prints games of a search against an engine, as JSON, for the package to play again.
#include <iostream>
#include <puzzles.hpp>

int main() {
    using namespace puzzles;
    for (int seed = 0; seed < 12; seed++) {
        const int side = 4 + seed / 2, skill = seed % 3 ? 10 : seed + 1;
        DotsGame game(side, side, 2, seed % 2 ? Rules::chain : Rules::standard);
        DotsEngine engine(0, static_cast<std::uint32_t>(seed));
        const SearchOptions options(SearchOptions::skill(skill), 20000,
                                    static_cast<std::uint32_t>(seed));
        std::cout << "{\"side\": " << side << ", \"skill\": " << skill << ", \"seed\": " << seed
                  << ", \"rules\": \"" << (seed % 2 ? "chain" : "standard") << "\", \"moves\": [";
        while (!game.is_over()) {
            const int line =
                game.player() ? engine.think(game, 5000).line : game.search(options).line;
            game.move(line);
            std::cout << line << (game.is_over() ? "]}\n" : ", ");
        }
    }
}
