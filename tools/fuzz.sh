#!/usr/bin/env bash
# Runs libFuzzer on the named targets, or on all of them, one after the other.
#
#     tools/fuzz.sh [SECONDS [TARGET...]]
#
# Under build/fuzz, corpus/TARGET keeps what a target has learnt (add seeds of your own to it),
# logs/ has its output, and faults/ any input that crashed it, leaked or took over 20 seconds.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-300}
targets=("${@:2}")
if ((${#targets[@]} == 0)); then
    mapfile -t targets < <(ls tests/fuzz/seeds)
fi

tools/setup.sh --tests
cmake --preset fuzz --log-level=WARNING
cmake --build build/fuzz --target "${targets[@]/#/fuzz_}"

TIMEFORMAT='%0R s, %0U s of user and %0S s of system CPU time'
failed=0
for target in "${targets[@]}"; do
    log=build/fuzz/logs/$target.log
    mkdir -p build/fuzz/{logs,faults,"corpus/$target"}
    options=(-max_total_time="$seconds" -timeout=20 -max_len=8192 -print_final_stats=1
        -artifact_prefix="build/fuzz/faults/$target-")
    if [[ $target == tool_files ]]; then
        options+=(-close_fd_mask=3) # it prints traces and mistakes
    fi
    echo "$target:"
    if ! time "build/fuzz/bin/fuzz_$target" "${options[@]}" "build/fuzz/corpus/$target" \
        "tests/fuzz/seeds/$target" >"$log" 2>&1; then
        failed=1
        echo "FAILED: see $log"
    fi
    grep -E 'number_of_executed_units|Test unit written' "$log" || true
done
exit "$failed"
