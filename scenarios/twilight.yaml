# Twilight Imperium II on turn 5: three races are a move away from Mecatol Rex.
# It also shows how to take over a game that is under way.
#
#   umpire game new twilight --id ti2 --moderator ADDRESS \
#     --player Sol=ADDRESS --player Hacan=ADDRESS --player Letnev=ADDRESS
system: ti2
title: Twilight over Mecatol Rex
deadline: 2d

position:
  turn: 5
  phase: political
  agenda: Free Trade
  agreements: [[Hacan, Letnev]]
  systems:
    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2}]}
    - {hex: 2, planets: [{name: Lor, resources: 2, influence: 4, specialty: red}]}
    - {hex: 3, planets: [{name: Saudor, resources: 4, influence: 3}]}
    - {hex: 4, planets: [{name: Wellon, resources: 3, influence: 3}]}
    - {hex: 5, planets: [{name: Vefut II, resources: 5, influence: 1}]}
    - {hex: 6, planets: [{name: Thibah, resources: 3, influence: 3}]}
    - {hex: 7, planets: [{name: Coorneeq, resources: 2, influence: 3, specialty: red}, {name: Resculon, resources: 4, influence: 1}]}
    - {hex: 8, planets: [{name: Lazar, resources: 2, influence: 2}, {name: Sakulag, resources: 4, influence: 2}]}
    - {hex: 9, hazard: asteroids}
    - {hex: 10, planets: [{name: Lodor, resources: 4, influence: 3, specialty: green}], wormhole: alpha}
    - {hex: 11, planets: [{name: Abyz, resources: 5, influence: 1}, {name: Fria, resources: 3, influence: 1, specialty: blue}]}
    - {hex: 12, planets: [{name: Arinam, resources: 2, influence: 3, specialty: blue}, {name: Meer, resources: 1, influence: 5}]}
    - {hex: 13, hazard: supernova}
    - {hex: 14, planets: [{name: Mellon, resources: 1, influence: 4}, {name: Zohbat, resources: 4, influence: 2, specialty: blue}]}
    - {hex: 15, planets: [{name: Bereg, resources: 4, influence: 2, specialty: red}, {name: Lirta IV, resources: 3, influence: 4, specialty: green}]}
    - {hex: 16, planets: [{name: Mehar Xull, resources: 2, influence: 5, specialty: blue}]}
    - {hex: 17, wormhole: alpha}
    - {hex: 18, planets: [{name: Centauri, resources: 2, influence: 4}, {name: Gral, resources: 2, influence: 2, specialty: blue}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - hex: 25
      home: Hacan
      planets: [{name: Arretze, resources: 3, influence: 1}, {name: Hercant, resources: 2, influence: 2}, {name: Kamdorn, resources: 1, influence: 2}]
    - {hex: 31, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}, {name: Wren Terra, resources: 4, influence: 1}]}
  races:
    Sol:
      credits: 24
      rank: Foundation
      technologies: [Antimass Deflectors, Cybernetics, XRD Transporter]
      cards: [Sabotage]
      planets: [Jord, Coorneeq, Resculon, Lazar, Sakulag, Arnor]
      units:
        - {at: Jord, type: space dock, count: 1}
        - {at: Jord, type: ground force, count: 2}
        - {at: Arnor, type: carrier, count: 1}
        - {at: Arnor, type: ground force, count: 3}
        - {at: Resculon, type: cruiser, count: 3}
    Hacan:
      credits: 31
      rank: Foundation
      technologies: [Enviro Compensator, Sarween Tools, Micro Technology]
      cards: [Trade Agreement]
      planets: [Arretze, Hercant, Kamdorn, Abyz, Fria, Arinam, Meer, Saudor]
      units:
        - {at: Arretze, type: space dock, count: 1}
        - {at: Arretze, type: ground force, count: 2}
        - {at: Saudor, type: carrier, count: 1}
        - {at: Saudor, type: cruiser, count: 2}
        - {at: Saudor, type: ground force, count: 3}
        - {at: Saudor, type: pds, count: 1}
    Letnev:
      credits: 18
      rank: Foundation
      technologies: [Hylar V Assault Laser, Antimass Deflectors, Deep Space Cannon]
      cards: [Stellar Criminals]
      planets: [Arc Prime, Wren Terra, Bereg, Lirta IV, Mellon, Zohbat, Vefut II]
      units:
        - {at: Arc Prime, type: space dock, count: 1}
        - {at: Arc Prime, type: ground force, count: 1}
        - {at: Vefut II, type: dreadnought, count: 1}
        - {at: Vefut II, type: carrier, count: 1}
        - {at: Vefut II, type: ground force, count: 2}
