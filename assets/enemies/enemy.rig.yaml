# One rig for every enemy: each sheet in this folder is a skin for `body`.
flipwick: 1
sheet: goblin_green.json

clips:
  walk: {events: [{name: step, frame: 0}, {name: step, frame: 4}]}
  attack:
    events: [{name: swing, frame: 2}]
    boxes: [{name: hit, frames: 2-3, rect: [38, 24, 18, 20]}]
  hurt:
    motion: [{frames: 0, by: [-4, 0]}, {frames: 1, by: [-2, 0]}]
    curves: {flash: [[0ms, 1], [60ms, 0.8], [160ms, 0]]}
  die:
    events: [{name: thud, frame: 3}]
    curves: {flash: [[0ms, 1], [60ms, 0.8], [160ms, 0]]}

parameters:
  speed: float # pixels a second; the feet match about 25
  move_x: float
  attack: {type: trigger, lasts: 200ms}
  hit: {type: trigger, lasts: 100ms}
  dead: bool

facing: {by: move_x, ways: 2, mirror: {w: e}}

parts:
  - {name: body, skins: ["*.json"]}

layers:
  - name: base
    states:
      idle: {clip: idle}
      walk: {clip: walk}
      attack: {clip: attack, lock_facing: true, tags: [attacking]}
      hurt: {clip: hurt, lock_facing: true, tags: [stunned]}
      die: {clip: die, lock_facing: true}
    transitions:
      - {from: any, to: die, when: dead}
      - {from: die, to: idle, when: not dead}
      - {from: [idle, walk, attack, hurt], to: hurt, when: hit}
      - {from: [idle, walk], to: attack, when: attack}
      - {from: idle, to: walk, when: speed > 1}
      - {from: walk, to: idle, when: speed <= 1}
      - {from: [attack, hurt], to: idle, after: 1}

requires: {events: [step, swing, thud], boxes: [body, hit]}
