"""validate.py SCHEMA FILE...: checks each line of JSON against the schema."""

import json
import sys

import jsonschema  # type: ignore  # no stubs; the error code varies by mypy version

# The schema must be able to say no.
INVALID: list[object] = [
    {"verb": "roll"},
    {"verb": "roll", "rule": "unit", "inputs": {}},
    {"verb": "roll", "rule": "unit", "inputs": {"sp": 21}},
    {"verb": "roll", "rule": "unit", "inputs": {"sp": 4, "suported": True}},
    {"rule": "unit", "outcome": {"result": "flees"}},
    {"odds": [{"outcome": {}, "p": 0.5}]},
    {"error": {"code": "oops"}},
    {"id": "x", "kind": "rolls", "verb": "roll", "rule": "unit",
     "cites": ["x"], "expect": {"outcome": {"failed-by": "1"}}},
]


def main(schema_path: str, paths: list[str]) -> None:
    with open(schema_path, encoding="utf-8") as file:
        schema = json.load(file)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for value in INVALID:
        if validator.is_valid(value):
            sys.exit(f"the schema accepts {value}")
    for path in paths:
        with open(path, encoding="utf-8") as file:
            for number, line in enumerate(file, 1):
                for error in validator.iter_errors(json.loads(line)):
                    sys.exit(f"{path}:{number}: {error.message[:500]}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
