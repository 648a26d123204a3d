/* Tangled from tests/unit/support.nw. Do not edit. */
#ifndef SUPPORT_H
#define SUPPORT_H
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "morale.h"

/* Makes our nth allocation from now fail, counting from 1; 0 for none. */
void fail_allocation(long n);

/* Whether that allocation was reached. Disarms it in any case. */
bool allocation_failed(void);

/* Fails the test unless `text` contains `substring`. */
void assert_contains(const char *text, const char *substring);
#endif
