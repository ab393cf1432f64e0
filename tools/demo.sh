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
picture=()
if [[ $(uname) == Linux && -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]]; then
    echo "There is no display, so the demo writes a picture instead."
    picture=(--screenshot "$root/build/release/demo.png")
fi
exec "$root/build/release/bin/flipwick-demo" ${picture[@]+"${picture[@]}"} "$@"
