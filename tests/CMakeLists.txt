find_package(Catch2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TEST_CGRAPH REQUIRED IMPORTED_TARGET libcgraph) # the oracle for our own parser
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED) # the one that sees apt's packages
find_program(TEST_NODE node REQUIRED)

decant_unit(unit_sources engine base/*.cpp core/*.cpp)
decant_unit(unit_sources sources sources/*.cpp)
decant_unit(unit_sources figures scene/*.cpp layout/*.cpp draw/*.cpp)
add_executable(unit_tests ${unit_sources})
decant_compile_in_units(unit_tests)
target_compile_options(unit_tests PRIVATE -O0) # optimising the tests takes longer than running them
target_include_directories(unit_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(unit_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_tests PRIVATE decant_internals PkgConfig::TEST_CGRAPH Catch2::Catch2WithMain)
target_include_directories(unit_tests SYSTEM PRIVATE ${LAZY_INCLUDE_DIRS})

foreach(example knight pancakes)
  add_executable(${example} ${PROJECT_SOURCE_DIR}/examples/${example}.cpp)
  target_link_libraries(${example} PRIVATE decant::decant)
endforeach()

# test_install.py builds this against an installation. Here it is only made known to the linter.
add_executable(knight_0_1 EXCLUDE_FROM_ALL data/release-0.1/knight.cpp)
target_link_libraries(knight_0_1 PRIVATE decant::decant)

set(environment DECANT_BUILD=${PROJECT_BINARY_DIR} PYTHONDONTWRITEBYTECODE=1)
if(DECANT_SANITIZE)
  list(APPEND environment DECANT_SANITIZED=1
       LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp:print_suppressions=0)
endif()

foreach(part base core sources scene layout draw)
  add_test(NAME unit.${part} COMMAND unit_tests "[${part}]")
  set_tests_properties(unit.${part} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file IN LISTS program_tests)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "program.\\1" name ${file})
  add_test(NAME ${name} COMMAND ${TEST_PYTHON} -m pytest -q -p no:cacheprovider ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
foreach(file IN LISTS browser_tests)
  string(REGEX REPLACE ".*/(.*)\\.test\\.js" "browser.\\1" name ${file})
  add_test(NAME ${name} COMMAND ${TEST_NODE} --test ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
# The longest start first, so that no core is left waiting for one at the end.
set_tests_properties(program.install program.shared_files browser.explorer PROPERTIES COST 100)

if(DECANT_SANITIZE)
  foreach(target patterns values aut dot json csv lua_state)
    add_executable(fuzz_${target} fuzz/${target}.cpp)
    target_link_libraries(fuzz_${target} PRIVATE decant_internals)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    # New inputs go to the first folder, and the seeds stay as they are.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${target})
    add_test(NAME fuzz.${target}
             COMMAND fuzz_${target} -seed=1 -runs=4000 -max_len=512 -dict=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/tokens.dict
                     corpus/${target} ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds)
  endforeach()
endif()
