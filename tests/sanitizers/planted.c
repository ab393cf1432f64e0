/* Faults planted on purpose. Each of these tests must fail under the sanitizers, which proves that
 * a real fault in any other test would fail the build too. */
#include <criterion/criterion.h>
#include <limits.h>
#include <stdlib.h>

/* Called through pointers that the compiler and the linter cannot see through. */
static void *(*volatile allocate)(size_t) = malloc;
static volatile int one = 1;

Test(planted, leak) {
    for (int i = 0; i < 16; i++) {
        cr_assert(allocate(64) != NULL);
    }
}

Test(planted, overflow) {
    volatile char *block = allocate(8);
    block[7 + one] = 1;
    cr_assert_eq(block[7 + one], 1);
    free((void *)block);
}

Test(planted, undefined) {
    int largest = INT_MAX - 1 + one;
    volatile int sum = largest + one;
    cr_assert_neq(sum, 0);
}
