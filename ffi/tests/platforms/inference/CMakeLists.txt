# Asks Clang, set up as each toolchain would, and checks the Rust target that is chosen.
cmake_minimum_required(VERSION 3.20)
project(inference C)
include(../../../packaging/target.cmake)

# With this compiler's target and these flags, beside a Rust whose own target is `host`.
function(expect wanted host compiler_target)
  list(JOIN ARGN " " flags)
  set(CMAKE_C_FLAGS "--target=${compiler_target} ${flags}")
  gridrules_choose_target(chosen ${host} C)
  if(NOT chosen STREQUAL wanted)
    message(SEND_ERROR "${CMAKE_C_FLAGS} beside ${host} gave ${chosen}, and not ${wanted}")
  endif()
endfunction()

set(linux x86_64-unknown-linux-gnu)
set(msvc x86_64-pc-windows-msvc)
set(mac aarch64-apple-darwin)

expect(${linux} ${linux} x86_64-linux-gnu -w -flto)
expect(i686-unknown-linux-gnu ${linux} x86_64-linux-gnu -m32)
expect(x86_64-unknown-linux-gnux32 ${linux} x86_64-linux-gnu -mx32)
expect(armv7-unknown-linux-gnueabihf ${linux} armv7-linux-gnueabihf)
expect(arm-unknown-linux-gnueabi ${linux} armv6-linux-gnueabi)
expect(riscv64gc-unknown-linux-gnu ${linux} riscv64-linux-gnu)
expect(x86_64-unknown-freebsd ${linux} x86_64-freebsd)

file(WRITE "${PROJECT_BINARY_DIR}/musl/bits/alltypes.h" "")
set(musl "-I\"${PROJECT_BINARY_DIR}/musl\"")
expect(x86_64-unknown-linux-musl ${linux} x86_64-linux-musl ${musl})
expect(x86_64-alpine-linux-musl x86_64-alpine-linux-musl x86_64-linux-musl ${musl})

# Visual Studio's -A x64, Win32, ARM64 and ARM64EC; MinGW beside an MSVC Rust, and the reverse.
expect(${msvc} ${msvc} x86_64-windows-msvc)
expect(i686-pc-windows-msvc ${msvc} i686-windows-msvc)
expect(aarch64-pc-windows-msvc ${msvc} aarch64-windows-msvc)
expect(arm64ec-pc-windows-msvc ${msvc} arm64ec-windows-msvc)
expect(x86_64-pc-windows-gnullvm ${msvc} x86_64-windows-gnu)
expect(x86_64-pc-windows-gnu x86_64-pc-windows-gnu x86_64-windows-gnu)
expect(${msvc} x86_64-pc-windows-gnu x86_64-windows-msvc)

expect(${mac} ${mac} arm64-apple-macos11)
expect(x86_64-apple-darwin ${mac} arm64-apple-macos11 -arch x86_64)
expect(aarch64-apple-ios ${mac} arm64-apple-ios14)
expect(aarch64-apple-ios-sim ${mac} arm64-apple-ios14-simulator)
expect(x86_64-apple-ios ${mac} x86_64-apple-ios14-simulator)
expect(aarch64-apple-ios-macabi ${mac} arm64-apple-ios14-macabi)

expect(aarch64-linux-android ${linux} aarch64-linux-android24)
expect(armv7-linux-androideabi ${linux} armv7-linux-androideabi24)
expect(i686-linux-android ${linux} i686-linux-android24)
expect(x86_64-linux-android ${linux} x86_64-linux-android24)

# A system that target.c does not know builds for itself.
expect(x86_64-unknown-netbsd x86_64-unknown-netbsd x86_64-netbsd)

# A target that is given stands if it links, or if nothing is known against it.
function(accepts GRIDRULES_RUST_TARGET compiler_target)
  expect(${GRIDRULES_RUST_TARGET} ${linux} ${compiler_target})
endfunction()
accepts(thumbv7neon-linux-androideabi armv7-linux-androideabi24)
accepts(x86_64-win7-windows-msvc x86_64-windows-msvc)
accepts(x86_64-unknown-linux-musl x86_64-linux-gnu)
accepts(aarch64-apple-tvos arm64-apple-tvos14)

add_compile_options(-m32)
expect(i686-unknown-linux-gnu ${linux} x86_64-linux-gnu)
