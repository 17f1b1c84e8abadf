#ifndef STACK_H
#define STACK_H

#include "../c/check.h"

typedef void calls(tester *t);

/* Runs `work` on a thread with a small stack, and checks that it uses no more than `limit`. */
void within_stack(tester *t, const char *name, size_t limit, calls *work);

#endif
