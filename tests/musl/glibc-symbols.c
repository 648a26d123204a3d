/* Debian has no musl builds of GMP, Jansson, libedit or our other libraries, so
   the musl test links their ordinary archives. Those were compiled with glibc's
   headers, which redirect some standard functions to other names. This file
   forwards those whose parameters differ; tests/musl.mk aliases the rest.
   musl's headers declare none of them, so Morale's objects cannot use them. */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

/* _FORTIFY_SOURCE adds a `flag` and the destination's `capacity`. */
#define FORWARD_VARIADIC(call)                                                 \
  va_list arguments;                                                           \
  va_start(arguments, format);                                                 \
  int length = call;                                                           \
  va_end(arguments);                                                           \
  return length

int __printf_chk(int flag, const char *format, ...) {
  FORWARD_VARIADIC(vprintf(format, arguments));
}
int __fprintf_chk(FILE *file, int flag, const char *format, ...) {
  FORWARD_VARIADIC(vfprintf(file, format, arguments));
}
int __sprintf_chk(char *text, int flag, size_t capacity, const char *format,
                  ...) {
  FORWARD_VARIADIC(vsprintf(text, format, arguments));
}
int __snprintf_chk(char *text, size_t size, int flag, size_t capacity,
                   const char *format, ...) {
  FORWARD_VARIADIC(vsnprintf(text, size, format, arguments));
}
int __vfprintf_chk(FILE *file, int flag, const char *format,
                   va_list arguments) {
  return vfprintf(file, format, arguments);
}
int __vsprintf_chk(char *text, int flag, size_t capacity, const char *format,
                   va_list arguments) {
  return vsprintf(text, format, arguments);
}
int __vsnprintf_chk(char *text, size_t size, int flag, size_t capacity,
                    const char *format, va_list arguments) {
  return vsnprintf(text, size, format, arguments);
}

/* libgomp calls this only to bind threads to cores. */
int pthread_attr_setaffinity_np(void *attributes, size_t size,
                                const void *cpus) {
  return ENOSYS;
}
