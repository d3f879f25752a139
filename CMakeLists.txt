# Has Cargo build the library into a tree laid out as an installed one, and imports it from there.
# docs/c.md says how to use it.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gridrules VERSION ${version} LANGUAGES C)

option(GRIDRULES_SHARED "Link the shared library, and not the static one" ${BUILD_SHARED_LIBS})
option(GRIDRULES_BOTS "Include the computer opponents" ON)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(GRIDRULES_INSTALL "Install the library with the project" ${is_top_level})
set(GRIDRULES_RUST_TARGET "" CACHE STRING "The Rust target to build for, when cross-compiling")

foreach(tool cargo rustc)
  string(TOUPPER GRIDRULES_${tool} variable)
  find_program(${variable} ${tool} HINTS ENV CARGO_HOME PATH_SUFFIXES bin
    PATHS "$ENV{HOME}/.cargo" "$ENV{USERPROFILE}/.cargo" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "gridrules needs Rust's ${tool} to build from source. "
      "Install Rust, or use find_package on a built archive.")
  endif()
endforeach()

set(target_flags "")
set(link_flags "")
set(environment "RUSTC=${GRIDRULES_RUSTC}")
if(GRIDRULES_RUST_TARGET)
  set(target_flags --target ${GRIDRULES_RUST_TARGET})
  if(CMAKE_CROSSCOMPILING AND NOT MSVC)
    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${GRIDRULES_RUST_TARGET}_LINKER" linker)
    string(TOUPPER ${linker} linker)
    list(APPEND environment "${linker}=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
      list(APPEND link_flags -Clink-arg=--target=${CMAKE_C_COMPILER_TARGET})
    endif()
    if(CMAKE_SYSROOT)
      list(APPEND link_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
  endif()
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set GRIDRULES_RUST_TARGET to the Rust target for ${CMAKE_SYSTEM_NAME}.")
endif()

# The system libraries that a static Rust library needs change with the compiler, so it is asked.
file(WRITE "${PROJECT_BINARY_DIR}/probe.rs" "")
execute_process(
  COMMAND "${GRIDRULES_RUSTC}" probe.rs --crate-type staticlib ${target_flags}
    --color never --print native-static-libs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" ERROR_VARIABLE said RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "rustc cannot build for this target:\n${said}")
endif()
string(REGEX MATCH "native-static-libs: *([^\r\n]*)" said "${said}")
# libgcc_s is left to the C compiler, which knows its static counterpart.
string(REPLACE "-lgcc_s " "" native_libs "${CMAKE_MATCH_1}")

# What Cargo calls each file, and where it goes. A program is linked to link_file.
set(static_file lib/libgridrules.a)
set(built_shared libgridrules.so)
set(soname libgridrules.so.1)
if(MSVC)
  set(static_file lib/gridrules.lib)
  set(link_file lib/gridrules.dll.lib)
elseif(WIN32)
  set(link_file lib/libgridrules.dll.a)
elseif(APPLE)
  set(built_shared libgridrules.dylib)
  set(soname @rpath/libgridrules.1.dylib)
elseif(ANDROID)
  set(soname libgridrules.so)
endif()
if(WIN32)
  set(built_shared gridrules.dll)
  set(shared_file bin/gridrules.dll)
else()
  string(REPLACE @rpath/ "" shared_file lib/${soname})
  set(link_file lib/${built_shared})
endif()

if(GRIDRULES_BOTS)
  set(bots 1)
  set(profile release)
  set(flags "")
else()
  set(bots 0)
  set(profile small)
  set(flags --no-default-features)
endif()

set(stage "${PROJECT_BINARY_DIR}/stage")
set(built "${PROJECT_BINARY_DIR}/cargo/${GRIDRULES_RUST_TARGET}/${profile}")
set(copy COMMAND "${CMAKE_COMMAND}" -E copy_if_different)
get_filename_component(name ${static_file} NAME)
set(staging ${copy} "${built}/${name}" "${stage}/${static_file}")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  # With Rust's own symbols weakened, the static library links beside another Rust one.
  set(staging COMMAND "${CMAKE_OBJCOPY}" -D @packaging/weaken.txt "${built}/${name}" "${built}/weak.a"
    ${copy} "${built}/weak.a" "${stage}/${static_file}")
endif()
set(products "${stage}/${static_file}")
# A shared library needs a linker for the target, so a game that links statically goes without.
if(GRIDRULES_SHARED OR (GRIDRULES_INSTALL AND NOT CMAKE_CROSSCOMPILING))
  list(APPEND staging ${copy} "${built}/${built_shared}" "${stage}/${shared_file}")
  list(APPEND products "${stage}/${shared_file}")
  if(WIN32)
    file(MAKE_DIRECTORY "${stage}/bin")
    get_filename_component(name ${link_file} NAME)
    list(APPEND staging ${copy} "${built}/${name}" "${stage}/${link_file}")
    list(APPEND products "${stage}/${link_file}")
  elseif(NOT link_file STREQUAL shared_file)
    get_filename_component(name ${shared_file} NAME)
    list(APPEND staging COMMAND "${CMAKE_COMMAND}" -E create_symlink ${name} "${stage}/${link_file}")
  endif()
else()
  list(APPEND flags --crate-type staticlib)
endif()

# Cargo knows when the library is stale, so it is always run.
add_custom_target(gridrules-build ALL
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${GRIDRULES_CARGO}" rustc --locked
    -p gridrules-ffi --profile ${profile} ${flags} ${target_flags}
    --target-dir "${PROJECT_BINARY_DIR}/cargo" -- ${link_flags}
  ${staging}
  BYPRODUCTS ${products} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

foreach(header gridrules.h gridrules.hpp)
  configure_file(include/${header} "${stage}/include/${header}" COPYONLY)
endforeach()
foreach(file pkgconfig/gridrules.pc cmake/gridrules/gridrulesConfig.cmake
    cmake/gridrules/gridrulesConfigVersion.cmake)
  get_filename_component(name ${file} NAME)
  configure_file(packaging/${name}.in "${stage}/lib/${file}" @ONLY)
endforeach()
file(COPY LICENSE-APACHE LICENSE-MIT DESTINATION "${stage}/share/doc/gridrules")

include("${stage}/lib/cmake/gridrules/gridrulesConfig.cmake")
add_dependencies(gridrules::gridrules gridrules-build)
if(GRIDRULES_INSTALL)
  install(DIRECTORY "${stage}/" DESTINATION . USE_SOURCE_PERMISSIONS)
endif()
