cmake_minimum_required(VERSION 3.22)
project(
  flipwick
  VERSION 0.1.0
  DESCRIPTION "2D sprite animation for SDL2"
  LANGUAGES C)

option(FLIPWICK_LOAD "Build flipwick::load" ON)
option(FLIPWICK_SDL "Build flipwick::sdl" ON)
option(FLIPWICK_TOOLS "Build the command line, the demos and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(FLIPWICK_TESTS "Build the tests, which need Criterion" OFF)
option(FLIPWICK_WERROR "Treat warnings as errors" OFF)
set(FLIPWICK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/tools/cmake")
include(GNUInstallDirs)
include(FlipwickTargets)

if(FLIPWICK_TESTS)
  enable_testing()
endif()

add_subdirectory(src)
if(FLIPWICK_TOOLS)
  add_subdirectory(tools)
endif()
if(FLIPWICK_TESTS)
  add_subdirectory(tests)
endif()
