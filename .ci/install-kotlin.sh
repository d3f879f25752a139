#!/usr/bin/env bash
# Installs what `make mobile` and `make test-kotlin` need, on Debian 12 with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ ! -f /usr/share/java/jna.jar ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends libjna-java > /dev/null
fi
[ -x build/tools/kotlin/bin/kotlinc ] || micromamba create -q -y -c conda-forge -p "$PWD/build/tools/kotlin" kotlin openjdk=21
