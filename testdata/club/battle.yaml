system: sfb
title: Border clash
moderator: gm@example.org
players:
  Star League: league@example.org
  Kongo: Ann <kongo@example.org>
  Xerxes: xerxes@example.org
  Hermes: hermes@example.org
  Fire Blade: blade@example.org
  Night Hawk: hawk@example.org
deadline: 3d
timezone: UTC
review: false
# briefing: 14d
# resolve: when-ready
# settle: 15m
# grace: 12h
sides:
  - name: Federation
    flagship: Star League
    ships:
      - {name: Star League, class: DN, command_rating: 10}
      - {name: Kongo, class: CA, command_rating: 8}
      - {name: Xerxes, class: DD, command_rating: 6}
      - {name: Hermes, class: SC, command_rating: 3}
    squadrons:
      - {name: Red, leader: Kongo, ships: [Kongo, Xerxes]}
  - name: Klingon
    flagship: Fire Blade
    ships:
      - {name: Fire Blade, class: D7C, command_rating: 9}
      - {name: Night Hawk, class: D7, command_rating: 8}
