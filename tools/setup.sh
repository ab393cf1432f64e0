#!/usr/bin/env bash
# Installs whichever Debian or Ubuntu packages are missing: those that build Flipwick or, with
# --tests, those that test it as well.
set -euo pipefail

packages=(build-essential cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libstb-dev
    zlib1g-dev libcjson-dev libyaml-dev libexpat1-dev libgif-dev)
if [[ ${1:-} == --tests ]]; then
    packages+=(git file libcriterion-dev libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2
        clang clang-format clang-tidy libclang-rt-dev shellcheck graphviz)
fi

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Install your system's equivalents of: ${packages[*]}" >&2
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    if ! dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
        missing+=("$package")
    fi
done
if ((${#missing[@]} == 0)); then
    exit 0
fi

as_root=()
if ((EUID != 0)); then
    as_root=(sudo)
fi
echo "Installing ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
