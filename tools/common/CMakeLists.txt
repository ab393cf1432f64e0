find_package(Stb REQUIRED)

add_library(flipwick_stb_write STATIC stb_write.c)
target_link_libraries(flipwick_stb_write PUBLIC Stb::Stb)

add_library(flipwick_pixel_font STATIC pixel_font.c)
flipwick_strict_target(flipwick_pixel_font)
target_include_directories(flipwick_pixel_font PUBLIC "${PROJECT_SOURCE_DIR}/tools")
