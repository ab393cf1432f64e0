/* The one palette of all the art. A colour is a character, so that pictures can be typed. */
#ifndef FLIPWICK_ART_PALETTE_H
#define FLIPWICK_ART_PALETTE_H

#include <stdint.h>

#define CLEAR '.'
#define INK 'k'

/* A material is five colours: outline and crease (CLEAR for none), shade, base, highlight. */
#define STEEL "k234w"
#define IRON "k1234"
#define STONE "k1234"
#define GOLD "kboyY"
#define LEATHER "kdbBt"
#define SKIN "kbsSS"
#define BONE "k13cw"
#define RED_CLOTH "kmrRR"
#define BLUE_CLOTH "knuUU"
#define PURPLE_CLOTH "kvpPP"
#define WHITE_CLOTH "k24ww"
#define LEAF "kfgGl"
#define CRYSTAL "kuUaw"

/* 0xRRGGBBAA; 0 for CLEAR. */
uint32_t palette_rgba(char colour);

#endif
