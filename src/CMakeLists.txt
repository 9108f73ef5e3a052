include(package/dependencies.cmake)
find_package(cxxopts 3 REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_program(ESBUILD esbuild REQUIRED)
# Headers only: the libraries are loaded when a font, a PNG or a PDF is asked for.
pkg_check_modules(LAZY REQUIRED pangocairo>=1.48 pangofc cairo-pdf fontconfig libdeflate)

# Each unit costs seconds in headers and templates, so small folders share one.
decant_unit(library_sources base base/*.cpp graphviz/*.cpp transform/*.cpp scene/*.cpp)
decant_unit(library_sources export explorer/*.cpp export/*.cpp)
foreach(folder core draw layout sources)
  decant_unit(library_sources ${folder} ${folder}/*.cpp)
endforeach()
decant_unit(library_sources lua sources/lua/*.cpp) # apart, for the sake of Lua's macros
list(REMOVE_DUPLICATES library_sources)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS explorer/app/*)
add_custom_command(
  OUTPUT page_source.hpp
  COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DOUTPUT=page_source.hpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/explorer/app/embed.cmake
  DEPENDS ${page_sources}
  COMMENT "Embedding the explorer page")
add_custom_target(explorer_page DEPENDS page_source.hpp)

add_library(decant STATIC ${library_sources})
decant_compile_in_units(decant)
add_dependencies(decant explorer_page)
add_library(decant::decant ALIAS decant)
set_target_properties(decant PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(decant PRIVATE -fno-semantic-interposition -fno-plt -fno-math-errno)
target_compile_definitions(decant PRIVATE DECANT_WITHOUT_BOOST)
target_compile_features(decant PUBLIC cxx_std_20)
target_include_directories(decant
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(decant SYSTEM PRIVATE
  ${UTFCPP_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIR} ${CSV_INCLUDE_DIR} ${LAZY_INCLUDE_DIRS})
target_link_libraries(decant
  PUBLIC Boost::headers
  PRIVATE fmt::fmt Threads::Threads PkgConfig::DECANT_GRAPHVIZ PkgConfig::DECANT_LUA PkgConfig::DECANT_UTF8PROC
          ${DECANT_CSV_LIBRARY} ${CMAKE_DL_LIBS} $<BUILD_INTERFACE:tsl::robin_map>)

if(DECANT_SANITIZE) # RapidJSON 1.1 adds to a null pointer to see whether its stack has room
  set_source_files_properties(sources/files/json_records.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow
                                                                        SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# The library's inner headers, for the programs and tests in this tree.
add_library(decant_internals INTERFACE)
target_include_directories(decant_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(decant_internals INTERFACE decant fmt::fmt Threads::Threads tsl::robin_map)

add_library(decant_options STATIC cli/option_table.cpp)
target_compile_definitions(decant_options PUBLIC DECANT_WITHOUT_BOOST DECANT_VERSION="${PROJECT_VERSION}")
target_compile_options(decant_options PUBLIC $<$<CONFIG:Release>:-O1>) # compiles sooner, and the library does the work
target_link_libraries(decant_options PUBLIC decant_internals)

decant_unit(cli_sources cli cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "option_table.cpp$")
add_executable(decant_cli ${cli_sources})
decant_compile_in_units(decant_cli)
set_target_properties(decant_cli PROPERTIES OUTPUT_NAME decant)
target_link_libraries(decant_cli PRIVATE decant_options cxxopts::cxxopts)

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(package)
else()
  set_target_properties(decant_options decant_cli PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
