# The three days of Gettysburg, 1 to 3 July 1863, for 13 Confederate and 11
# Union players. Only Buford is on the field at 07:00, so START the game when
# the first morning's seats are filled, and seat the rest with REPLACE.
#
#   umpire game new gettysburg --id gb --moderator ADDRESS
#
# Stand-ins, to be checked against your computer game: the command points, the
# morale, the night's hours, and the map with its costs and heights. The order
# of battle and the arrivals are unconfirmed, and a time may be an hour out.
system: civilwar
title: Gettysburg
code: GB                 # subjects read "GB - Turn 6"
deadline: 3d
review: true
start: 1863-07-01 07:00
turn_minutes: 20
night: {from: "20:00", until: "05:00", turn_minutes: 60}

# A leader with "arrives" enters the map then, at "hex". One with neither
# follows the leader he reports to. The roads enter the map at:
#
#   Chambersburg Pike  [0, 11]
#   Carlisle Road      [58, 0]
#   Harrisburg Road    [87, 0]
#   Hanover Road       [126, 52]
#   Baltimore Pike     [107, 91]
#   Taneytown Road     [64, 92]
#   Emmitsburg Road    [29, 91]
sides:
  - name: Union
    aides: 0             # seats for spare players
    commanders:
      - {name: Meade, player: true, command_points: 10, aliases: [George Meade],
         command: Army of the Potomac, arrives: 1863-07-02 01:00, hex: [64, 92]}

      # I Corps
      - {name: Reynolds, reports_to: Meade, player: true, command_points: 5, aliases: [John Reynolds],
         command: I Corps, arrives: 1863-07-01 10:00, hex: [29, 91]}
      - {name: Wainwright, reports_to: Reynolds, aliases: [Charles Wainwright],
         arrives: 1863-07-01 11:30, hex: [29, 91]} # artillery
      - {name: Wadsworth, reports_to: Reynolds, aliases: [James Wadsworth],
         arrives: 1863-07-01 10:20, hex: [29, 91]}
      - {name: Meredith, reports_to: Wadsworth, morale: A, aliases: [Solomon Meredith, Iron Brigade]}
      - {name: Cutler, reports_to: Wadsworth, aliases: [Lysander Cutler]}
      - {name: Robinson, reports_to: Reynolds, aliases: [John Robinson],
         arrives: 1863-07-01 11:30, hex: [29, 91]}
      - {name: Paul, reports_to: Robinson, aliases: [Gabriel Paul]}
      - {name: Baxter, reports_to: Robinson, aliases: [Henry Baxter]}
      - {name: Doubleday, reports_to: Reynolds, aliases: [Abner Doubleday],
         arrives: 1863-07-01 11:30, hex: [29, 91]}
      - {name: Rowley, reports_to: Doubleday, aliases: [Thomas Rowley]}
      - {name: Stone, reports_to: Doubleday, aliases: [Roy Stone, Bucktails]}
      - {name: Stannard, reports_to: Doubleday, aliases: [George Stannard],
         arrives: 1863-07-01 19:00, hex: [29, 91]}

      # II Corps
      - {name: Hancock, reports_to: Meade, player: true, command_points: 5, aliases: [Winfield Hancock, Winfield Scott Hancock],
         command: II Corps, arrives: 1863-07-01 16:15, hex: [64, 92]}
      - {name: Hazard, reports_to: Hancock, aliases: [John Hazard], arrives: 1863-07-02 06:00, hex: [64, 92]} # artillery
      - {name: Caldwell, reports_to: Hancock, aliases: [John Caldwell],
         arrives: 1863-07-02 06:00, hex: [64, 92]}
      - {name: Cross, reports_to: Caldwell, aliases: [Edward Cross]}
      - {name: Kelly, reports_to: Caldwell, morale: A, aliases: [Patrick Kelly, Irish Brigade]}
      - {name: Zook, reports_to: Caldwell, aliases: [Samuel Zook]}
      - {name: Brooke, reports_to: Caldwell, aliases: [John Brooke]}
      - {name: Gibbon, reports_to: Hancock, aliases: [John Gibbon], arrives: 1863-07-02 06:00, hex: [64, 92]}
      - {name: Harrow, reports_to: Gibbon, aliases: [William Harrow]}
      - {name: Webb, reports_to: Gibbon, aliases: [Alexander Webb, Philadelphia Brigade]}
      - {name: Hall, reports_to: Gibbon, aliases: [Norman Hall]}
      - {name: A. Hays, reports_to: Hancock, aliases: [Alexander Hays],
         arrives: 1863-07-02 06:00, hex: [64, 92]}
      - {name: Carroll, reports_to: A. Hays, aliases: [Samuel Carroll]}
      - {name: Smyth, reports_to: A. Hays, aliases: [Thomas Smyth]}
      - {name: Willard, reports_to: A. Hays, aliases: [George Willard]}

      # III Corps
      - {name: Sickles, reports_to: Meade, player: true, command_points: 4, aliases: [Daniel Sickles],
         command: III Corps, arrives: 1863-07-01 19:00, hex: [29, 91]}
      - {name: Randolph, reports_to: Sickles, aliases: [George Randolph]} # artillery
      - {name: Birney, reports_to: Sickles, aliases: [David Birney]}
      - {name: Graham, reports_to: Birney, aliases: [Charles Graham]}
      - {name: Ward, reports_to: Birney, aliases: [Hobart Ward]}
      - {name: de Trobriand, reports_to: Birney, aliases: [Regis de Trobriand],
         arrives: 1863-07-02 09:00, hex: [29, 91]}
      - {name: Humphreys, reports_to: Sickles, aliases: [Andrew Humphreys],
         arrives: 1863-07-02 01:00, hex: [29, 91]}
      - {name: Carr, reports_to: Humphreys, aliases: [Joseph Carr]}
      - {name: Brewster, reports_to: Humphreys, aliases: [William Brewster, Excelsior Brigade]}
      - {name: Burling, reports_to: Humphreys, aliases: [George Burling],
         arrives: 1863-07-02 09:00, hex: [29, 91]}

      # V Corps
      - {name: Sykes, reports_to: Meade, player: true, command_points: 5, aliases: [George Sykes],
         command: V Corps, arrives: 1863-07-02 07:00, hex: [126, 52]}
      - {name: Martin, reports_to: Sykes, aliases: [Augustus Martin]} # artillery
      - {name: Barnes, reports_to: Sykes, aliases: [James Barnes]}
      - {name: Tilton, reports_to: Barnes, aliases: [William Tilton]}
      - {name: Sweitzer, reports_to: Barnes, aliases: [Jacob Sweitzer]}
      - {name: Vincent, reports_to: Barnes, aliases: [Strong Vincent]}
      - {name: Ayres, reports_to: Sykes, aliases: [Romeyn Ayres]}
      - {name: Day, reports_to: Ayres, aliases: [Hannibal Day]}
      - {name: Burbank, reports_to: Ayres, aliases: [Sidney Burbank]}
      - {name: Weed, reports_to: Ayres, aliases: [Stephen Weed]}
      - {name: Crawford, reports_to: Sykes, aliases: [Samuel Crawford, Pennsylvania Reserves],
         arrives: 1863-07-02 12:00, hex: [126, 52]}
      - {name: McCandless, reports_to: Crawford, aliases: [William McCandless]}
      - {name: Fisher, reports_to: Crawford, aliases: [Joseph Fisher]}

      # VI Corps
      - {name: Sedgwick, reports_to: Meade, player: true, command_points: 5, aliases: [John Sedgwick],
         command: VI Corps, arrives: 1863-07-02 14:00, hex: [107, 91]}
      - {name: Tompkins, reports_to: Sedgwick, aliases: [Charles Tompkins],
         arrives: 1863-07-02 16:00, hex: [107, 91]} # artillery
      - {name: H. Wright, reports_to: Sedgwick, aliases: [Horatio Wright],
         arrives: 1863-07-02 16:00, hex: [107, 91]}
      - {name: Torbert, reports_to: H. Wright, aliases: [Alfred Torbert]}
      - {name: Bartlett, reports_to: H. Wright, aliases: [Joseph Bartlett]}
      - {name: Russell, reports_to: H. Wright, aliases: [David Russell]}
      - {name: Howe, reports_to: Sedgwick, aliases: [Albion Howe], arrives: 1863-07-02 18:00, hex: [107, 91]}
      - {name: L. Grant, reports_to: Howe, aliases: [Lewis Grant]}
      - {name: Neill, reports_to: Howe, aliases: [Thomas Neill]}
      - {name: Newton, reports_to: Sedgwick, aliases: [John Newton]}
      - {name: Shaler, reports_to: Newton, aliases: [Alexander Shaler]}
      - {name: Eustis, reports_to: Newton, aliases: [Henry Eustis]}
      - {name: Wheaton, reports_to: Newton, aliases: [Frank Wheaton]}

      # XI Corps
      - {name: Howard, reports_to: Meade, player: true, command_points: 5, aliases: [Oliver Howard],
         command: XI Corps, arrives: 1863-07-01 10:30, hex: [29, 91]}
      - {name: Osborn, reports_to: Howard, aliases: [Thomas Osborn], arrives: 1863-07-01 12:30, hex: [64, 92]} # artillery
      - {name: Barlow, reports_to: Howard, morale: D, aliases: [Francis Barlow],
         arrives: 1863-07-01 12:30, hex: [29, 91]}
      - {name: von Gilsa, reports_to: Barlow, morale: D, aliases: [Leopold von Gilsa]}
      - {name: Ames, reports_to: Barlow, morale: D, aliases: [Adelbert Ames]}
      - {name: von Steinwehr, reports_to: Howard, aliases: [Adolph von Steinwehr],
         arrives: 1863-07-01 14:00, hex: [64, 92]}
      - {name: Coster, reports_to: von Steinwehr, aliases: [Charles Coster]}
      - {name: O. Smith, reports_to: von Steinwehr, aliases: [Orland Smith]}
      - {name: Schurz, reports_to: Howard, morale: D, aliases: [Carl Schurz],
         arrives: 1863-07-01 12:30, hex: [64, 92]}
      - {name: Schimmelfennig, reports_to: Schurz, morale: D, aliases: [Alexander Schimmelfennig]}
      - {name: Krzyzanowski, reports_to: Schurz, morale: D, aliases: [Wladimir Krzyzanowski]}

      # XII Corps
      - {name: Slocum, reports_to: Meade, player: true, command_points: 4, aliases: [Henry Slocum],
         command: XII Corps, arrives: 1863-07-01 17:30, hex: [107, 91]}
      - {name: Muhlenberg, reports_to: Slocum, aliases: [Edward Muhlenberg]} # artillery
      - {name: A. Williams, reports_to: Slocum, aliases: [Alpheus Williams]}
      - {name: McDougall, reports_to: A. Williams, aliases: [Archibald McDougall]}
      - {name: Lockwood, reports_to: A. Williams, aliases: [Henry Lockwood]}
      - {name: Ruger, reports_to: A. Williams, aliases: [Thomas Ruger]}
      - {name: Geary, reports_to: Slocum, aliases: [John Geary]}
      - {name: Candy, reports_to: Geary, aliases: [Charles Candy]}
      - {name: Kane, reports_to: Geary, aliases: [Thomas Kane]}
      - {name: Greene, reports_to: Geary, aliases: [George Greene]}

      # Cavalry Corps. Buford's two brigades are the only troops on the map at the start.
      - {name: Pleasonton, reports_to: Meade, player: true, command_points: 6, aliases: [Alfred Pleasonton],
         command: Cavalry Corps, arrives: 1863-07-02 01:00, hex: [64, 92]}
      - {name: J. M. Robertson, reports_to: Pleasonton, aliases: [James Robertson],
         arrives: 1863-07-02 08:00, hex: [64, 92]} # artillery
      - {name: Tidball, reports_to: Pleasonton, aliases: [John Tidball],
         arrives: 1863-07-02 08:00, hex: [64, 92]} # artillery
      - {name: Buford, reports_to: Pleasonton, player: true, command_points: 4, aliases: [John Buford],
         hex: [49, 38]}
      - {name: Gamble, reports_to: Buford, aliases: [William Gamble], hex: [42, 32]}
      - {name: Devin, reports_to: Buford, aliases: [Thomas Devin], hex: [48, 26]}
      - {name: Merritt, reports_to: Buford, aliases: [Wesley Merritt], arrives: 1863-07-03 13:00, hex: [29, 91]}
      - {name: D. Gregg, reports_to: Pleasonton, aliases: [David Gregg],
         arrives: 1863-07-02 12:00, hex: [126, 52]}
      - {name: J. McIntosh, reports_to: D. Gregg, aliases: [John McIntosh]}
      - {name: I. Gregg, reports_to: D. Gregg, aliases: [Irvin Gregg]}
      - {name: Kilpatrick, reports_to: Pleasonton, aliases: [Judson Kilpatrick],
         arrives: 1863-07-03 09:00, hex: [107, 91]}
      - {name: Farnsworth, reports_to: Kilpatrick, aliases: [Elon Farnsworth]}
      - {name: Custer, reports_to: Kilpatrick, aliases: [George Custer]}

      # Artillery Reserve
      - {name: Hunt, reports_to: Meade, player: true, command_points: 6, aliases: [Henry Hunt],
         command: Artillery, arrives: 1863-07-02 01:00, hex: [64, 92]}
      - {name: Tyler, reports_to: Hunt, aliases: [Robert Tyler],
         command: Artillery Reserve, arrives: 1863-07-02 08:00, hex: [64, 92]}
      - {name: Ransom, reports_to: Tyler, aliases: [Dunbar Ransom]} # artillery
      - {name: McGilvery, reports_to: Tyler, aliases: [Freeman McGilvery],
         arrives: 1863-07-02 10:30, hex: [64, 92]} # artillery
      - {name: Taft, reports_to: Tyler, aliases: [Elijah Taft], arrives: 1863-07-02 10:30, hex: [64, 92]} # artillery
      - {name: Huntington, reports_to: Tyler, aliases: [James Huntington]} # artillery
      - {name: Fitzhugh, reports_to: Tyler, aliases: [Robert Fitzhugh]} # artillery

  - name: Confederate
    aides: 0             # seats for spare players
    commanders:
      - {name: Lee, player: true, command_points: 8, aliases: [Robert E. Lee, R. E. Lee],
         command: Army of Northern Virginia, arrives: 1863-07-01 14:00, hex: [0, 11]}
      - {name: Pendleton, reports_to: Lee, aliases: [William Pendleton]} # artillery

      # First Corps
      - {name: Longstreet, reports_to: Lee, player: true, command_points: 6, aliases: [James Longstreet],
         command: First Corps, arrives: 1863-07-01 17:00, hex: [0, 11]}
      - {name: Alexander, reports_to: Longstreet, aliases: [Porter Alexander, E. P. Alexander, Edward Porter Alexander],
         arrives: 1863-07-02 08:00, hex: [0, 11]} # artillery
      - {name: Eshleman, reports_to: Longstreet, aliases: [Benjamin Eshleman, Washington Artillery],
         arrives: 1863-07-02 08:00, hex: [0, 11]} # artillery
      - {name: McLaws, reports_to: Longstreet, player: true, command_points: 5, aliases: [Lafayette McLaws],
         arrives: 1863-07-02 08:00, hex: [0, 11]}
      - {name: Kershaw, reports_to: McLaws, aliases: [Joseph Kershaw]}
      - {name: Barksdale, reports_to: McLaws, aliases: [William Barksdale]}
      - {name: Semmes, reports_to: McLaws, aliases: [Paul Semmes]}
      - {name: Wofford, reports_to: McLaws, aliases: [William Wofford]}
      - {name: Cabell, reports_to: McLaws, aliases: [Henry Cabell]} # artillery
      - {name: Pickett, reports_to: Longstreet, player: true, command_points: 4, aliases: [George Pickett],
         arrives: 1863-07-02 18:00, hex: [0, 11]}
      - {name: R. Garnett, reports_to: Pickett, aliases: [Richard Garnett]}
      - {name: Kemper, reports_to: Pickett, aliases: [James Kemper]}
      - {name: Armistead, reports_to: Pickett, aliases: [Lewis Armistead]}
      - {name: Dearing, reports_to: Pickett, aliases: [James Dearing]} # artillery
      - {name: Hood, reports_to: Longstreet, player: true, command_points: 5, aliases: [John Bell Hood, John Hood],
         arrives: 1863-07-02 08:00, hex: [0, 11]}
      - {name: Law, reports_to: Hood, aliases: [Evander Law], arrives: 1863-07-02 12:00, hex: [0, 11]}
      - {name: J. Robertson, reports_to: Hood, morale: A, aliases: [Jerome Robertson, Texas Brigade]}
      - {name: G. T. Anderson, reports_to: Hood, aliases: [George Anderson, Tige Anderson]}
      - {name: Benning, reports_to: Hood, aliases: [Henry Benning]}
      - {name: Henry, reports_to: Hood, aliases: [Mathias Henry]} # artillery

      # Second Corps
      - {name: Ewell, reports_to: Lee, player: true, command_points: 6, aliases: [Richard Ewell],
         command: Second Corps, arrives: 1863-07-01 12:15, hex: [58, 0]}
      - {name: Dance, reports_to: Ewell, aliases: [Willis Dance], arrives: 1863-07-01 18:00, hex: [0, 11]} # artillery
      - {name: Nelson, reports_to: Ewell, aliases: [William Nelson], arrives: 1863-07-01 18:00, hex: [0, 11]} # artillery
      - {name: Early, reports_to: Ewell, player: true, command_points: 5, aliases: [Jubal Early],
         arrives: 1863-07-01 14:30, hex: [87, 0]}
      - {name: Hays, reports_to: Early, morale: A, aliases: [Harry Hays, Louisiana Tigers]}
      - {name: W. Smith, reports_to: Early, aliases: [William Smith]}
      - {name: Avery, reports_to: Early, aliases: [Isaac Avery]}
      - {name: Gordon, reports_to: Early, aliases: [John Gordon]}
      - {name: H. Jones, reports_to: Early, aliases: [Hilary Jones]} # artillery
      - {name: Johnson, reports_to: Ewell, player: true, command_points: 5, aliases: [Edward Johnson],
         arrives: 1863-07-01 18:00, hex: [0, 11]}
      - {name: Steuart, reports_to: Johnson, aliases: [George Steuart]}
      - {name: Walker, reports_to: Johnson, morale: A, aliases: [James Walker, Stonewall Brigade]}
      - {name: J. Williams, reports_to: Johnson, aliases: [Jesse Williams, Nicholls]}
      - {name: J. M. Jones, reports_to: Johnson, aliases: [John M. Jones]}
      - {name: Latimer, reports_to: Johnson, aliases: [Joseph Latimer]} # artillery
      - {name: Rodes, reports_to: Ewell, player: true, command_points: 6, aliases: [Robert Rodes]}
      - {name: Daniel, reports_to: Rodes, aliases: [Junius Daniel]}
      - {name: Doles, reports_to: Rodes, aliases: [George Doles]}
      - {name: Iverson, reports_to: Rodes, aliases: [Alfred Iverson]}
      - {name: Ramseur, reports_to: Rodes, aliases: [Stephen Ramseur]}
      - {name: O'Neal, reports_to: Rodes, aliases: [Edward O'Neal]}
      - {name: Carter, reports_to: Rodes, aliases: [Thomas Carter]} # artillery

      # Third Corps
      - {name: A. P. Hill, reports_to: Lee, player: true, command_points: 6, aliases: [Ambrose Powell Hill, Powell Hill],
         command: Third Corps, arrives: 1863-07-01 12:00, hex: [0, 11]}
      - {name: D. McIntosh, reports_to: A. P. Hill, aliases: [David McIntosh],
         arrives: 1863-07-01 09:30, hex: [0, 11]} # artillery
      - {name: Pegram, reports_to: A. P. Hill, aliases: [William Pegram],
         arrives: 1863-07-01 07:30, hex: [0, 11]} # artillery
      - {name: R. H. Anderson, reports_to: A. P. Hill, player: true, command_points: 6, aliases: [Richard Anderson],
         arrives: 1863-07-01 17:00, hex: [0, 11]}
      - {name: Wilcox, reports_to: R. H. Anderson, aliases: [Cadmus Wilcox]}
      - {name: Mahone, reports_to: R. H. Anderson, aliases: [William Mahone]}
      - {name: A. Wright, reports_to: R. H. Anderson, aliases: [Ambrose Wright]}
      - {name: Lang, reports_to: R. H. Anderson, aliases: [David Lang, Perry]}
      - {name: Posey, reports_to: R. H. Anderson, aliases: [Carnot Posey]}
      - {name: John Lane, reports_to: R. H. Anderson, aliases: [Sumter Artillery]} # artillery
      - {name: Heth, reports_to: A. P. Hill, player: true, command_points: 5, aliases: [Henry Heth, Harry Heth],
         arrives: 1863-07-01 07:30, hex: [0, 11]}
      - {name: Pettigrew, reports_to: Heth, aliases: [Johnston Pettigrew]}
      - {name: Brockenbrough, reports_to: Heth, morale: D, aliases: [John Brockenbrough]}
      - {name: Archer, reports_to: Heth, aliases: [James Archer]}
      - {name: Davis, reports_to: Heth, aliases: [Joseph Davis]}
      - {name: J. Garnett, reports_to: Heth, aliases: [John Garnett]} # artillery
      - {name: Pender, reports_to: A. P. Hill, player: true, command_points: 5, aliases: [Dorsey Pender],
         arrives: 1863-07-01 09:30, hex: [0, 11]}
      - {name: Perrin, reports_to: Pender, aliases: [Abner Perrin]}
      - {name: James Lane, reports_to: Pender, aliases: [James H. Lane]}
      - {name: Thomas, reports_to: Pender, aliases: [Edward Thomas]}
      - {name: Scales, reports_to: Pender, aliases: [Alfred Scales]}
      - {name: Poague, reports_to: Pender, aliases: [William Poague]} # artillery

      # Cavalry. For a fourteenth seat, give Stuart "player: true, command_points: 5".
      - {name: Stuart, reports_to: Lee, aliases: [Jeb Stuart, J. E. B. Stuart],
         arrives: 1863-07-02 12:30, hex: [87, 0]}
      - {name: Hampton, reports_to: Stuart, aliases: [Wade Hampton], arrives: 1863-07-02 16:00, hex: [87, 0]}
      - {name: Fitzhugh Lee, reports_to: Stuart, aliases: [Fitz Lee], arrives: 1863-07-02 16:00, hex: [87, 0]}
      - {name: Chambliss, reports_to: Stuart, aliases: [John Chambliss],
         arrives: 1863-07-02 16:00, hex: [87, 0]}
      - {name: Jenkins, reports_to: Stuart, aliases: [Albert Jenkins], arrives: 1863-07-02 16:00, hex: [87, 0]}
      - {name: Beckham, reports_to: Stuart, aliases: [Robert Beckham], arrives: 1863-07-02 16:00, hex: [87, 0]} # artillery

# A schematic map, at 125 yards a hex. Its hex numbers are not those of the
# computer game. To use that game's, give three landmarks' hexes in it:
#
#   align: {Oak Hill: [COLUMN, ROW], Wolf Hill: [COLUMN, ROW], Big Round Top: [COLUMN, ROW]}
map:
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
