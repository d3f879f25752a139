# Sets `classpath` to what gridrules.jar needs: JNA, and the two libraries that come with kotlinc.
PATH=$root/build/tools/kotlin/libexec/kotlin/bin:$root/build/tools/kotlin/bin:$PATH
kotlin=$(dirname "$(readlink -f "$(command -v kotlinc)")")/../lib
classpath=${JNA:-/usr/share/java/jna.jar}:$kotlin/kotlin-stdlib.jar:$kotlin/kotlinx-coroutines-core-jvm.jar
