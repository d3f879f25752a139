# What the package tests share. Each works in a folder outside the checkout, as a user would.
set -eu
root=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The working tree, as a repository of its own.
mkdir gridrules
(cd "$root" && git ls-files -co --exclude-standard -z | tar -c --null -T -) | tar -x -C gridrules
git -C gridrules init -q -b main
git -C gridrules add -A
git -C gridrules -c user.name=test -c user.email=test@example.com commit -q -m 'The working tree'
url=file://$scratch/gridrules

# snippet PAGE LANGUAGE N: the N-th block in that language on a page of docs/.
snippet() {
    awk -v fence="\`\`\`$2" -v n="$3" '/^```/ { on = $0 == fence && !--n; next } on' "$root/docs/$1"
}

# From here on the library need only work, and is built in a quarter of the time.
stop_optimising() {
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_SMALL_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
}

# quietly COMMAND...: shows what it printed only if it fails.
quietly() { "$@" > "$scratch/log" 2>&1 || { cat "$scratch/log"; echo "failed: $*"; exit 1; }; }
