#!/usr/bin/env bash
# Every linter on all code; mypy on the Python source alone.
set -euo pipefail
cd "$(dirname "$0")/.."

# Not examples/, whose faults and habits are the point.
mapfile -t sources < <(find benchmarks checkers judge solutions tests -name '*.c' -o -name '*.[ch]pp')
clang-format --dry-run --Werror "${sources[@]}"
/usr/bin/python3 -m flake8
/usr/bin/python3 -m mypy benchmarks generators tools solutions
printf '%s\n' "${sources[@]}" | grep '\.cpp$' |
  xargs -P "$(nproc)" -n 4 clang-tidy -p build/lint --quiet 2> >(grep -v ' generated\.$' >&2)
