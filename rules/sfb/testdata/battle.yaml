# The battle in which every rule case is fought.
title: Test
sides:
  - name: Federation
    flagship: Star League
    command_squadron: true
    ships:
      - {name: Star League, class: DN, command_rating: 10}
      - {name: Kongo, class: CC, command_rating: 9}
      - {name: Xerxes, class: CL, command_rating: 6}
      - {name: Hermes, class: FF, command_rating: 3}
      - {name: Möwe, class: DD, command_rating: 5}
      - {name: Gold, kind: fighters, base: Star League}
      - {name: Galileo, kind: shuttle, base: Kongo}
    squadrons:
      - {name: Red, leader: Kongo, ships: [Kongo, Xerxes, Möwe]}
  - name: Klingon
    flagship: Fire Blade
    ships:
      - {name: Fire Blade, class: D7C, command_rating: 9}
      - {name: Road to Glory, class: D7, command_rating: 8}
      - {name: Shrike, class: WE, command_rating: 8, cloaked: true}
      - {name: Wolves, kind: pfs}
