/* The header stands alone, may be included twice, and has the library's version. */
#include <puzzles.h>
#include <puzzles.h>

int main(void) { return puzzles_version() != PUZZLES_HEADER_VERSION; }
