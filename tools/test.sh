#!/usr/bin/env bash
# Everything that CI runs, after installing what is missing. With arguments, only those stages:
#   dev       the tests, with warnings as errors
#   lint      clang-format, clang-tidy and shellcheck
#   sanitize  the tests under AddressSanitizer and UndefinedBehaviorSanitizer
#   thread    threads that share a rig, under ThreadSanitizer
#   package   a game outside the tree, through every way of getting Flipwick
set -euo pipefail
cd "$(dirname "$0")/.."

stages=("$@")
if (($# == 0)); then
    stages=(dev lint sanitize thread package)
fi

# The package stage compiles the same sources many times.
use_ccache() {
    if [[ -z ${CMAKE_C_COMPILER_LAUNCHER:-} ]] && command -v ccache >/dev/null; then
        export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_DIR=$PWD/build/ccache CCACHE_NOHASHDIR=1
    fi
}

# One test needs a locale with a decimal comma. This makes one without changing the system.
make_locale() {
    local folder=$PWD/build/locales
    mkdir -p "$folder"
    if [[ -d $folder/de_DE.UTF-8 ]] || localedef -i de_DE -f UTF-8 "$folder/de_DE.UTF-8"; then
        export LOCPATH=$folder:/usr/lib/locale
    fi
}

# CTest counts a program as passed even when some of its tests were skipped.
list_skips() {
    find "build/$1" -maxdepth 1 -name '*.tap' -exec sed -nE 's/^ok - (\S+).*# SKIP (.*)/  \1: \2/p' {} + |
        sort | uniq -c >"build/$1/skipped.txt"
    if [[ -s build/$1/skipped.txt ]]; then
        echo "Skipped in $1:"
        cat "build/$1/skipped.txt"
    fi
}

test_preset() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build --preset "$1"
    rm -f "build/$1"/*.tap
    ctest --preset "$1" --parallel "$(nproc)"
    list_skips "$1"
}

tools/setup.sh --tests
use_ccache
make_locale
times=""
for stage in "${stages[@]}"; do
    echo "== $stage"
    started=$SECONDS
    case $stage in
    dev | sanitize | thread) test_preset "$stage" ;;
    lint)
        cmake --preset dev --log-level=WARNING >/dev/null
        tools/lint.sh
        ;;
    package) tests/package/run.sh ;;
    *)
        echo "usage: $0 [dev] [lint] [sanitize] [thread] [package]" >&2
        exit 2
        ;;
    esac
    times+="${times:+, }$stage $((SECONDS - started)) s"
done
echo "All passed: $times."
