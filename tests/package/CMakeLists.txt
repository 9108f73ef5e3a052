# A user's project: it takes decant from DECANT_SOURCE if that is set, and else from an installation.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)

if(DECANT_SOURCE)
  include(FetchContent)
  FetchContent_Declare(decant SOURCE_DIR ${DECANT_SOURCE})
  FetchContent_MakeAvailable(decant)
else()
  set(DECANT_WANTED 0.1 CACHE STRING "The version to ask for")
  find_package(decant ${DECANT_WANTED} REQUIRED)
endif()

# The program that the manual of 0.1.0 showed, which must keep compiling.
add_executable(knight ../data/release-0.1/knight.cpp)
target_link_libraries(knight PRIVATE decant::decant)
