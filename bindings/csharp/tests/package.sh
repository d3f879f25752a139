#!/bin/sh
# Uses the C# binding from a clone and from its NuGet and Unity packages, and runs its tests and docs.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
leave_checkout
confine_dotnet
export DOTNET_ROOT="$root/build/tools/other/lib/dotnet" PATH="$PATH:$root/build/tools/other/lib/dotnet"
stop_optimising
git clone -q "$url" clone

for way in cloned packaged; do
    new_dotnet_project $way
    if [ $way = cloned ]; then
        quietly dotnet add $way reference clone/bindings/csharp/GridRules.csproj
    else
        quietly dotnet pack clone/bindings/csharp -o feed
        rm -rf clone
        quietly dotnet add $way package GridRules --source "$scratch/feed"
    fi
    cp gridrules/bindings/csharp/tests/Program.cs $way
    dotnet run --project $way
done
for file in LICENSE-APACHE LICENSE-MIT ffi/THIRD-PARTY-NOTICES; do cmp packages/gridrules/*/${file#*/} "$root/$file"; done

# Godot's loader asks this resolver for native libraries.
echo 'var resolver = new System.Runtime.Loader.AssemblyDependencyResolver(typeof(Program).Assembly.Location);
    return resolver.ResolveUnmanagedDllToPath("gridrules") == null ? 1 : 0;' > packaged/Program.cs
dotnet run --project packaged

sh "$root/docs/snippets.sh" --both csharp "cd '$scratch/packaged' && cp \"\$1\" Program.cs && dotnet run"

# Unity compiles a package's sources with Roslyn, and runs them under Mono.
sh "$root/bindings/csharp/unity/pack.sh" 1.2.3 "$scratch/unity.tgz" packages/gridrules/*/runtimes/*/native/*
tar -xzf unity.tgz
grep -q '"version": "1.2.3"' package/package.json
grep -q 'Standalone: Linux64' package/Runtime/Plugins/libgridrules.so.meta
[ "$(find package -mindepth 1 ! -name '*.meta' | wc -l)" = "$(grep -rh ^guid: package | sort -u | wc -l)" ]
mono=/usr/lib/mono/4.5
csc() { dotnet "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -langversion:9 -warnaserror -r:$mono/mscorlib.dll -r:$mono/System.dll -r:$mono/System.Core.dll "$@"; }
csc -target:library -unsafe @package/Runtime/csc.rsp -out:GridRules.Managed.dll package/Runtime/*.cs
snippet "$root/docs/csharp.md" csharp 1 > first.cs
csc -r:GridRules.Managed.dll first.cs
[ "$(LD_LIBRARY_PATH=package/Runtime/Plugins mono first.exe)" = "$(snippet "$root/docs/csharp.md" output 1)" ]
