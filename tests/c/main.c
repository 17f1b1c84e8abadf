/* Tests the contract from C: the examples, and every way that a call can fail. */
#include <stdio.h>

#include "check.h"

int main(void) {
    tester t = {0};
    test_everything(&t);
    printf("%lu checks passed\n", t.checks);
    return 0;
}
