/* Tangled from chapters/tools/formats/stream.nw. Do not edit. */
/* Blocking reads and writes on descriptors that may be non-blocking. */
#ifndef STREAM_H
#define STREAM_H
#include "writer.h"
#include <stdio.h>
#include <sys/types.h>

/* Returns a buffered writer to `descriptor`, which it never closes. Call
   flush_writer and then free_writer on it. */
writer open_file_writer(int descriptor);

/* As read, fread and fgets, but they wait for input even if the descriptor
   is non-blocking, and resume after a signal. */
ssize_t read_descriptor(int descriptor, char *bytes, size_t capacity);
size_t read_stream(FILE *stream, char *bytes, size_t capacity);
char *read_stream_line(FILE *stream, char *line, size_t capacity);
#endif
