# A Klingon force falls on a Federation convoy escort: five captains a side,
# the fewest that the communication rules suggest (PBC2.0).
#
# Umpire runs the radios. The moderator sets up the map, flies the freighters
# and resolves the combat with the Star Fleet Battles rules.
#
#   umpire game new convoy-raid --id g1 --moderator ADDRESS
#
# Captains then sign up by mail with JOIN g1.
system: sfb
title: Convoy raid
deadline: 3d             # for each step of four impulses
briefing: 14d            # free talk inside each side first (PBC3.1)
review: true             # the moderator sees all orders before sitreps go
codes: spoken            # plain English only (PBC6.1); or codemeister
impulses_per_step: 4
energy_step: false       # energy forms come with each turn's first SOP

sides:
  - name: Federation
    flagship: Star League
    command_squadron: true   # Star League, Kongo and Hermes (PBC4.2)
    ships:
      # A ship has as many radios as its command rating, and at least 4.
      - {name: Star League, class: DN, command_rating: 10}
      - {name: Kongo, class: CA, command_rating: 8}
      - {name: Xerxes, class: DD, command_rating: 5}
      - {name: Hermes, class: SC, command_rating: 5}
      - {name: Lantern, class: FF, command_rating: 3}
      # Star League's player flies Gold unless it is given one of its own.
      # It is then silent for as long as Star League lives (PBC5.41).
      - {name: Gold, kind: fighters, base: Star League}
    squadrons:
      - {name: Red, leader: Kongo, ships: [Kongo, Xerxes]}
      - {name: Blue, leader: Hermes, ships: [Hermes, Lantern]}

  - name: Klingon
    flagship: Fire Blade
    command_squadron: true
    ships:
      - {name: Fire Blade, class: C8, command_rating: 10}
      - {name: Night Hawk, class: D7, command_rating: 8}
      - {name: Iron Fang, class: D5, command_rating: 6}
      - {name: Vengeance, class: F5C, command_rating: 5}
      - {name: Talon, class: F5, command_rating: 4}
    squadrons:
      - {name: Hammer, leader: Night Hawk, ships: [Night Hawk, Iron Fang]}
      - {name: Anvil, leader: Vengeance, ships: [Vengeance, Talon]}
