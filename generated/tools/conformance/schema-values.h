/* Tangled from chapters/tools/conformance/schema-values.nw. Do not edit. */
/* Writes the model's types of names, numbers, dice and tables.
   A definition is source text (see schema-model.c) that ends with a comma. */
#ifndef SCHEMA_VALUES_H
#define SCHEMA_VALUES_H
#include "morale.h"
#include "tools/formats/writer.h"

/* Matches one character that morale_skip_blanks skips. */
#define BLANK                                                                  \
  "[\\u0001- \\u0022\\u00a0\\u1680\\u2000-\\u200a\\u201c\\u201d\\u202f"        \
  "\\u205f\\u3000]"

/* Each opens an object type. REFINE opens one to intersect with another. */
#define FOLDED_OBJECT "{'folded':true,'nullable':true,'members':{"
#define INPUTS_OBJECT                                                          \
  "{'folded':true,'nullable':true,'skips-null':true,'members':{"
#define REFINE "{'open':true,'nullable':true,'members':"
/* Writes a regular expression for the texts that morale_names_equal finds
   equal to one of `names`, which are separated by "|". */
void write_name_pattern(writer *out, const char *names);

/* The same for the NULL-terminated array `names`. */
void write_names_pattern(writer *out, const char *const *names);

/* Writes a regular expression for the digits of `min` to `max`. */
void write_range_pattern(writer *out, uint64_t min, uint64_t max);

/* Writes an enum of exactly the NULL-terminated `names`. */
void write_enum(writer *out, const char *const *names);

/* Writes a description keyword and a comma; `text` may be NULL. */
void write_description(writer *out, const char *text);
/* Writes the quoted name of the type of `input`, with `suffix` appended. */
void write_type_name(writer *out, const morale_field *input,
                     const char *suffix);

/* Defines the types of `input` with the suffixes "" (one scalar), "-value"
   (also in a one-element array) and "-axis" (also lists and ranges). */
void define_input_types(writer *out, const morale_field *input);

/* Defines the type of a condition's operator and operands, for `field`, and
   writes the type of a whole condition. */
void define_comparison(writer *out, const morale_field *field);
void write_condition_type(writer *out, const morale_field *field);

/* Write the type of a table's cell, with a comma; and of a table input. */
void write_cell_type(writer *out, const morale_field *input);
void write_table_type(writer *out, const morale_field *input);

/* Defines the types of faces, seeds and tables that other types refer to. */
void define_value_types(writer *out, const morale_catalogue *catalogue);
#endif
