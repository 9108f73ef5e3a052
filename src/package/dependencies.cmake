# What a program that links decant needs. The installed package includes this file too.
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DECANT_GRAPHVIZ REQUIRED IMPORTED_TARGET libcgraph libgvc)
pkg_check_modules(DECANT_UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
find_library(DECANT_CSV_LIBRARY csv REQUIRED)
# Lua's C++ build runs destructors when it raises an error; its C build would jump over them.
pkg_search_module(DECANT_LUA REQUIRED IMPORTED_TARGET lua5.4-c++ lua-5.4-c++ lua++)
