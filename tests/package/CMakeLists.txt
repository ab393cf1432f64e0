# run.sh builds these from outside the tree. Here they only meet our warnings and the linter.
if(FLIPWICK_LOAD AND FLIPWICK_SDL)
  add_library(package_games OBJECT game/game.c game/server.c)
  flipwick_strict_target(package_games)
  target_link_libraries(package_games PRIVATE flipwick::flipwick)
endif()
