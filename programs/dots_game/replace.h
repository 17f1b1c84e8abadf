/* Writes a file so that a failure leaves the old one whole, and no other run's save is lost. */
#ifndef REPLACE_H
#define REPLACE_H

#include "../common/files.h"

enum { NO_FILE = -1 };

/* Finds the size of a plain file, or NO_FILE. Returns NULL, or why it could not. */
const char *measure_file(const char *path, long long *size);

/* Replaces a file that still holds `old`, which is empty for a new one. A link stays a link, and
 * the file keeps its owner, group and permissions. Returns NULL, or why it could not. */
const char *replace_file(const char *path, input old, const char *text);

#endif
