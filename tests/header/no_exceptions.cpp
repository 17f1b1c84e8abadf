// Built with -fno-exceptions. The argument picks the handler: none, exit or return.
#include <cstdio>
#include <puzzles.hpp>

static void leave(const puzzles::Error &error) {
    std::printf("status %d: %s\n", static_cast<int>(error.status()), error.what());
    std::exit(0);
}

static void go_on(const puzzles::Error &) {}

int main(int, char **argv) {
    if (puzzles::set_error_handler(go_on) || puzzles::set_error_handler(nullptr) != go_on) return 1;
    if (argv[1] == std::string("exit")) puzzles::set_error_handler(leave);
    if (argv[1] == std::string("return")) puzzles::set_error_handler(go_on);
    std::printf("%d\n", static_cast<int>(puzzles::score_guide("A Y\nB X\nC Z").part1));
    puzzles::Game(2).play({1, -1});
    return 1;
}
