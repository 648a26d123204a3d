/* Tangled from chapters/tools/commands/conditions.nw. Do not edit. */
/* Conditions on the fields of an outcome. */
#ifndef CONDITIONS_H
#define CONDITIONS_H
#include "tools/formats/report.h"

/* Every outcome is tested against every interval, so they must be few. */
enum { MAX_CONDITIONS = 8, MAX_INTERVALS = 200 };

typedef struct {
  long long min, max; /* inclusive; LLONG_MIN or LLONG_MAX if unbounded */
} key_interval;

typedef struct {
  const morale_field *field;
  int field_index;  /* in an outcome */
  int comparison;   /* its operator */
  int first, count; /* its slice of the set's intervals */
} outcome_condition;

typedef struct {
  int count, interval_count;
  outcome_condition conditions[MAX_CONDITIONS];
  key_interval intervals[MAX_INTERVALS];
} condition_set;

/* Adds to `query` the outcome fields in `names`, such as "state,mac". */
bool add_query_fields(morale_query *query, const char *names,
                      morale_error *error);

/* Parses `text` into `set`, and adds its field to those of `query`. */
bool add_condition(condition_set *set, morale_query *query, const char *text,
                   morale_error *error);

/* Whether `outcome` satisfies every condition in `set`. */
bool matches_conditions(const condition_set *set, const int *outcome);

/* Writes the conditions in words: "level is A or B and score is 9". */
void describe_conditions(writer *out, const condition_set *set);
#endif
