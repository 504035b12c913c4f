# Mails that a game's vocabulary could misread, and their neighbours that it must still understand.

# Openings of free text that are only plans.
- {in: sfb, typed: "Let Fire Blade come to range 8 then fire photons.", means: "SOP\nLet Fire Blade come to range 8 then fire photons.\nEND", asked: true}
- {in: sfb, typed: "Let Xerxes take the lead.", means: "SOP\nLet Xerxes take the lead.\nEND", asked: true}
- {in: sfb, typed: "At Fire Blade: 4 photons, overloaded", means: "SOP\nAt Fire Blade: 4 photons, overloaded\nEND", asked: true}
- {in: sfb, typed: "-> Fire Blade: 4 photons, overloaded", means: "SOP\n-> Fire Blade: 4 photons, overloaded\nEND", asked: true}
- {in: sfb, typed: "Warn Fire Blade off with a phaser shot", means: "SOP\nWarn Fire Blade off with a phaser shot\nEND", asked: true}
- {in: sfb, typed: "Hail Fire Blade to distract him while we load photons", means: "SOP\nHail Fire Blade to distract him while we load photons\nEND", asked: true}
- {in: sfb, typed: "Hail Fire Blade, then load the photons quietly", means: "SOP\nHail Fire Blade, then load the photons quietly\nEND", asked: true}
- {in: sfb, typed: "Tell Fire Blade to surrender", means: "TO Fire Blade: surrender"}
- {in: sfb, typed: "Warn Fire Blade: leave this sector", means: "TO Fire Blade: leave this sector"}
- {in: sfb, typed: "Hail Fire Blade \"leave this sector\"", means: "TO Fire Blade: leave this sector"}
- {in: sfb, typed: "Let Xerxes know that we are slowing", means: "TO Xerxes: we are slowing"}
- {in: civilwar, typed: "Let Hood come to me in his own time.", means: "NOTE\nA remark.\nEND", asked: true}
- {in: civilwar, typed: "Let Hood know that the road is clear.", means: "To: Hood\nthe road is clear.\nEND"}

# A moderator's guesses, and ships that are only spoken to.
- {in: sfb-review, typed: "Kongo will be destroyed. Probably.", means: "SITREP\nKongo will be destroyed. Probably.\nEND", asked: true}
- {in: sfb-review, typed: "Kongo would be destroyed", means: "SITREP\nKongo would be destroyed\nEND", asked: true}
- {in: sfb-review, typed: "I think Kongo is cloaked", means: "SITREP\nI think Kongo is cloaked\nEND", asked: true}
- {in: sfb-review, typed: "Well done Kongo, Fire Blade is destroyed", means: "SET Fire Blade destroyed", asked: true}
- {in: sfb-review, typed: "Kongo, Fire Blade is destroyed.", means: "SET Fire Blade destroyed", asked: true}
- {in: sfb-review, typed: "Kongo and Fire Blade are destroyed.", means: "SET Kongo destroyed\nSET Fire Blade destroyed"}

# Moves that are for another commander.
- {in: civilwar, typed: "Tell Hood to advance. He should move to 5,5.", means: "To: Hood\nadvance. He should move to 5,5.\nEND", asked: true}
- {in: civilwar, typed: "Stuart, move to 5,5", means: "NOTE\nA remark.\nEND", asked: true}
- {in: civilwar, typed: "General Stuart, please stay with Hood", means: "NOTE\nA remark.\nEND", asked: true}
- {in: civilwar, typed: "Ken, move me to 5,5", means: "MOVE TO (5,5)"}
- {in: civilwar, typed: "Meanwhile, move to 5,5", means: "MOVE TO (5,5)"}

# Which ships, which weapons, and in what sequence.
- {in: fullthrust, typed: "Valiant fire at Kirov, Resolute too, DD-3 thrust 2", means: "Valiant: FIRE ALL AT Kirov\nResolute: FIRE ALL AT Kirov\nDD-3: MD2"}
- {in: fullthrust, typed: "Valiant thrust 2\nResolute thrust 3\nDD-3 thrust 4\nAll weapons fire at Kirov", means: "Valiant: MD2; FIRE ALL AT Kirov\nResolute: MD3; FIRE ALL AT Kirov\nDD-3: MD4; FIRE ALL AT Kirov", asked: true}
- {in: fullthrust, typed: "Valiant thrust 2\nResolute thrust 3\nDD-3 thrust 4\nOpen fire on Kirov", means: "Valiant: MD2; FIRE ALL AT Kirov\nResolute: MD3; FIRE ALL AT Kirov\nDD-3: MD4; FIRE ALL AT Kirov", asked: true}
- {in: fullthrust, typed: "Valiant\nthrust 2\nResolute\nthrust 3\nOpen fire on Kirov", means: "Valiant: MD2\nResolute: MD3; FIRE ALL AT Kirov"}
- {in: fullthrust, typed: "Valiant fire at Kirov. Please roll for me.", means: "Valiant: FIRE ALL AT Kirov", asked: true}
- {in: fullthrust, typed: "Valiant fire at Kirov, please roll for me.", means: "Valiant: FIRE ALL AT Kirov", asked: true}
- {in: fullthrust, typed: "Valiant thrust 2 and roll", means: "Valiant: MD2 ROLL"}
- {in: fullthrust, typed: "Valiant fire a beam at Kirov", means: "Valiant: FIRE beam 1 AT Kirov", asked: true}
- {in: fullthrust, typed: "Valiant: thrust 2. First turn port 1.", means: "Valiant: TP1 MD2", asked: true}
- {in: fullthrust, typed: "First Valiant turns port 1, then thrusts 2.", means: "Valiant: TP1 MD2"}
- {in: fullthrust, typed: "All ships thrust 2. The destroyer stays behind.", means: "Valiant: MD2\nResolute: MD2", asked: true}

