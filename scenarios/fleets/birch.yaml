# Blue's fleet in the duel.
name: Squadron Birch
designs:
  - name: Bogatyr
    mass: 80
    hull: average
    armour: 6
    thrust: 4
    ftl: true
    systems:
      - {type: beam, class: 3, arcs: [FP, F, FS]}
      - {type: beam, count: 2, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: beam, count: 2, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: screen, level: 1}
      - {type: pds, count: 4}
      - {type: adfc}
      - {type: fire_control, count: 2}
  - name: Strela
    mass: 70
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: salvo_launcher, count: 2, arcs: [FP, F, FS]}
      - {type: salvo_magazine, capacity_mass: 8}
      - {type: beam, class: 2, arcs: [FP, F, FS]}
      - {type: pds, count: 3}
      - {type: fire_control, count: 2}
  - name: Sokol
    mass: 50
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: mt_missile, count: 2}
      - {type: beam, count: 2, class: 2, arcs: [FP, F, FS]}
      - {type: beam, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: submunition, count: 2, arcs: [F]}
      - {type: pds, count: 2}
      - {type: fire_control, count: 2}
ships:
  - {name: Kirov, design: Bogatyr}
  - {name: Minsk, design: Strela}
  - {name: Grozny, design: Sokol}
