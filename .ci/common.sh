# Functions that the test scripts share. A script sets `root` to the top of the checkout, and then
# sources this file.
set -eu
cd "$root"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# quietly COMMAND...: shows what it printed only if it fails.
quietly() { "$@" > "$scratch/log" 2>&1 || { cat "$scratch/log"; echo "failed: $*"; exit 1; }; }

# Moves to a folder outside the checkout, as a user would work. There, `gridrules` is a repository
# that holds a copy of the working tree, and $url names it.
leave_checkout() {
    cd "$scratch"
    mkdir gridrules
    (cd "$root" && git ls-files -co --exclude-standard -z | tar -c --null -T -) | tar -x -C gridrules
    git -C gridrules init -q -b main
    git -C gridrules add -A
    git -C gridrules -c user.name=test -c user.email=test@example.com commit -q -m 'The working tree'
    url=file://$scratch/gridrules
}

# From here on the library need only work, and is built in a quarter of the time.
stop_optimising() {
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_SMALL_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off
}

# cargo_on_tested_core VERB PACKAGE OPTION...: runs Cargo on a package without optimising it. With these
# features, it shares the build of core that `make test` made.
cargo_on_tested_core() {
    verb=$1 package=$2
    shift 2
    cargo "$verb" --quiet --locked -p "$package" --features=gridrules-core/default,gridrules-core/testing \
        --config "profile.dev.package.$package.opt-level=0" "$@"
}

# on_display COMMAND...: runs it under Xvfb. Without -noreset, Xvfb restarts whenever xdotool exits, and
# refuses a program that connects just then.
on_display() { xvfb-run -a -s '-screen 0 1280x800x24 -noreset' "$@"; }

# snippet FILE LANGUAGE N: prints the N-th block in that language of a Markdown file.
snippet() {
    awk -v fence="\`\`\`$2" -v n="$3" '/^```/ { on = $0 == fence && !--n; next } on' "$1"
}

# agrees COMMAND...: runs the C tests as built for another platform. They must pass, and their seeded
# playouts and searches must equal those of build/test-static.
agrees() {
    quietly "$root/build/test-static"
    grep '^seeded|' "$scratch/log" > "$scratch/native"
    quietly "$@"
    tr -d '\r' < "$scratch/log" | grep '^seeded|' | diff "$scratch/native" -
    tail -n 1 "$scratch/log"
}

# links_beside_rust LIBRARY: the C tests pass with that static library linked beside another Rust one,
# built with and without LTO, in both orders.
links_beside_rust() (
    cd "$(mktemp -d "$scratch/neighbour.XXXXXX")"
    echo '#[no_mangle] pub extern "C" fn neighbour_recovers() -> i32 {
        std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(1))).is_err().into()
    }' > neighbour.rs
    echo 'int neighbour_recovers(void);
        int __real_main(void);
        int __wrap_main(void) { return !neighbour_recovers() || __real_main(); }' > wrapper.c
    cc -c -I"$root/include" wrapper.c "$root"/ffi/tests/c/*.c
    for lto in off fat; do
        rustc --crate-type staticlib -O -C lto=$lto neighbour.rs
        for libraries in "$1 libneighbour.a" "libneighbour.a $1"; do
            cc ./*.o -Wl,--wrap=main $libraries $(cat "$root/build/lib/native-libs") -o both
            quietly ./both
        done
    done
)

# Keeps .NET in the scratch folder, with `feed` as its only source of packages.
confine_dotnet() {
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
    export DOTNET_CLI_HOME="$scratch" NUGET_PACKAGES="$scratch/packages" MSBUILDDISABLENODEREUSE=1
    export UseSharedCompilation=false
    mkdir feed
    echo '<configuration><packageSources><clear/><add key="feed" value="feed"/></packageSources></configuration>' > nuget.config
}

# new_dotnet_project FOLDER
new_dotnet_project() {
    mkdir "$1"
    echo '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
        <TargetFramework>net8.0</TargetFramework><TreatWarningsAsErrors>true</TreatWarningsAsErrors>
        </PropertyGroup></Project>' > "$1"/game.csproj
}
