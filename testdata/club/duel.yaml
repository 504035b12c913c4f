system: sfb
title: Duel at dawn
ranked: true
page: https://example.org/duel
moderator: gm@example.org
players:
  Kongo: ann@example.org
  Xerxes: ann@example.org
  Fire Blade: bob@example.org
review: false
impulses_per_step: 32
sides:
  - name: Federation
    flagship: Kongo
    ships:
      - {name: Kongo, class: CA, command_rating: 8}
      - {name: Xerxes, class: DD, command_rating: 6}
  - name: Klingon
    flagship: Fire Blade
    ships:
      - {name: Fire Blade, class: D7C, command_rating: 9}
