// Names the Rust target that matches this compiler and its flags. The name is that of a missing
// header, since every compiler reports one, whatever its flags, and without a linker.

#if defined(_M_ARM64EC)
#define ARCH arm64ec
#elif defined(__arm64e__)
#define ARCH arm64e
#elif defined(__x86_64__) || defined(_M_X64)
#define ARCH x86_64
#elif defined(__i386__) || defined(_M_IX86)
#define ARCH i686
#elif (defined(__aarch64__) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define ARCH aarch64
#elif defined(__ARMEL__) && __ARM_ARCH >= 7
#define ARCH armv7
#elif defined(__ARMEL__)
#define ARCH arm
#elif defined(__riscv) && __riscv_xlen == 64
#define ARCH riscv64gc
#elif defined(__wasm32__)
#define ARCH wasm32
#endif

// clang-format off
#undef linux
#if defined(__EMSCRIPTEN__)
#define SYSTEM unknown-emscripten
#elif defined(__ANDROID__)
#define SYSTEM linux-android
#elif defined(__MINGW32__) && defined(__clang__)
#define SYSTEM pc-windows-gnullvm
#elif defined(__MINGW32__)
#define SYSTEM pc-windows-gnu
#elif defined(_MSC_VER)
#define SYSTEM pc-windows-msvc
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define SYSTEM apple-darwin
#elif defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)
#if __is_target_environment(macabi)
#define SYSTEM apple-ios-macabi
#elif defined(__APPLE_EMBEDDED_SIMULATOR__) && defined(__aarch64__)
#define SYSTEM apple-ios-sim
#else
#define SYSTEM apple-ios
#endif
#elif defined(__FreeBSD__)
#define SYSTEM unknown-freebsd
#elif defined(__linux__) && !defined(__OHOS__)
#if __has_include(<bits/alltypes.h>)
#define SYSTEM unknown-linux-musl
#else
#define SYSTEM unknown-linux-gnu
#endif
#endif

#ifndef __linux__
#define ABI none
#elif defined(__ARM_PCS_VFP) && !defined(__aarch64__) && !defined(__ANDROID__)
#define ABI eabihf
#elif defined(__ARMEL__)
#define ABI eabi
#elif defined(__x86_64__) && defined(__ILP32__)
#define ABI x32
#else
#define ABI none
#endif

#define QUOTED(text) #text
#define EXPANDED(text) QUOTED(text)
#include EXPANDED(rust-target=ARCH-SYSTEM+ABI=)
