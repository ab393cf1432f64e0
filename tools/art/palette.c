#include "palette.h"

static const uint32_t colours[128] = {
    /* ink and greys */
    ['k'] = 0x1B1427FF,
    ['1'] = 0x35324FFF,
    ['2'] = 0x565B7DFF,
    ['3'] = 0x8891ADFF,
    ['4'] = 0xC1CCDCFF,
    ['w'] = 0xFFFBF2FF,
    /* maroon to pale yellow */
    ['m'] = 0x5E1F3DFF,
    ['r'] = 0xA62D46FF,
    ['R'] = 0xE14A40FF,
    ['o'] = 0xF48738FF,
    ['y'] = 0xFDCA4CFF,
    ['Y'] = 0xFFF1A3FF,
    /* browns, skin and cream */
    ['d'] = 0x472B36FF,
    ['b'] = 0x754537FF,
    ['B'] = 0xA86B44FF,
    ['t'] = 0xD49C60FF,
    ['s'] = 0xD88A6DFF,
    ['S'] = 0xF5BF97FF,
    ['c'] = 0xFBE5C2FF,
    /* greens */
    ['f'] = 0x1D4145FF,
    ['g'] = 0x2D6E4DFF,
    ['G'] = 0x519E4FFF,
    ['h'] = 0x6FB552FF,
    ['l'] = 0xA5D65FFF,
    /* blues */
    ['n'] = 0x262F6BFF,
    ['u'] = 0x2F5AAAFF,
    ['U'] = 0x4093DAFF,
    ['a'] = 0x86D9EEFF,
    /* violet to pink */
    ['v'] = 0x442A6BFF,
    ['p'] = 0x70459AFF,
    ['P'] = 0xAC62B0FF,
    ['i'] = 0xE88FAEFF,
};

uint32_t palette_rgba(char colour) {
    return colours[colour & 127];
}
