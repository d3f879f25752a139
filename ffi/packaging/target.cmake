# Chooses the Rust target whose code the project's compiler can link, or stops with the cure.

# The flags among those of `language` that match `pattern`, wherever the project has put them.
function(gridrules_flags out language pattern)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1} \
    ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}} ${ARGN}")
  get_directory_property(options COMPILE_OPTIONS)
  string(GENEX_STRIP "${options}" options)
  list(APPEND flags ${options})
  string(REGEX REPLACE "(^|;)-target;" "\\1--target=" flags "${flags}")
  list(FILTER flags INCLUDE REGEX "${pattern}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The target of the compiler of `language`, or nothing if target.c does not know it. `answered` is
# false if the compiler could not be asked.
function(gridrules_ask_compiler out answered language)
  set(source "${PROJECT_BINARY_DIR}/target.c")
  if(language STREQUAL "CXX")
    string(APPEND source pp)
  endif()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.c" "${source}" COPYONLY)
  gridrules_flags(flags ${language} "^(-m(32|x32|64)$|-march=|-mfloat-abi=|--target=)")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(gridrules_compiled "${PROJECT_BINARY_DIR}/target" "${source}"
    COMPILE_DEFINITIONS ${flags} OUTPUT_VARIABLE said)
  unset(gridrules_compiled CACHE)
  set(${out} "" PARENT_SCOPE)
  string(REGEX MATCH "rust-target=[^ ]+\\+[a-z]" answer "${said}")
  set(${answered} "${answer}" PARENT_SCOPE)
  if(said MATCHES "rust-target=([a-z0-9_-]+)\\+([a-z0-9]+)=")
    string(REPLACE none "" abi ${CMAKE_MATCH_2})
    set(${out} ${CMAKE_MATCH_1}${abi} PARENT_SCOPE)
  endif()
endfunction()

# What two targets must share for their code to link: the processor's family, the system and the
# calling convention. The vendor, the processor's generation and Linux's C library may differ.
function(gridrules_essence out target)
  string(REGEX MATCH "^[^-]+" arch "${target}")
  string(REGEX REPLACE "^i.86$" i686 arch "${arch}")
  string(REGEX REPLACE "^(arm|thumb)(v.*)?$" arm arch "${arch}")
  string(REGEX REPLACE "^(x86_64|riscv64).+" "\\1" arch "${arch}")
  string(REGEX MATCHALL "linux|android|windows-(gnu|msvc)|apple-.*|emscripten|freebsd|hf$|x32$"
    system "${target}")
  set(${out} "${arch};${system}" PARENT_SCOPE)
endfunction()

# `host` is Rust's own target, and `languages` are those that the project compiles.
function(gridrules_choose_target out host languages)
  list(LENGTH CMAKE_OSX_ARCHITECTURES count)
  if(APPLE AND count GREATER 1)
    message(FATAL_ERROR "Rust builds for one architecture at a time, but CMAKE_OSX_ARCHITECTURES is "
      "${CMAKE_OSX_ARCHITECTURES}. Build once for each, and join the results with lipo.")
  endif()

  set(given "${GRIDRULES_RUST_TARGET}")
  gridrules_essence(given_essence "${given}")
  gridrules_essence(host_essence ${host})
  set(targets "")
  foreach(language IN LISTS languages)
    gridrules_ask_compiler(target answered ${language})
    gridrules_essence(essence "${target}")
    string(REGEX MATCHALL musl musl "${target} ${host}")
    if(target AND essence STREQUAL given_essence)
      set(${out} ${given} PARENT_SCOPE)
      return()
    elseif(essence STREQUAL host_essence AND NOT musl STREQUAL "musl")
      set(target ${host})
    endif()
    list(APPEND targets ${target})
  endforeach()
  list(REMOVE_DUPLICATES targets)
  list(LENGTH targets count)
  list(JOIN targets " and " named)

  if(given AND targets)
    message(FATAL_ERROR "GRIDRULES_RUST_TARGET is ${given}, but the compiler builds for ${named}, "
      "and the two do not link. Unset it with -UGRIDRULES_RUST_TARGET, or change the compiler.")
  elseif(count GREATER 1)
    message(FATAL_ERROR "The C and C++ compilers build for ${named}. Give both the same flags, or "
      "set GRIDRULES_RUST_TARGET to the one that links gridrules.")
  elseif(given OR targets)
    set(${out} ${given} ${targets} PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING
      OR (answered AND host MATCHES "^(x86_64|i686|aarch64)-.*(linux-[gm]|windows|darwin)"))
    # On these hosts, target.c would have known a compiler that builds for the host.
    message(FATAL_ERROR "gridrules cannot tell which Rust target this compiler builds for. "
      "Set GRIDRULES_RUST_TARGET to one of `rustc --print target-list`.")
  else()
    set(${out} ${host} PARENT_SCOPE)
  endif()
endfunction()
