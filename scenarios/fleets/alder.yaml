# Red's fleet in the duel. The Vandenburg is from Fleet Book 1.
name: Task Force Alder
designs:
  - name: Vandenburg
    mass: 80
    hull_boxes: 24
    armour: 5
    thrust: 6
    ftl: true
    systems:
      - {type: beam, class: 3, arcs: [FP, F, FS]}
      - {type: beam, class: 2, arcs: [AP, FP, F]}
      - {type: beam, class: 2, arcs: [F, FS, AS]}
      - {type: beam, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: screen, level: 1}
      - {type: pds, count: 2}
      - {type: fire_control, count: 2}
  - name: Merlin
    mass: 40
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: beam, count: 2, class: 2, arcs: [FP, F, FS]}
      - {type: pulse_torpedo, arcs: [F]}
      - {type: pds, count: 2}
      - {type: fire_control, count: 2}
  - name: Dovecote
    mass: 70
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: fighter_bay, count: 2}
      - {type: beam, class: 2, arcs: [FP, F, FS]}
      - {type: screen, level: 1}
      - {type: pds, count: 3}
      - {type: fire_control}
ships:
  - {name: Resolute, design: Vandenburg}
  - {name: Valiant, design: Merlin}
  - {name: Ark, design: Dovecote, fighters: [standard, attack]}
