# A full fleet with one of everything, for the scripted captains.
name: The Armoury
designs:
  - name: Gunner
    mass: 80
    hull: average
    armour: 1
    thrust: 4
    ftl: true
    systems:
      - {type: beam, class: 3, arcs: [FP, F, FS]}
      - {type: beam, class: 2, arcs: [FP, F, FS]}
      - {type: beam, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pulse_torpedo, arcs: [FP, F, FS]}
      - {type: needle_beam, arcs: [F]}
      - {type: submunition, arcs: [F]}
      - {type: screen, level: 1}
      - {type: pds, count: 2}
      - {type: adfc}
      - {type: fire_control, count: 3}
      - {type: superior_sensors}
  - name: Archer
    mass: 70
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: salvo_launcher, arcs: [FP, F, FS]}
      - {type: salvo_magazine, capacity_mass: 4}
      - {type: salvo_rack, arcs: [FP, F, FS], load: standard}
      - {type: salvo_rack, arcs: [FP, F, FS], load: extended}
      - {type: mt_missile, warhead: normal}
      - {type: mt_missile, warhead: emp}
      - {type: mt_missile, warhead: needle}
      - {type: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds}
      - {type: fire_control}
      - {type: enhanced_sensors}
  - name: Sapper
    mass: 50
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: minelayer, mines: 3}
      - {type: minesweeper}
      - {type: ecm}
      - {type: beam, count: 2, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds}
      - {type: fire_control}
  - name: Torch
    mass: 60
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: nova_cannon}
      - {type: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: fire_control}
  - name: Mirror
    mass: 70
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: wave_gun}
      - {type: reflex_field}
      - {type: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Hive
    mass: 90
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: fighter_bay, count: 3}
      - {type: area_ecm}
      - {type: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Drover
    mass: 60
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: tug_drive, carries_mass: 20}
      - {type: fighter_bay}
      - {type: ortillery}
      - {type: beam, count: 2, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds}
      - {type: fire_control}
  - name: Monitor
    mass: 20
    hull: average
    armour: 2
    thrust: 4
    ftl: false
    systems:
      - {type: beam, count: 2, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds}
      - {type: fire_control}
  - name: Skiff
    mass: 20
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: beam, class: 2, arcs: [F, FS, AS, A, AP, FP]}
      - {type: beam, class: 1, arcs: [F, FS, AS, A, AP, FP]}
      - {type: pds}
      - {type: fire_control}
ships:
  - {name: Anvil, design: Gunner}
  - {name: Bowman, design: Archer}
  - {name: Caltrop, design: Sapper}
  - {name: Dawn, design: Torch}
  - {name: Ebb, design: Mirror}
  - {name: Falconer, design: Hive, fighters: [standard, torpedo, interceptor]}
  - {name: Gannet, design: Hive, fighters: [heavy, attack, fast]}
  - {name: Ibis, design: Skiff}
  - {name: Jay, design: Skiff}
  - {name: Hauler, design: Drover, fighters: [long_range]}
  - {name: Keel, design: Monitor, carried_by: Hauler}
