# Every key of version 1. Each release must go on reading this file as it stands.
flipwick: 1
sheet: {file: fox.png, cell: [4, 4], margin: 0, spacing: 0}
pivot: bottom
tick_rate: 50
channels: {heat: 0.5}
clips:
  sit: {frames: 0-1, duration: 5t, direction: pingpong, points: [{name: mouth, at: [3, 1]}]}
  trot_$facing:
    row: {front: 0, e: 1, n: 2}
    columns: 0-3
    fps: 10
    motion: [{frames: 0-3, by: [2, 0]}]
  dash: {rows: 0-1, column: 3, durations: [50ms, 0.05s], motion: [{by: [6, 0, 1]}]}
  bite:
    frames: [4-5, {frame: 6, duration: 705600flicks, pivot: [1, 2], offset: [0, -1], flip_x: true}]
    repeat: 1
    end: first
    events: [{name: snap, frame: 1}, {name: growl, at: 50ms}]
    windows: {combo: 1-2}
    boxes: [{name: teeth, frames: 1, rect: [2, 0, 2, 2]}]
  roll: {from: dash, loop_from: 1, flip_x: true, flip_y: true, pivot: [50%, 25%]}
  glint: {frames: [blank, {sheet: scraps.png, rect: [1, 0, 2, 2], flip_y: true}]}
  sleep: {sheet: {file: atlas.json, image: scraps.png}, frames: nap_*, pivot: {fraction: [0, 1]}}
  $$hiver:
    length: 0.3s
    curves: {heat: [[0ms, 0], [300ms, 1]], x: {step: true, keys: [[0ms, 1], [100ms, -1]]}}
parameters:
  pace: float
  dx: {type: float, default: 0.25}
  dy: float
  lives: {type: int, default: 3}
  in air: {type: bool, default: yes}
  pounce: {type: trigger, lasts: 90ms}
facing:
  {by: [dx, dy], ways: 4, start: front, margin: 8, dead_zone: 0.2, mirror: {w: e}, names: {s: front}}
parts:
  - {name: tail, sheet: {file: tail.png, name: brush}}
  - {name: body, skins: [furs/*.png]}
  - {name: prey, sheet: none, attach: mouth, skins: [scraps.png]}
order: {n: [body, tail]}
normalize_weights: true
layers:
  - name: legs
    start: rest
    entry: [{to: move, when: pace > 0}]
    states:
      rest: {clip: sit, speed: 0.5, speed_by: pace, cycle_offset: 0.25, unmirrored: true}
      move:
        blend:
          name: gait
          type: 1d
          by: pace
          show: mix
          thresholds: speed
          same_speed: true
          motions: [{clip: trot_$facing}, {clip: dash}]
      steer:
        blend:
          type: freeform_cartesian
          by: [dx, dy]
          motions:
            - {clip: roll, at: [0, 1], speed: -2, flip_x: true}
            - at: [1, 0]
              blend: {by: lives, range: [1, 3], motions: [{clip: sleep}, {clip: glint}]}
      hunt:
        tags: [busy]
        start: snap
        entry: [{to: stalk, when: lives == 1}]
        exit: [{to: move, when: pace >= 1}, {to: exit}]
        states:
          stalk: {clip: sit, time_by: dx, flip_x: true}
          snap: {clip: bite, lock_facing: true, tags: loud}
    transitions:
      - {from: rest, to: move, when: pace > 0 and not 'in air' or lives != 3, fade: 2t, offset: keep}
      - {from: move, to: steer, exit_time: 0.81, fade: 19%, interrupt: next_current, ordered: no}
      - {from: [rest, move, steer], to: hunt, when: pounce, offset: 0.5, show: heaviest}
      - {from: snap, to: snap, when: pounce, window: combo}
      - {from: hunt, to: exit, after: 1}
      - {from: any, to: rest, when: lives < 1, after: 250ms, to_self: true}
  - mode: additive
    weight: 0.75
    show: mix
    mask: {parts: [tail], channels: [heat, picture]}
    states:
      still:
      cold: {blend: {type: direct, normalize: true, motions: [{clip: $$hiver, by: dy}]}}
    transitions: [{from: still, to: cold}]
requires:
  {clips: [sit], events: [snap], windows: [combo], boxes: [teeth], points: [mouth], channels: [heat],
   parameters: [pace], layers: [legs], states: [hunt], tags: [busy], parts: [tail], skins: [arctic]}
