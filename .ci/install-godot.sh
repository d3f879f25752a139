#!/usr/bin/env bash
# Unpacks Debian sid's Godot 4 and the libraries that it needs in build/tools/godot, apart from the system's.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$PWD/build/tools/godot
rm -rf "$folder"
mkdir -p "$folder"/{bin,apt/{lists,archives}/partial}
cd "$folder"

: > apt/status
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
[ -n "$mirror" ] || { echo 'apt knows no mirror of Debian: run `apt-get update` first.'; exit 1; }
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" > apt/sources.list
apart=(-qq -o Dir::Etc::sourcelist="$PWD/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State="$PWD/apt" -o Dir::State::status="$PWD/apt/status" -o Dir::Cache="$PWD/apt")
apt-get "${apart[@]}" update
apt-get "${apart[@]}" install -y --download-only --no-install-recommends godot libgl1 libglx-mesa0
for package in apt/archives/*.deb; do dpkg -x "$package" .; done
rm -r apt

cat > bin/godot <<'END'
#!/bin/sh
usr=$(dirname "$(readlink -f "$0")")/../usr
lib=$usr/lib/x86_64-linux-gnu
exec "$lib/ld-linux-x86-64.so.2" --library-path "$lib:$lib/pulseaudio" "$usr/bin/godot" "$@"
END
chmod +x bin/godot
