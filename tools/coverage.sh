#!/usr/bin/env bash
# Runs the tests and measures the branch coverage of src/, failing under 90%. Its arguments go to
# ctest. Every line can be seen in build/coverage/report/index.html.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh --coverage
cmake --preset coverage --log-level=WARNING
cmake --build build/coverage
find build/coverage -name '*.gcda' -delete
ctest --test-dir build/coverage --output-on-failure --parallel "$(nproc)" "$@"

mkdir -p build/coverage/report
# One job only: with more, gcovr 5 hangs where it should report an error.
gcovr --root . --filter src/ --branches --sort-percentage --print-summary \
    --txt build/coverage/report/branches.txt --html-details build/coverage/report/index.html \
    --fail-under-branch 90 build/coverage
