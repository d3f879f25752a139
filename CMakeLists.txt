# Has ffi/packaging/stage build the library into a tree laid out as an installed one, and imports it from
# there. docs/c.md says how to use it.
cmake_minimum_required(VERSION 3.20)

# The languages of the project that includes this one, whose compilers will link the library.
set(languages "")
foreach(language C CXX)
  if(CMAKE_${language}_COMPILER_LOADED)
    list(APPEND languages ${language})
  endif()
endforeach()
if(NOT languages)
  set(languages C)
endif()

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gridrules VERSION ${version} LANGUAGES C)

option(GRIDRULES_SHARED "Link the shared library, and not the static one" ${BUILD_SHARED_LIBS})
option(GRIDRULES_BOTS "Include the computer opponents" ON)
set(GRIDRULES_ENGINES "" CACHE STRING "The only engines whose data is kept: connect4, gomoku, reversi or none")
option(GRIDRULES_EXPORT "Let a shared library of yours export the static library's functions" OFF)
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(GRIDRULES_INSTALL "Install the library with the project" ${is_top_level})
set(GRIDRULES_RUST_TARGET "" CACHE STRING "The Rust target to build for, if not the one inferred")

foreach(tool cargo rustc)
  string(TOUPPER GRIDRULES_${tool} variable)
  find_program(${variable} ${tool} HINTS ENV CARGO_HOME PATH_SUFFIXES bin
    PATHS "$ENV{HOME}/.cargo" "$ENV{USERPROFILE}/.cargo" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "gridrules needs Rust's ${tool} to build from source. "
      "Install Rust, or use find_package on a built archive.")
  endif()
endforeach()

# Runs a command now, and leaves what it printed in `said`.
function(gridrules_run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE said ERROR_VARIABLE why RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "gridrules: ${why}(${failed})")
  endif()
  set(said "${said}" PARENT_SCOPE)
endfunction()

include(ffi/packaging/target.cmake)
gridrules_run("${GRIDRULES_RUSTC}" -vV)
string(REGEX MATCH "host: ([^\r\n]+)" said "${said}")
set(host ${CMAKE_MATCH_1})
gridrules_choose_target(target ${host} "${languages}")
message(STATUS "gridrules: the Rust target is ${target}")

# Rust links the shared library. For another system than its own, it does so with our compiler.
list(GET languages 0 language)
get_directory_property(options LINK_OPTIONS)
string(GENEX_STRIP "${options}" options)
list(JOIN options " " options)
string(REPLACE "LINKER:" "-Wl," options "${CMAKE_SHARED_LINKER_FLAGS} ${options}")
gridrules_flags(link_flags ${language} "^-Wl,-z,(max|common)-page-size=" "${options}")
set(linker "")
if((CMAKE_CROSSCOMPILING OR NOT target STREQUAL host) AND NOT target MATCHES "msvc$")
  set(linker "-Clinker=${CMAKE_${language}_COMPILER}")
  gridrules_flags(flags ${language} "^(--(target|sysroot|gcc-toolchain)=|-fuse-ld=|-[BL].)" "${options}")
  list(APPEND link_flags ${flags})
  if(CMAKE_${language}_COMPILER_TARGET AND CMAKE_${language}_COMPILER_ID MATCHES Clang)
    list(APPEND link_flags --target=${CMAKE_${language}_COMPILER_TARGET})
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND link_flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()
list(TRANSFORM link_flags PREPEND -Clink-arg=)

set(environment "CARGO=${GRIDRULES_CARGO}" "RUSTC=${GRIDRULES_RUSTC}")
if(CMAKE_OSX_DEPLOYMENT_TARGET AND target MATCHES "darwin$")
  list(APPEND environment MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
elseif(CMAKE_OSX_DEPLOYMENT_TARGET AND target MATCHES "ios(-sim)?$")
  list(APPEND environment IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
endif()

set(stage "${PROJECT_BINARY_DIR}/stage")
set(options "${stage}" --target=${target} "--target-dir=${PROJECT_BINARY_DIR}/cargo"
  "--objcopy=${CMAKE_OBJCOPY}")
list(FILTER options EXCLUDE REGEX "-NOTFOUND$")
string(REPLACE ";" "," engines "${GRIDRULES_ENGINES}")
list(APPEND options "--engines=${engines}")
if(NOT GRIDRULES_BOTS)
  list(APPEND options --no-bots)
endif()
if(NOT GRIDRULES_BOTS OR engines STREQUAL none)
  list(APPEND options --profile=small)
endif()
# A shared library needs a linker for the target, so a game that links statically goes without.
if(NOT GRIDRULES_SHARED AND (NOT GRIDRULES_INSTALL OR CMAKE_CROSSCOMPILING))
  list(APPEND options --no-shared)
endif()

set(installer "${PROJECT_BINARY_DIR}/gridrules-stage")
if(CMAKE_HOST_WIN32)
  string(APPEND installer .exe)
endif()
gridrules_run("${GRIDRULES_RUSTC}" --edition=2024 ffi/packaging/stage/main.rs -o "${installer}")
set(installer "${CMAKE_COMMAND}" -E env ${environment} "${installer}")
gridrules_run(${installer} describe ${options})
file(GLOB inputs Cargo.toml LICENSE-* ffi/*NOTICES include/* ffi/packaging/*.in ffi/packaging/stage/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})

include("${stage}/lib/cmake/gridrules/gridrulesConfig.cmake")
get_property(library TARGET gridrules::gridrules PROPERTY IMPORTED_LOCATION)
get_property(import_library TARGET gridrules::gridrules PROPERTY IMPORTED_IMPLIB)

# Cargo knows when the library is stale, so it is always run.
add_custom_target(gridrules-build ALL
  COMMAND ${installer} build ${options} -- -- ${linker} ${link_flags}
  BYPRODUCTS ${library} ${import_library}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
add_dependencies(gridrules::gridrules gridrules-build)
if(GRIDRULES_INSTALL)
  install(DIRECTORY "${stage}/" DESTINATION . USE_SOURCE_PERMISSIONS)
endif()
