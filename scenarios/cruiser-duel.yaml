# The ordinary game of the ladder: one cruiser a side, from the tournament's
# starting hexes, played in half turns with breaks. Add "ranked: true" to have
# it count in the club's ranking.
#
#   umpire game new cruiser-duel --id g3 --moderator ADDRESS
system: sfb
title: Cruiser duel
deadline: 3d
duel: true

sides:
  - name: Federation
    ships:
      - {name: Kongo, class: CA, position: 1701 D 16}

  - name: Klingon
    ships:
      - {name: Fire Blade, class: D7C, position: 2530 A 16}
