/* Tangled from chapters/engine/base/array.nw. Do not edit. */
/* A dynamic array of items of any size. */
#include "morale.h"

#include <stdlib.h>

void *morale_array_extend(morale_array *array, size_t added_count,
                          size_t item_size) {
  if (added_count >= array->capacity - array->count) {
    if (added_count > SIZE_MAX / 4 / item_size)
      return NULL;
    size_t capacity = 2 * array->count + added_count + 16;
    void *items = realloc(array->items, capacity * item_size);
    if (!items)
      return NULL;
    array->items = items;
    array->capacity = capacity;
  }
  array->count += added_count;
  return (char *)array->items + (array->count - added_count) * item_size;
}
