# The stock designs, smallest first. Copy one to start a design of your own.
name: Stock designs
designs:
  - name: Wisp # scout
    mass: 10
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: beam, class: 1}
      - {type: fire_control}
      - {type: enhanced_sensors}
  - name: Dirk # strike corvette
    mass: 20
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: submunition, count: 3, arcs: [F]}
      - {type: beam, class: 1}
      - {type: pds}
      - {type: fire_control}
  - name: Bodkin # needle frigate
    mass: 30
    hull: average
    thrust: 6
    ftl: true
    systems:
      - {type: needle_beam, count: 2, arcs: [F]}
      - {type: beam, class: 2, arcs: [FP, F, FS]}
      - {type: pds}
      - {type: fire_control, count: 2}
  - name: Warden # escort
    mass: 40
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: beam, class: 2, arcs: all}
      - {type: beam, class: 1}
      - {type: pds, count: 4}
      - {type: adfc}
      - {type: minesweeper}
      - {type: fire_control}
  - name: Lancer # torpedo destroyer
    mass: 50
    hull: average
    armour: 1
    thrust: 6
    ftl: true
    systems:
      - {type: pulse_torpedo, arcs: [FP, F, FS]}
      - {type: beam, class: 2, arcs: [AP, FP, F]}
      - {type: beam, class: 2, arcs: [F, FS, AS]}
      - {type: pds, count: 2}
      - {type: fire_control, count: 2}
  - name: Sapper # minelayer
    mass: 50
    hull: average
    armour: 3
    thrust: 4
    ftl: true
    systems:
      - {type: minelayer, mines: 4}
      - {type: beam, count: 2, class: 2, arcs: all}
      - {type: ecm}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Fletcher # missile cruiser
    mass: 70
    hull: average
    thrust: 4
    ftl: true
    systems:
      - {type: salvo_launcher, arcs: [FP, F, FS]}
      - {type: salvo_magazine, capacity_mass: 9, extended: 1}
      - {type: salvo_rack, arcs: [FP, F, FS], load: extended}
      - {type: mt_missile, warhead: normal}
      - {type: mt_missile, warhead: emp}
      - {type: mt_missile, warhead: needle}
      - {type: beam, count: 2, class: 1}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Breaker # wave gun cruiser
    mass: 80
    hull: average
    armour: 1
    thrust: 4
    ftl: true
    systems:
      - {type: wave_gun}
      - {type: beam, count: 2, class: 2, arcs: all}
      - {type: reflex_field}
      - {type: pds, count: 2}
      - {type: fire_control}
  - name: Halberd # heavy cruiser
    mass: 90
    hull: average
    armour: 6
    thrust: 4
    ftl: true
    systems:
      - {type: beam, count: 2, class: 3, arcs: [FP, F, FS]}
      - {type: beam, class: 2, arcs: [AP, FP, F]}
      - {type: beam, class: 2, arcs: [F, FS, AS]}
      - {type: beam, count: 2, class: 1}
      - {type: screen, level: 1}
      - {type: superior_sensors}
      - {type: pds, count: 3}
      - {type: fire_control, count: 2}
  - name: Rookery # light carrier
    mass: 90
    hull: weak
    armour: 3
    thrust: 4
    ftl: true
    systems:
      - {type: fighter_bay, count: 4}
      - {type: beam, count: 2, class: 1}
      - {type: pds, count: 3}
      - {type: fire_control}
  - name: Sunhammer # nova battleship
    mass: 120
    hull: average
    armour: 5
    thrust: 4
    ftl: true
    systems:
      - {type: nova_cannon}
      - {type: beam, class: 3, arcs: [FP, F, FS]}
      - {type: beam, count: 2, class: 2, arcs: all}
      - {type: screen, level: 1}
      - {type: pds, count: 3}
      - {type: fire_control, count: 2}
  - name: Citadel # dreadnought
    mass: 160
    hull: average
    armour: 2
    thrust: 3
    ftl: true
    systems:
      - {type: beam, class: 4, arcs: [FP, F, FS]}
      - {type: beam, count: 2, class: 2, arcs: all}
      - {type: fighter_bay, count: 3}
      - {type: screen, level: 2}
      - {type: area_ecm}
      - {type: pds, count: 4}
      - {type: fire_control, count: 2}
# One ship of each, with the fighters that it is issued.
ships:
  - {name: Wisp, design: Wisp}
  - {name: Dirk, design: Dirk}
  - {name: Bodkin, design: Bodkin}
  - {name: Warden, design: Warden}
  - {name: Lancer, design: Lancer}
  - {name: Sapper, design: Sapper}
  - {name: Fletcher, design: Fletcher}
  - {name: Breaker, design: Breaker}
  - {name: Halberd, design: Halberd}
  - {name: Rookery, design: Rookery, fighters: [standard, interceptor, attack, fast]}
  - {name: Sunhammer, design: Sunhammer}
  - {name: Citadel, design: Citadel, fighters: [heavy, torpedo, long_range]}
