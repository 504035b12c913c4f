# Three cloaked Romulans wait for a Gorn patrol. Any word that a Romulan
# sends voids the cloak (PBC5.6), so the plan made in the briefing must last.
#
# A small game for learning the radios. It has fewer than the five ships a
# side that PBC2.0 suggests, and checking the scenario says so.
#
#   umpire game new cloaked-ambush --id g2 --moderator ADDRESS
system: sfb
title: Cloaked ambush
deadline: 2d
briefing: 7d
review: true
codes: codemeister       # private codes are allowed (PBC6.2)
impulses_per_step: 8     # four steps a turn, for a shorter game
energy_step: true        # each turn opens with a step for energy forms

sides:
  - name: Romulan
    flagship: Praetor
    ships:
      - {name: Praetor, class: KE, command_rating: 9, cloaked: true}
      - {name: Shrike, class: WE, command_rating: 8, cloaked: true}
      - {name: Whisper, class: Snipe, command_rating: 3, cloaked: true}

  - name: Gorn
    flagship: Basilisk
    ships:
      - {name: Basilisk, class: CC, command_rating: 9}
      - {name: Monitor, class: CL, command_rating: 6}
      # Limping home with no control boxes, and so half its radios (PBC7.1).
      - {name: Gecko, class: DD, command_rating: 4, uncontrolled: true}
    squadrons:
      - {name: Escort, leader: Monitor, ships: [Monitor, Gecko]}
