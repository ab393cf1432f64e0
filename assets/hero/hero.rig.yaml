# The platformer's hero. Speeds are in pixels a second.
flipwick: 1
sheet: hero.json

clips:
  walk: {events: [{name: step, frame: 0}, {name: step, frame: 4}]}
  run: {events: [{name: step, frame: 0}, {name: step, frame: 4}]}
  jump: {events: [{name: jump, frame: 0}]}
  land: {events: [{name: land, frame: 0}]}
  attack1:
    events: [{name: swing, frame: 2}]
    windows: {cancel: 4-5}
    boxes: [{name: hit, frames: 2-3, rect: [48, 24, 24, 28]}]
    motion: [{frames: 2, by: [5, 0]}, {frames: 3, by: [1, 0]}]
  attack2:
    events: [{name: swing, frame: 2}]
    windows: {cancel: 4-5}
    boxes: [{name: hit, frames: 2-3, rect: [48, 18, 24, 35]}]
    motion: [{frames: 2, by: [6, 0]}, {frames: 3, by: [2, 0]}]
  attack3:
    events: [{name: swing, frame: 3}, {name: slam, frame: 4}]
    windows: {cancel: 6-7}
    boxes: [{name: hit, frames: 3-4, rect: [48, 12, 29, 44]}]
    motion: [{frames: 1-2, by: [4, 0]}, {frames: 3, by: [6, 0]}]
  hurt:
    motion: [{frames: 0, by: [-5, 0]}, {frames: 1, by: [-3, 0]}]
  flinch:
    length: 220ms
    repeat: 1
    curves:
      flash: [[0ms, 1], [60ms, 0.8], [220ms, 0]]
      x: {step: true, keys: [[0ms, -3], [50ms, 2], [100ms, -1], [150ms, 0]]}

parameters:
  speed: float
  move_x: float
  velocity_y: float # negative while rising
  grounded: {type: bool, default: true}
  attack: {type: trigger, lasts: 350ms} # a press during one blow waits for its cancel window
  hit: trigger # flinches without interrupting anything
  hurt: trigger # staggers

facing: {by: move_x, ways: 2, mirror: {w: e}}

layers:
  - name: base
    states:
      move:
        blend:
          type: 1d
          by: speed
          motions:
            - {clip: idle, at: 0}
            - {clip: walk, at: 35}
            - {clip: run, at: 100}
      jump: {clip: jump, tags: [airborne]}
      fall: {clip: fall, tags: [airborne]}
      land: {clip: land}
      attack1: {clip: attack1, lock_facing: true, tags: [attacking]}
      attack2: {clip: attack2, lock_facing: true, tags: [attacking]}
      attack3: {clip: attack3, lock_facing: true, tags: [attacking]}
      hurt: {clip: hurt, lock_facing: true, tags: [stunned]}
    transitions:
      - {from: any, to: hurt, when: hurt, to_self: true}
      - {from: [move, land, fall], to: jump, when: not grounded and velocity_y < 0}
      - {from: [move, land, jump], to: fall, when: not grounded and velocity_y >= 0}
      - {from: [jump, fall], to: land, when: grounded}
      - {from: [move, land], to: attack1, when: attack}
      - {from: attack1, to: attack2, when: attack, window: cancel}
      - {from: attack2, to: attack3, when: attack, window: cancel}
      - {from: [attack1, attack2, attack3], to: move, when: not grounded, window: cancel}
      - {from: land, to: move, when: speed > 20, after: 50ms}
      - {from: [land, attack1, attack2, attack3, hurt], to: move, after: 1}

  - name: flinch
    mode: additive
    mask: {channels: [flash, x]}
    states:
      steady: {}
      flinch: {clip: flinch}
    transitions:
      - {from: any, to: flinch, when: hit or hurt, to_self: true}
      - {from: flinch, to: steady, after: 1}

requires: {events: [step, jump, land, swing, slam], boxes: [body, hit]}
