option(FLIPWICK_EXPAT "Read Sparrow XML, with expat" ON)
option(FLIPWICK_GIFLIB "Read GIF, with giflib" ON)

flipwick_add_library(load)
target_sources(flipwick_load PRIVATE context.c encoding.c file.c folder.c format.c path.c system.c)

find_package(Stb REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
target_include_directories(flipwick_load SYSTEM PRIVATE "${Stb_INCLUDE_DIR}")
target_link_libraries(
  flipwick_load
  PUBLIC flipwick::core
  PRIVATE ZLIB::ZLIB PkgConfig::CJSON)

if(FLIPWICK_EXPAT)
  find_package(EXPAT REQUIRED)
  target_link_libraries(flipwick_load PRIVATE EXPAT::EXPAT)
  target_compile_definitions(flipwick_load PRIVATE WK_HAVE_EXPAT)
endif()
if(FLIPWICK_GIFLIB)
  find_package(GIF 5.1 REQUIRED)
  target_link_libraries(flipwick_load PRIVATE GIF::GIF)
  target_compile_definitions(flipwick_load PRIVATE WK_HAVE_GIFLIB)
endif()

pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)
target_link_libraries(flipwick_load PRIVATE PkgConfig::YAML)
target_sources(flipwick_load PRIVATE yaml_parse.c yaml_problem.c yaml_read.c)
