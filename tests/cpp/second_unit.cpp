// The header stands alone, may be included twice, and links from more than one file.
#include <puzzles.hpp>
#include <puzzles.hpp>

std::uint64_t rounds_in(const std::string &guide) { return puzzles::score_guide(guide).rounds; }
