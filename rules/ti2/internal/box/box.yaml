# The box of Twilight Imperium, second edition (Christian T. Petersen, Fantasy
# Flight Games, 2000). This is not a scenario. Save it as mine.yaml, correct it,
# and write "box: mine.yaml" in a scenario. Or write under "box:" in the
# scenario itself, with only the keys that are to differ:
#
#   box:
#     replace: [political]   # start this section empty
#     units: {cruiser: {cost: 5}}
#     political:
#       War Levy: {ballot: motion, text: All pay 6 or else 2., credits: -6, against: {credits: -2}}
#     actions:
#       Veto: {copies: 0}
#       Morale Boost: {copies: 3, timing: battle, text: You roll at +1., effects: {hit: 1}}
#
# A list replaces the list here. A new name adds a component, and needs a text.
# A card with no credits, effects or effect is left to the moderator's ruling.
#
# "stand-in" marks what was not confirmed from a copy of the game, but recalled,
# adapted from another edition, or chosen to play well. If you own the game,
# check these against it. The descriptions are our own.
box:
  figures:
    technology_price: 30
    technology_sale: 10   # what one fetches when sold to meet a debt
    hand_limit: 7
    draws: 1              # action cards a turn
    annex_factor: 2       # Manifest Destiny: times resources plus influence
    insurgence_loss: 2    # ground forces
    homes_to_conquer: 3   # for a military win

  # A unit hits on its number or more, on a ten-sided die.
  units:
    dreadnought: {cost: 10, sale: 4, hits_on: 4, move: 1}
    carrier: {cost: 10, sale: 4, hits_on: 9, move: 1, capacity: 5}
    cruiser: {cost: 6, sale: 3, hits_on: 8, move: 2}
    fighter: {cost: 4, sale: 1, hits_on: 9}
    ground force: {cost: 4, sale: 1, hits_on: 8}
    pds: {cost: 10, sale: 4, hits_on: 7}
    space dock: {cost: 15, sale: 5, capacity: 2, limit: 6}

  # A technology requires all of "needs" and one of "needs_any". Four of the 24
  # came with an expansion; which four are out of play here is a stand-in.
  technologies:
    Hylar V Assault Laser:
      spellings: [Hylar V]
      colour: red
      text: Cruisers roll at +1.
      effects: {unit_hit: {cruiser: 1}}
    Deep Space Cannon:
      colour: red
      needs: [Hylar V Assault Laser]
      text: A PDS may take its shot after the invasions at a fleet one hex away.
      effects: {deep_space_fire: true}
    Magen Defense Grid:
      spellings: [Magen Defence Grid]
      colour: red
      needs: [Deep Space Cannon]
      text: PDS roll at +1, and so do ground forces defending in a system with one of yours.
      effects: {unit_hit: {pds: 1}, shielded_hit: 1}
    Assault Cannon:
      colour: red
      needs: [Deep Space Cannon, Cybernetics]
      text: Each Dreadnought gets a shot before a battle's first round.
      effects: {opening_salvo: true}
    Graviton Negator:
      colour: red
      needs_any: [Assault Cannon, Dacxive Animators]
      text: A PDS no longer bars your bombardment, and your Fighters may support a landing.
      effects: {bombard_past_pds: true, fighters_invade: true}
    Strategic Mathematics:
      colour: red
      needs: [XRD Transporter, Assault Cannon]
      out_of_play: true
      text: After winning a battle, half your Cruisers there may go on to an empty hex next door.
      effects: {pursuit: true}
    Antimass Deflectors:
      colour: blue
      text: Ships may cross an asteroid field, though never stop in one.
      effects: {cross_asteroids: true}
    XRD Transporter:
      spellings: [XRD Transporters]
      colour: blue
      needs: [Antimass Deflectors]
      text: Carriers move one hex further.
      effects: {move: {carrier: 1}}
    Type IV Drive:
      spellings: [Type 4 Drive]
      colour: blue
      needs: [XRD Transporter, Neural Motivator]
      text: Cruisers and Dreadnoughts move one hex further.
      effects: {move: {cruiser: 1, dreadnought: 1}}
    Light/Wave Deflectors:
      colour: blue
      needs: [XRD Transporter, Magen Defense Grid]
      text: Your fleets slip past others, and stop them only when you order it.
      effects: {pass_fleets: true}
    Spatial Jump:
      colour: blue
      needs: [Type IV Drive]
      text: One fleet a turn may jump to any hex. Each ship is lost on a roll of 8 or more.
      effects: {jump_loss_on: 8}
    Shuttle Logistics:
      colour: blue
      needs: [Cybernetics, Graviton Negator]
      out_of_play: true
      text: Before battles, ground forces may hop between your planets in the same or touching hexes, if no enemy ship is there.
      effects: {shuttle: true}
    Enviro Compensator:
      colour: yellow
      text: Each of your docks adds 1 influence.
      effects: {dock_influence: 1}
    Sarween Tools:
      colour: yellow
      needs: [Enviro Compensator]
      text: Each of your planets has 1 more resource.
      effects: {planet_resources: 1}
    Micro Technology:
      colour: yellow
      needs_any: [Sarween Tools, Stasis Capsules]
      text: Each of your trade agreements pays you 3 credits more.
      effects: {agreement_income: 3}
    Integrated Economy:
      colour: yellow
      needs: [Micro Technology, Cybernetics]
      text: Units may arrive as soon as they are paid for.
      effects: {place_at_once: true}
    Transit Diodes:
      colour: yellow
      needs_any: [Dacxive Animators, Light/Wave Deflectors]
      text: Before ships move, send up to 3 ground forces from one of your planets to another.
      effects: {transit: 3}
    Graviton Laser System:
      colour: yellow
      needs: [Deep Space Cannon]
      out_of_play: true
      text: A PDS costs 5 credits less.
      effects: {cost: {pds: -5}}
    Stasis Capsules:
      colour: green
      needs: [Enviro Compensator]
      text: Each Cruiser and Dreadnought has room for one ground force.
      effects: {berths: {cruiser: 1, dreadnought: 1}}
    Neural Motivator:
      colour: green
      needs_any: [Micro Technology, Stasis Capsules]
      text: Draw one more action card each turn.
      effects: {draws: 1}
    Cybernetics:
      colour: green
      needs_any: [Stasis Capsules, Antimass Deflectors]
      text: Fighters roll at +1 in space.
      effects: {unit_hit: {fighter: 1}}
    Dacxive Animators:
      colour: green
      needs: [Neural Motivator]
      text: After winning on the ground, roll for every ground force that fell. Each 9 or 10 gives you one there.
      effects: {revive_on: 9}
    X-89 Bacterial Weapon:
      spellings: [X-89]
      colour: green
      needs: [Neural Motivator, Assault Cannon]
      text: A Dreadnought may wipe out a planet's ground forces. It costs you every action card you hold.
      effects: {bioweapon: true}
    Gen Synthesis:
      colour: green
      needs: [Cybernetics]
      out_of_play: true
      text: When units are placed, you may buy a ground force on each of your planets that has no dock.
      effects: {synthesis: 1}

  # Besides "units", a race starts with a ground force on each home planet and a
  # dock on the richest. Stand-in: all planets, units, technologies and cards,
  # and the credits of all but Letnev and N'orr.
  races:
    Letnev:
      title: Barony of Letnev
      text: Ground forces roll at +2. It has no vote without a trade agreement.
      effects: {unit_hit: {ground force: 2}, vote_needs_trade: true}
      planets: [{name: Arc Prime, resources: 6, influence: 1}, {name: Wren Terra, resources: 4, influence: 1}]
      credits: 50
      units: {dreadnought: 1, carrier: 1, ground force: 1}
      technologies: [Hylar V Assault Laser, Antimass Deflectors]
    Hacan:
      title: Emirates of Hacan
      text: Nobody can refuse or break its trade agreements, and they outlast war.
      effects: {forces_trade: true}
      planets: [{name: Arretze, resources: 3, influence: 1}, {name: Hercant, resources: 2, influence: 2}, {name: Kamdorn, resources: 1, influence: 2}]
      credits: 40
      units: {carrier: 2, cruiser: 1, ground force: 1}
      technologies: [Enviro Compensator, Sarween Tools]
      cards: [Trade Agreement, Trade Agreement]
    Sol:
      title: Federation of Sol
      text: Each planet outside its home adds 1 influence. At the first placement it gains a ground force on each of its planets.
      effects: {colony_influence: 1, first_levy: 1}
      planets: [{name: Jord, resources: 6, influence: 5}]
      credits: 40
      units: {carrier: 2, ground force: 3}
      technologies: [Antimass Deflectors, Cybernetics]
    N'orr:
      title: Sardakk N'orr
      text: Every roll to hit is at +1.
      effects: {hit: 1}
      planets: [{name: Quinarra, resources: 4, influence: 2}, {name: Tren'lak, resources: 1, influence: 1}]
      credits: 35
      units: {dreadnought: 1, carrier: 1, cruiser: 1, ground force: 2}
      technologies: [Hylar V Assault Laser, Deep Space Cannon]
    Jol-Nar:
      title: Universities of Jol-Nar
      text: Every roll to hit is at -1. Red technology costs 10 more, and all other 10 less.
      effects: {hit: -1, colour_cost: {red: 10, blue: -10, yellow: -10, green: -10}}
      planets: [{name: Jol, resources: 3, influence: 5}, {name: Nar, resources: 2, influence: 5}]
      credits: 35
      units: {carrier: 1, fighter: 2, ground force: 1, pds: 1}
      technologies: [Hylar V Assault Laser, Antimass Deflectors, Enviro Compensator]
    Xxcha:
      title: Xxcha Kingdom
      text: It may pay 5 credits to have the agenda thrown out. Each trade agreement in play adds 1 influence.
      effects: {agenda_discard_fee: 5, agreement_influence: 1}   # stand-in: anyone's agreement counts
      planets: [{name: Archon Ren, resources: 3, influence: 6}, {name: Archon Tau, resources: 1, influence: 4}]
      credits: 45
      units: {carrier: 1, cruiser: 2, fighter: 2, ground force: 2}
      technologies: [Antimass Deflectors, Enviro Compensator]

  # Tile 0 lies in the centre. Stand-in: the numbering, the specialties, and the
  # values of every planet but Sakulag, Mellon and Torkan.
  tiles:
    0: {planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    1: {planets: [{name: Abyz, resources: 5, influence: 1}, {name: Fria, resources: 3, influence: 1, specialty: blue}]}
    2: {planets: [{name: Arinam, resources: 2, influence: 3, specialty: blue}, {name: Meer, resources: 1, influence: 5}]}
    3: {planets: [{name: Bereg, resources: 4, influence: 2, specialty: red}, {name: Lirta IV, resources: 3, influence: 4, specialty: green}]}
    4: {planets: [{name: Centauri, resources: 2, influence: 4}, {name: Gral, resources: 2, influence: 2, specialty: blue}]}
    5: {planets: [{name: Coorneeq, resources: 2, influence: 3, specialty: red}, {name: Resculon, resources: 4, influence: 1}]}
    6: {planets: [{name: Dal Bootha, resources: 1, influence: 4, specialty: red}, {name: Xxehan, resources: 3, influence: 2, specialty: green}]}
    7: {planets: [{name: Lazar, resources: 2, influence: 2}, {name: Sakulag, resources: 4, influence: 2}]}
    8: {planets: [{name: Mellon, resources: 1, influence: 4}, {name: Zohbat, resources: 4, influence: 2, specialty: blue}]}
    9: {planets: [{name: New Albion, resources: 2, influence: 3, specialty: green}, {name: Starpoint, resources: 4, influence: 2}]}
    10: {planets: [{name: Qucen'n, resources: 3, influence: 3}, {name: Rarron, resources: 1, influence: 5, specialty: green}]}
    11: {planets: [{name: Tequ'ran, resources: 3, influence: 3}, {name: Torkan, resources: 4, influence: 2, specialty: red}]}
    12: {planets: [{name: Arnor, resources: 4, influence: 2}]}
    13: {planets: [{name: Lor, resources: 2, influence: 4, specialty: red}]}
    14: {planets: [{name: Lodor, resources: 4, influence: 3, specialty: green}], wormhole: alpha}
    15: {planets: [{name: Quann, resources: 3, influence: 3}], wormhole: beta}
    16: {planets: [{name: Mehar Xull, resources: 2, influence: 5, specialty: blue}]}
    17: {planets: [{name: Saudor, resources: 4, influence: 3}]}
    18: {planets: [{name: Tar'mann, resources: 2, influence: 4}]}
    19: {planets: [{name: Thibah, resources: 3, influence: 3}]}
    20: {planets: [{name: Vefut II, resources: 5, influence: 1}]}
    21: {planets: [{name: Wellon, resources: 3, influence: 3}]}
    22: {wormhole: alpha}
    23: {wormhole: beta}
    24: {hazard: asteroids}
    25: {hazard: asteroids}
    26: {hazard: asteroids}
    27: {hazard: supernova}
    28: {}
    29: {}
    30: {}
    31: {}
    32: {}

  # By number of players. Hex 0 is the centre, and the rings are 1-6, 7-18 and
  # 19-36, each clockwise from north. Tiles are dealt to fill the other hexes.
  # Stand-in: all hex numbers, and the cards that two players do without.
  layouts:
    2:
      homes: [{hex: 19}, {hex: 28}]
      unused: [21, 22, 23, 24, 25, 26, 30, 31, 32, 33, 34, 35]
      without: [Council Dissolved, Determine Policy, Discredit, Thugs, Veto]
    3:
      homes: [{hex: 19}, {hex: 25}, {hex: 31}]
      unused: [21, 22, 23, 27, 28, 29, 33, 34, 35]
    4:
      homes: [{hex: 20}, {hex: 24}, {hex: 29}, {hex: 33}]
    5:
      homes: [{hex: 21}, {hex: 25, bonus: 15}, {hex: 28, bonus: 20}, {hex: 31, bonus: 15}, {hex: 35}]
      odd_tile_fee: 5
    6:
      homes: [{hex: 19}, {hex: 22}, {hex: 25}, {hex: 28}, {hex: 31}, {hex: 34}]

  # A ballot is a motion, or elects a player, planet or law. "effects" bind the
  # elected player, or everyone, while a law stands or else for "turns" turns.
  # These are 24 of the game's 34 cards. Stand-in: every effect and figure, but
  # for Revote, Labor Force Politics and the lengths of the truces.
  political:
    Public Execution:
      ballot: player
      text: The elected player loses all action cards, and defends at -1 this turn.
      effect: public-execution
      effects: {defending_hit: -1}
      turns: 1
    Minister of Commerce:
      ballot: player
      law: true
      text: The minister earns 2 credits a turn for each trade agreement in play, up to 10.
      effects: {commission: 2, commission_limit: 10}
    Minister of Exploration:
      ballot: player
      law: true
      text: The minister earns 4 credits for each neutral planet taken by a landing.
      effects: {colony_bounty: 4}
    Minister of Internal Security:
      ballot: player
      law: true
      text: In a Political Phase the minister may give up the post to destroy up to 4 ground forces on a planet outside the home systems.
      effect: minister-of-internal-security
      amount: 4
    Minister of Policy:
      ballot: player
      law: true
      text: The minister draws one more action card each turn.
      effects: {draws: 1}
    Crown of Thalnos:
      ballot: player
      law: true
      text: The wearer's Dreadnoughts roll at +1.
      effects: {unit_hit: {dreadnought: 1}}
    Holy Planet of Ixth:
      ballot: planet
      law: true
      text: No new unit may appear on the elected planet, which cannot be in a home system.
      effect: holy-planet-of-ixth
    Science Community Speaker:
      ballot: player
      text: The elected player's next technology costs 15 credits less.
      effect: science-community-speaker
      amount: 15
    Technology Investigation Committee:
      ballot: player
      text: The elected player buys no technology this turn.
      effects: {no_research: true}
      turns: 1
    Revote:
      ballot: law
      text: The elected law goes to the vote again.
      effect: revote
    Arms Reduction:
      ballot: motion
      text: Everyone scraps down to 2 Dreadnoughts and 4 Cruisers.
      effect: arms-reduction
      units: {dreadnought: 2, cruiser: 4}
    Budget Deficit:
      ballot: motion
      text: Everyone pays 10 credits.
      effect: budget-deficit
      amount: 10
    Economic Revitalization:
      ballot: motion
      text: Whoever has the fewest resources gains 15 credits.
      effect: economic-revitalization
      amount: 15
    Mass Mobilization:
      ballot: motion
      text: Everyone gains a ground force on each of their planets.
      effect: mass-mobilization
      amount: 1
    Short Term Truce:
      ballot: motion
      text: No attacks this turn. The first to attack pays 35 credits, and ends the truce.
      effects: {truce_fine: 35}
      turns: 1
    Long Term Truce:
      ballot: motion
      text: No attacks this turn or next. The first to attack pays 50 credits, and ends the truce.
      effects: {truce_fine: 50}
      turns: 2
    Closing the Wormholes:
      ballot: motion
      law: true
      text: No ship may use a wormhole.
      effects: {wormholes_closed: true}
    Colonization Licensing:
      ballot: motion
      law: true
      text: Taking a neutral planet costs 3 credits.
      effects: {colony_fee: 3}
    Free Trade:
      ballot: motion
      law: true
      text: A trade agreement pays each partner 5 credits more.
      effects: {agreement_income: 5}
    Humane Labor:
      ballot: motion
      law: true
      text: No dock builds more than 2 units a turn.
      effects: {dock_limit: 2}
    Labor Force Politics:
      ballot: motion
      law: true
      text: Income comes from influence, and votes from resources.
      effects: {swap_values: true}
    Limits to Individual Power:
      ballot: motion
      law: true
      text: Nobody may hold more than 3 action cards.
      effects: {hand_limit: 3}
    Technology Tariffs:
      ballot: motion
      law: true
      text: Technology costs 5 credits more.
      effects: {technology_cost: 5}
    Unconventional Weapons:
      ballot: motion
      law: true
      text: After income, everyone pays 2 credits for each of their Dreadnoughts.
      effects: {upkeep: {dreadnought: 2}}

  # Timings: political, agenda (within a day of its announcement), economy,
  # movement, battle, invasion, technology, answer (to another card) and any.
  # These are 51 of the game's 78 cards. Stand-in: every effect and figure, but
  # for Skilled Retreat and Trade Agreement.
  actions:
    Council Dissolved:
      copies: 1
      timing: technology
      text: Next turn has no agenda and no vote.
      effect: council-dissolved
    Determine Policy:
      copies: 1
      timing: technology
      text: You choose next turn's agenda, in secret.
      effect: determine-policy
    Discredit:
      copies: 1
      timing: political
      text: One player's votes do not count this turn. The tally reveals whose.
      effect: discredit
    Flank Speed:
      copies: 3
      timing: movement
      text: One of your fleets moves one hex further this turn.
      effect: flank-speed
      amount: 1
    In the Silence of Space:
      spellings: [Silence of Space]
      copies: 1
      timing: movement
      text: One of your fleets, named in secret, slips past other fleets this turn.
      effect: in-the-silence-of-space
    Local Unrest:
      copies: 2
      timing: political
      text: A planet outside the home systems loses a ground force, and turns neutral if it then has none.
      effect: local-unrest
      amount: 1
    Lucky Shot:
      spellings: [Luck Shot]
      copies: 1
      timing: movement
      text: Destroy an enemy Cruiser or Dreadnought in a system where you hold a planet.
      effect: lucky-shot
    Plague:
      copies: 1
      timing: movement
      text: Each ground force on one enemy planet dies on an even roll.
      effect: plague
    Rally of the People:
      copies: 1
      timing: technology
      text: A free Dreadnought arrives in your home system when units are placed.
      effect: rally-of-the-people
      units: {dreadnought: 1}
    Sabotage:
      copies: 4
      timing: answer
      text: Cancel an action card that has been announced and has not yet acted.
      effect: sabotage
    Signal Jamming:
      copies: 3
      timing: movement
      text: One player's ships in one hex outside the home systems cannot move this turn.
      effect: signal-jamming
    Skilled Retreat:
      copies: 3
      timing: battle
      text: A defending fleet of yours retreats before a round, even the first.
      effect: skilled-retreat
    Space Dock Accident:
      copies: 1
      timing: technology
      text: All that one dock outside the home systems is building is lost.
      effect: space-dock-accident
    Spatial Jump:
      copies: 1
      timing: movement
      text: One of your fleets may jump to any hex. Each ship is lost on a roll of 8 or more.
      effect: spatial-jump
      amount: 8
    Stellar Criminals:
      copies: 2
      timing: political
      text: One opponent gets only half of this turn's income.
      effect: stellar-criminals
    Successful Spy:
      copies: 2
      timing: any
      text: Take 2 action cards at random from one opponent.
      effect: successful-spy
      amount: 2
    Thugs:
      copies: 1
      timing: political
      text: One player may not vote this turn.
      effect: thugs
    Trade Agreement:
      copies: 13
      timing: movement
      text: Offer another player an agreement, which pays each of you a credit a turn for each planet of the other.
      effect: trade-agreement
    Transit Diodes:
      copies: 1
      timing: movement
      text: Before ships move, send up to 3 ground forces from one of your planets to another.
      effect: transit-diodes
      amount: 3
    Uprising:
      copies: 4
      timing: movement
      text: Every held planet of one system that is nobody's home makes an insurgence check.
      effect: uprising
    Veto:
      copies: 2
      timing: agenda
      text: The agenda is thrown out, and another is drawn.
      effect: veto
    Voluntary Annexation:
      copies: 2
      timing: movement
      text: A neutral planet one hex from one of yours joins you with 3 ground forces. Mecatol Rex never does.
      effect: voluntary-annexation
      amount: 3

  # All begin at the first rank and climb at most one a turn. The last wins.
  # "planets" counts those outside the home system.
  progression:
    Warlord: {}
    Foundation: {planets: 5}
    Consortium: {planets: 5, technologies: 4}
    Republic: {planets: 7, technologies: 6, resources: 20, influence: 20}   # stand-in
    Imperium Rex: {planets: 9, technologies: 9, resources: 30, influence: 30}
