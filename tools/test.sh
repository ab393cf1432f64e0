#!/usr/bin/env bash
# Everything that CI runs: installs what is missing, lints, and runs the tests twice, the second
# time under AddressSanitizer and UndefinedBehaviorSanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."

tools/setup.sh --tests
for preset in dev sanitize; do
    cmake --preset "$preset" --log-level=WARNING
    cmake --build --preset "$preset"
    if [[ $preset == dev ]]; then
        tools/lint.sh
    fi
    ctest --preset "$preset" --parallel "$(nproc)"
done
