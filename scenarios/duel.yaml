# Three ships a side, already closing: guns and fighters against guns and
# missiles. For two players who are learning Full Thrust. Beams bear on turn 2.
#
#   umpire game new duel --id d1 --moderator ADDRESS --player Red=ADDRESS --player Blue=ADDRESS
system: fullthrust
title: Duel at Albireo
deadline: 3d

arena: 200
points: 700
defeat_at: 450

seats:
  - name: Red
    fleet: fleets/alder.yaml
    start:
      Resolute: {x: 100, y: 76, velocity: 6, course: 0, facing: 12}
      Valiant: {x: 108, y: 74, velocity: 6, course: 0, facing: 12}
      Ark: {x: 94, y: 70, velocity: 6, course: 0, facing: 12}
  - name: Blue
    fleet: fleets/birch.yaml
    start:
      Kirov: {x: 100, y: 124, velocity: 6, course: 180, facing: 6}
      Minsk: {x: 105, y: 127, velocity: 6, course: 180, facing: 6}
      Grozny: {x: 92, y: 126, velocity: 6, course: 180, facing: 6}
