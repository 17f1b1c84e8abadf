/* Keeps unsaved moves when the program ends with nobody to ask: by a signal, a closed window, a
 * failure or the end of its input. On a terminal they go into a new file. Otherwise, or if that
 * fails, they go to standard error. */
#ifndef RESCUE_H
#define RESCUE_H

#include "table.h"

void prepare_rescue(void);

/* Sets the game that an end would keep, as it stands now. With NULL there is none. */
void set_rescue(const table *t);

/* A signal that comes between these two waits for the second, so that it leaves no job half done.
 */
void hold_endings(void);
void release_endings(void);

#endif
