# A user's project: it takes decant from DECANT_SOURCE if that is set, and else from an installation.
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES CXX)

if(DECANT_SOURCE)
  include(FetchContent)
  FetchContent_Declare(decant SOURCE_DIR ${DECANT_SOURCE})
  FetchContent_MakeAvailable(decant)
else()
  find_package(decant 0.1 REQUIRED)
endif()

add_executable(knight ../../examples/knight.cpp)
target_link_libraries(knight PRIVATE decant::decant)
