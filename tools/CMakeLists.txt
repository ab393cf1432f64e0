add_subdirectory(common)
add_subdirectory(art)
add_subdirectory(flipwick)
add_subdirectory(bench)
