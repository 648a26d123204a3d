#ifndef HARNESS_H
#define HARNESS_H
/* Prints "case", so that even a crash can be attributed to its test case. */
void begin_case(void);

/* Prints "reach N", once in a case. In the control run each function of
   the rules starts with this, to show which cases cover it. */
void reach(unsigned function);
#endif