# What is owned, left behind or carried.
- {in: ti2-economy, typed: "Build 2 cruisers at Jord. I have 1 dreadnought there.", means: "BUILD 2 Cruisers AT Jord", asked: true}
- {in: ti2-economy, typed: "I'll have 2 cruisers at Jord.", means: "BUILD 2 Cruisers AT Jord"}
- {in: ti2-technology, typed: "I have Hylar V Assault Laser", means: "NOTE\nA remark.\nEND", asked: true}
- {in: ti2-movement, typed: "Move the cruisers to Lor. One stays behind.", means: "2 Cruisers, Arnor->Lor", asked: true}
- {in: ti2-movement, typed: "Move the cruisers to Lor (leaving one to mind the shop)", means: "2 Cruisers, Arnor->Lor", asked: true}
- {in: ti2-movement, typed: "Move the carrier to Lor (fully loaded)", means: "Carrier, 4 GF, Arnor->Lor", asked: true}
- {in: ti2-invasion, typed: "Land the troops on Lor. Leave the last one on the carrier.", means: "INVADE Lor WITH 3 GF", asked: true}
- {in: ti2-invasion, typed: "Keep 1 GF aboard.\nLand the troops on Lor.", means: "INVADE Lor WITH 3 GF", asked: true}
- {in: ti2-invasion, typed: "Land 3 troops on Lor. Leave the last one on the carrier.", means: "INVADE Lor WITH 3 GF"}
- {in: ti2-invasion, typed: "Land 3 troops on Lor.\nLeave the last one on the carrier.", means: "INVADE Lor WITH 3 GF"}

# The verbs that Twilight Imperium's own reports use.
- {in: ti2-tiles, typed: "Put Wellon on hex 4", means: "PLACE 21 AT 4"}
- {in: ti2-tiles, typed: "I'd like to lay tile 13 in hex 2, please.", means: "PLACE 13 AT 2"}
- {in: ti2-tiles, typed: "Zohbat goes on 3\nTile 16 on hex 5", means: "PLACE 8 AT 3\nPLACE 16 AT 5"}
- {in: ti2-tiles, typed: "Place the Quann tile on hex 6", means: "PLACE 15 AT 6"}
- {in: ti2-tiles, typed: "Don't put Wellon on hex 4", means: "PASS", asked: true}
- {in: ti2-annex, typed: "Buy Lazar and Sakulag", means: "ANNEX Lazar, Sakulag"}
- {in: ti2-annex, typed: "I want to buy Sakulag first, then Lazar.", means: "ANNEX Sakulag, Lazar"}
- {in: ti2-annex, typed: "Buy Mehar Xull\nBuy Lazar", means: "ANNEX Mehar Xull, Lazar"}
- {in: ti2-annex, typed: "Lazar, Sakulag", means: "ANNEX Lazar, Sakulag", asked: true}
- {in: ti2-annex, typed: "Buy nothing", means: "PASS"}
- {in: ti2-economy, typed: "Order 2 Cruisers at Jord", means: "BUILD 2 Cruisers AT Jord"}
- {in: ti2-economy, typed: "Jord builds 2 Cruisers", means: "BUILD 2 Cruisers AT Jord"}
- {in: ti2-movement, typed: "Offer Hacan a trade agreement", means: "PLAY Trade Agreement ON Hacan"}
- {in: ti2-movement, typed: "I propose an agreement to Letnev.", means: "PLAY Trade Agreement ON Letnev"}
- {in: ti2-movement, typed: "Give Hacan a trade agreement", means: "PLAY Trade Agreement ON Hacan", asked: true}
- {in: ti2-movement, typed: "Offer Hacan a trade agreement for 5 credits", means: "PASS", asked: true}
- {in: ti2-movement, typed: "Offer Hacan a trade agreement and move 3 cruisers to Lor", means: "PLAY Trade Agreement ON Hacan\n3 Cruisers, Arnor->Lor"}
- {in: ti2-battle, typed: "Leave after round 2", means: "AT Mecatol Rex RETREAT AFTER ROUND 2"}
- {in: ti2-political, typed: "Offer Hacan a trade agreement", means: "PASS", asked: true}
- {in: ti2-political, typed: "Offer Hacan a Trade Agreement for 5 credits", means: "TRADE WITH Hacan GIVE Trade Agreement GET 5 credits"}
- {in: ti2-movement, typed: "The Carrier takes 2 GF aboard.\nMove the Carrier to Lor.", means: "Carrier, 2 GF, Arnor->Lor"}
- {in: ti2-battle, typed: "Leave after this round", means: "AT Mecatol Rex RETREAT"}
- {in: ti2-battle, typed: "Target Letnev", means: "AT Mecatol Rex FIRE ON Letnev"}
- {in: ti2-invasion, typed: "Land 2 GF on Lor", means: "INVADE Lor WITH 2 GF"}
- {in: ti2-technology, typed: "Buy Antimass Deflectors", means: "RESEARCH Antimass Deflectors"}
