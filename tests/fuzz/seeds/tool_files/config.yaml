flipwick: 1
rules: {blank-frame: off, stray-pixel: warning}
palette: colours.png
texture_side: 64
padding: 2
files:
  - {match: "tiles/*.png", cell: [2, 1], margin: 1, spacing: 1}
  - {match: "tiles/lava.png", rules: {off-palette: error}, palette: tiles/hot.png}
  - {match: "fx/*/", sequence: true, texture_side: 2, padding: 1}
  - {match: "ui/**", ignore: true}
  - {match: "ui/cursor.png", ignore: false}
