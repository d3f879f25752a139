# The C tests, cross-compiled as a user's game would be.
cmake_minimum_required(VERSION 3.20)
project(tests C)
add_subdirectory(../../.. gridrules)
file(GLOB sources ../c/*.c)
add_executable(tests ${sources})
target_link_libraries(tests PRIVATE gridrules::gridrules)
