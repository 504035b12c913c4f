columns: 127
rows: 93
cost: 2
sight: 70
roads:
  - {name: Chambersburg Pike, points: [[61, 39], [56, 39], [42, 32], [31, 27], [18, 20], [0, 11]]}
  - {name: Mummasburg Road, points: [[61, 35], [48, 24], [25, 0]]}
  - {name: Carlisle Road, points: [[61, 39], [61, 26], [58, 0]]}
  - {name: Harrisburg Road, points: [[61, 34], [68, 26], [87, 0]]}
  - {name: York Pike, points: [[61, 39], [65, 39], [74, 35], [126, 12]]}
  - {name: Hunterstown Road, points: [[74, 35], [105, 0]]}
  - {name: Hanover Road, points: [[65, 39], [76, 40], [97, 43], [126, 52]]}
  - {name: Baltimore Pike, points: [[61, 39], [61, 45], [63, 48], [71, 59], [78, 66], [107, 91]]}
  - {name: Taneytown Road, points: [[59, 47], [60, 56], [62, 66], [63, 74], [64, 92]]}
  - {name: Emmitsburg Road, points: [[61, 45], [59, 47], [53, 58], [44, 68], [39, 76], [29, 91]]}
  - {name: Fairfield Road, points: [[61, 40], [49, 41], [36, 43], [15, 51], [0, 57]]}
  - {name: Wheatfield Road, points: [[15, 51], [28, 66], [44, 68], [51, 70], [63, 74]]}
creeks:
  - {name: Rock Creek, points: [[64, 0], [67, 25], [71, 37], [74, 50], [78, 66], [78, 92]]}
  - {name: Marsh Creek, points: [[4, 0], [8, 16], [13, 51], [22, 74], [21, 91]]}
streams:
  - {name: Willoughby Run, points: [[40, 17], [39, 31], [36, 43], [28, 66], [22, 83]]}
  - {name: Plum Run, points: [[54, 60], [52, 68], [53, 76], [47, 87]]}
ridges:
  - {name: Seminary Ridge, level: 1, cover: woods, radius: 1, points: [[51, 22], [49, 38], [46, 52], [43, 55], [39, 69], [40, 79]]}
  - {name: Cemetery Ridge, level: 1, radius: 1, points: [[61, 49], [57, 56], [58, 66], [56, 77]]}
landmarks:
  - {name: Gettysburg, hex: [61, 39], cover: town, radius: 4}
  - {name: Oak Hill, hex: [51, 22], level: 2, cover: woods, radius: 2}
  - {name: Barlow's Knoll, hex: [65, 25], level: 1, radius: 2}
  - {name: Knoxlyn Ridge, hex: [18, 20], level: 1, radius: 2}
  - {name: Herr Ridge, hex: [31, 27], level: 1, radius: 2}
  - {name: McPherson Ridge, hex: [42, 32], level: 1, radius: 2}
  - {name: Herbst Woods, hex: [41, 34], level: 1, cover: woods, radius: 2}
  - {name: Railroad Cut, hex: [45, 33], level: 1, radius: 2}
  - {name: Lutheran Seminary, hex: [49, 38], level: 1, radius: 2}
  - {name: Pennsylvania College, hex: [58, 35]}
  - {name: Benner's Hill, hex: [76, 41], level: 1, radius: 2}
  - {name: East Cavalry Field, hex: [116, 42]}
  - {name: Black Horse Tavern, hex: [15, 51]}
  - {name: Spangler's Woods, hex: [43, 55], level: 1, cover: woods, radius: 2}
  - {name: Cemetery Hill, hex: [61, 49], level: 2, radius: 2}
  - {name: Culp's Hill, hex: [70, 50], level: 2, cover: woods, radius: 2}
  - {name: Spangler's Spring, hex: [74, 56], cover: woods, radius: 2}
  - {name: Power's Hill, hex: [70, 63], level: 1, cover: woods, radius: 2}
  - {name: Wolf Hill, hex: [87, 56], level: 3, cover: woods, radius: 2}
  - {name: Leister House, hex: [60, 55], level: 1, radius: 2}
  - {name: The Angle, hex: [57, 56], level: 1, radius: 2}
  - {name: Codori Farm, hex: [53, 58]}
  - {name: Peach Orchard, hex: [44, 68], level: 1, cover: orchard, radius: 2}
  - {name: Wheatfield, hex: [49, 71], cover: field, radius: 2}
  - {name: Devil's Den, hex: [51, 77], level: 1, cover: rough, radius: 2}
  - {name: Little Round Top, hex: [56, 77], level: 3, cover: rough, radius: 2}
  - {name: Big Round Top, hex: [54, 82], level: 5, cover: woods, radius: 2}
  - {name: Seminary Ridge, hex: [46, 52]}
  - {name: Cemetery Ridge, hex: [58, 66]}
