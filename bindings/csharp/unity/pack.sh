#!/bin/sh
# Makes the package for Unity's Package Manager: `pack.sh VERSION TARBALL LIBRARY...`. A library is for x86-64
# Linux, for x86-64 Windows, or for macOS on both processors, as its extension says.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../.. version=$1 tarball=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=$work/package
mkdir -p "$package/Runtime/Plugins"
sed "s/@version@/$version/" "$here/package.json.in" > "$package/package.json"
cp "$root/docs/csharp.md" "$package/README.md"
cp "$root/docs/CHANGELOG.md" "$package"
cat "$root/LICENSE-MIT" "$root/LICENSE-APACHE" > "$package/LICENSE.md"
cp "$root/ffi/THIRD-PARTY-NOTICES" "$package/Third Party Notices.md"
cp "$here"/../*.cs "$here/GridRules.Managed.asmdef" "$package/Runtime"
echo -nullable:enable > "$package/Runtime/csc.rsp"
cp "$@" "$package/Runtime/Plugins"

# plugin SYSTEM PLATFORM CPU: the import settings of a library for that system's editor and players alone.
plugin() { sed "s/@system@/$1/; s/@platform@/$2/; s/@cpu@/$3/" "$here/plugin.meta.in"; }

# Unity ignores a package's file unless it has a .meta. A GUID comes from the path, so it is the same in every release.
(cd "$package" && find . -mindepth 1) > "$work/paths"
while read -r path; do
    {
        printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf %s "gridrules/$path" | md5sum | cut -c1-32)"
        case $path in
            *.so) plugin Linux Linux64 x86_64 ;;
            *.dll) plugin Windows Win64 x86_64 ;;
            *.dylib) plugin OSX OSXUniversal AnyCPU ;;
            *) [ ! -d "$package/$path" ] || echo 'folderAsset: yes' ;;
        esac
    } > "$package/$path.meta"
done < "$work/paths"
tar -czf "$tarball" --owner=0 --group=0 -C "$work" package
