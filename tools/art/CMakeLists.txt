find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)

add_executable(
  flipwick-art
  backdrop.c
  effects.c
  enemies.c
  export.c
  figure.c
  flame.c
  font_sheet.c
  gaits.c
  geometry.c
  ground.c
  hats.c
  hero.c
  hero_poses.c
  image.c
  main.c
  monsters.c
  palette.c
  props.c
  ranger.c
  ranger_heads.c
  shapes.c
  sheet.c
  slime.c
  stage.c
  tiles.c
  weapons.c)
flipwick_strict_target(flipwick-art)
target_link_libraries(flipwick-art PRIVATE flipwick_pixel_font flipwick_stb_write PkgConfig::CJSON)
if(UNIX)
  target_link_libraries(flipwick-art PRIVATE m)
endif()
