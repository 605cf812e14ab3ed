#!/usr/bin/env bash
# Unpacks Debian's Python for 64-bit Arm into the folder $1. It installs nothing and needs no root.
set -euo pipefail
root=$(realpath -m "$1")
state=$root/apt
mkdir -p "$state"/{lists,archives}/partial
touch "$state/status"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state"
    -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends python3.11 libpython3.11-dev libstdc++6
for package in "$state"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
