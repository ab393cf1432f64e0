#!/usr/bin/env bash
# Installs what is missing, builds, and opens the demo. Its arguments go to flipwick-demo.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/tools/setup.sh"
(
    cd "$root"
    cmake --preset release --log-level=WARNING
    cmake --build --preset release
)
exec "$root/build/release/bin/flipwick-demo" "$@"
