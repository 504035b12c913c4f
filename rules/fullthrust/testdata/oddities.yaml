# Ships that are awkward to command, for the computer's whole games.
name: The Oddities
designs:
  - name: Fort # it cannot move
    mass: 30
    hull_boxes: 12
    thrust: 0
    ftl: true
    systems:
      - {type: beam, count: 2, class: 3, arcs: [FP, F, FS]}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Barge # slow, with no weapon, and a boat aboard
    mass: 40
    hull_boxes: 8
    thrust: 1
    ftl: true
    merchant: true
    systems:
      - {type: tender_bay, carries_mass: 10}
      - {type: hold, kind: cargo, mass: 11}
  - name: Racer # with one shot, and a needle
    mass: 20
    hull_boxes: 2
    thrust: 12
    ftl: true
    systems:
      - {type: submunition, arcs: [FS]}
      - {type: needle_beam, arcs: [F]}
      - {type: fire_control}
  - name: Boat # it fires only astern
    mass: 10
    hull_boxes: 3
    thrust: 4
    ftl: false
    systems:
      - {type: beam, class: 3, arcs: [A]}
      - {type: fire_control}
ships:
  - {name: Rock and Roll, design: Fort}
  - {name: St. Mary's Hope, design: Barge}
  - {name: Dart 1, design: Racer}
  - {name: Dart 11, design: Racer}
  - {name: Élan, design: Boat, carried_by: St. Mary's Hope}
