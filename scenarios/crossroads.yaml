# Two small forces race for a village. Each has a commander and a lieutenant
# who start far apart, and must agree on a plan by courier.
#
# An invented morning, for four players who are learning the game. The names
# are borrowed from Gettysburg; the map and every figure are stand-ins.
#
#   umpire game new crossroads --id cr --moderator ADDRESS
system: civilwar
title: The crossroads
code: CR
deadline: 2d
review: true
start: 1863-06-30 08:00
turn_minutes: 20

# A leader without a hex follows the one he reports to.
sides:
  - name: Union
    commanders:
      - {name: Reynolds, player: true, command_points: 3, hex: [26, 28]}
      - {name: Meredith, reports_to: Reynolds, morale: A, aliases: [Iron Brigade]}
      - {name: Cutler, reports_to: Reynolds, arrives: 1863-06-30 09:00, hex: [26, 29]}
      - {name: Buford, reports_to: Reynolds, player: true, command_points: 3, hex: [26, 15]}
      - {name: Gamble, reports_to: Buford, hex: [20, 15]}
      - {name: Devin, reports_to: Buford, hex: [24, 8]}

  - name: Confederate
    commanders:
      - {name: Hill, player: true, command_points: 3, hex: [2, 15]}
      - {name: Pegram, reports_to: Hill} # artillery
      - {name: Heth, reports_to: Hill, player: true, command_points: 3, hex: [12, 15]}
      - {name: Archer, reports_to: Heth, morale: B}
      - {name: Davis, reports_to: Heth, morale: D, hex: [11, 10]}
      - {name: Pettigrew, reports_to: Heth, arrives: 1863-06-30 09:00, hex: [0, 15]}

map:
  columns: 40
  rows: 30
  cost: 2
  sight: 12
  roads:
    - {name: Turnpike, points: [[0, 15], [26, 15], [39, 12]]}
    - {name: Mill Road, points: [[24, 0], [26, 15], [26, 29]]}
  streams:
    - {name: Mill Run, points: [[15, 0], [17, 15], [14, 29]]}
  ridges:
    - {name: Long Ridge, level: 1, radius: 1, points: [[20, 9], [20, 21]]}
  landmarks:
    - {name: Crossroads, hex: [26, 15], cover: town, radius: 1}
    - {name: Long Ridge, hex: [20, 12]}
    - {name: Bald Hill, hex: [31, 21], level: 2, radius: 2}
    - {name: North Woods, hex: [11, 6], cover: woods, radius: 3}
    - {name: The Mill, hex: [15, 24]}
