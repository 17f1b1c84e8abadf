/* The header stands alone, and may be included twice. */
#include <puzzles.h>
#include <puzzles.h>

int main(void) { return puzzles_version() != PUZZLES_HEADER_VERSION; }
