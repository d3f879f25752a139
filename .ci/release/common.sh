# Unpacks the last release from git into the folder $release, and judges breaks against breaks.txt.
# A script sets `root` to the top of the checkout, and then sources this file.

# Release 1.1. It must be an ancestor of every later commit.
release_commit=515f30a2ee8bc011b06ed5b0957ffe944291a489
release=$root/build/release/$release_commit

has_release() { git -C "$root" cat-file -e "$release_commit^{commit}" 2> /dev/null; }
if ! has_release && [ "$(git -C "$root" rev-parse --is-shallow-repository)" = true ]; then
    git -C "$root" fetch --quiet --unshallow || true
fi
if ! has_release; then
    echo "The last release, commit $release_commit, is not in this clone, and could not be fetched." >&2
    echo 'The compatibility checks need it. Clone the repository with its whole history.' >&2
    exit 1
fi
if [ ! -d "$release" ]; then
    mkdir -p "$release.part"
    git -C "$root" archive $release_commit | tar -x -C "$release.part"
    mv "$release.part" "$release"
fi

# expect_breaks SUBJECT FOUND: FOUND has a line for each way in which SUBJECT breaks, or is empty.
# Fails unless breaks.txt declares exactly those.
expect_breaks() {
    breaks_found=$(echo "$2" | sed "/./!d; s|^|$1 |" | sort -u)
    breaks_declared=$(awk -v subject="$1" '$1 == subject' "$root/.ci/release/breaks.txt" | sort -u)
    [ "$breaks_found" != "$breaks_declared" ] || return 0
    printf 'Against the last release, these breaks were found:\n%s\n' "${breaks_found:-(none)}"
    printf 'But .ci/release/breaks.txt declares these:\n%s\n' "${breaks_declared:-(none)}"
    exit 1
}

# still_works SUBJECT COMMAND...: the command tries a program of the release, and must succeed unless
# breaks.txt declares that it fails.
still_works() {
    subject=$1
    shift
    # Under `if` or `||`, the shell would ignore `set -e` in a command that is a function.
    set +e
    said=$(set -e; "$@" 2>&1 < /dev/null)
    status=$?
    set -e
    [ $status = 0 ] || echo "$said"
    expect_breaks "$subject" "$([ $status = 0 ] || echo fails)"
}
