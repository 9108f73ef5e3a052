cmake_minimum_required(VERSION 3.22)
project(decant VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "Solve a puzzle and draw its state space")

option(DECANT_TESTS "Build the tests and the example programs" OFF)
option(DECANT_BENCH "Build the programs that scripts/bench times" OFF)
option(DECANT_SANITIZE "Build with sanitizers and the fuzz targets (clang)" OFF)
option(DECANT_UNITY "Compile whole folders as one unit, which is several times faster" ON)
option(DECANT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${DECANT_WERROR}>:-Werror>)
# g++ 12 misreads inlined std::string and Boost code (its bugs 105329 and 80635).
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# Without this, machines that fuse multiply and add would draw other bytes.
add_compile_options(-ffp-contract=off)

if(DECANT_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link
                      -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp)
  add_link_options(-fsanitize=address,undefined)
endif()

# decant_unit(RESULT NAME GLOB...) appends the files to RESULT, to be compiled as one unit.
# Clang's analyzer looks into the files of a unit only if its name holds UnifiedSource.
function(decant_unit result name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set_source_files_properties(${files} PROPERTIES UNITY_GROUP UnifiedSource_${name})
  set(${result} ${${result}} ${files} PARENT_SCOPE)
endfunction()

function(decant_compile_in_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${DECANT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

include(GNUInstallDirs)
add_subdirectory(src)

if(DECANT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DECANT_BENCH)
  add_subdirectory(scripts/benchmarks)
endif()
