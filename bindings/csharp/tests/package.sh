#!/bin/sh
# Uses the C# binding from a clone and from its NuGet package, and runs its tests and docs.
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
for file in LICENSE-APACHE LICENSE-MIT; do cmp packages/gridrules/*/$file "$root/$file"; done

# Godot's loader asks this resolver for native libraries.
echo 'var resolver = new System.Runtime.Loader.AssemblyDependencyResolver(typeof(Program).Assembly.Location);
    return resolver.ResolveUnmanagedDllToPath("gridrules") == null ? 1 : 0;' > packaged/Program.cs
dotnet run --project packaged

sh "$root/docs/snippets.sh" --both csharp "cd '$scratch/packaged' && cp \"\$1\" Program.cs && dotnet run"
