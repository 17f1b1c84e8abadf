/* Memory and time. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stddef.h>
#include <stdint.h>

/* As calloc() and realloc(), but these never return NULL. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);

/* As sprintf(), into memory that is to be freed. */
char *formatted(const char *format, ...);

/* From some fixed moment, by a clock that is never set. */
double seconds_now(void);

/* It differs from run to run, even within a second. */
uint32_t fresh_number(void);

#endif
