flipwick_add_tests(draw SOURCES atlas.c camera.c pixel.c sort.c)
