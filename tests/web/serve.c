/* serve REQUEST RUNS prints the minimum time, in milliseconds, in which the
   native engine answers a request, and then the reply. */
#include "tools/frontends/wasm.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double get_milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  double min_time = 1e9;
  char *reply = NULL;
  for (int run = atoi(argv[2]); run > 0; run--) {
    free(reply);
    double start = get_milliseconds();
    reply = answer_web_request(argv[1], strlen(argv[1]));
    double elapsed = get_milliseconds() - start;
    min_time = elapsed < min_time ? elapsed : min_time;
  }
  printf("%f\n%s", min_time, reply ? reply : "");
  free(reply);
  return 0;
}
