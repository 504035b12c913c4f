# Mails in the styles of ordinary players. A language model wrote them and their meanings.
- in: sfb
  typed: |
    G'day Trev,

    Dusted off the old SSDs for this one.

    EAF
    HK 4, move 21, photons 8, phasers 3, batteries held
    END
    SOP
    1-20: speed 21 straight
    21-32: bear left, keep Klingons in FA arc
    END
    TO FLEET: Kongo bearing left from impulse 21.

    Hooroo,
    Shane
  means: |
    EAF
    HK 4, move 21, photons 8, phasers 3, batteries held
    END
    SOP
    1-20: speed 21 straight
    21-32: bear left, keep Klingons in FA arc
    END
    TO FLEET: Kongo bearing left from impulse 21.
- in: sfb
  typed: |
    Eaf
    Movement 12, photons 14, phasers 6, housekeeping 4
    End
    Sop
    Plod forward at 12. Anything inside range 4 gets the phasers.
    End
    To Xerxes: No heroics please.
    To Clear: Lovely day for it, Klingons.
  means: |
    EAF
    Movement 12, photons 14, phasers 6, housekeeping 4
    END
    SOP
    Plod forward at 12. Anything inside range 4 gets the phasers.
    END
    TO Xerxes: No heroics please.
    TO CLEAR: Lovely day for it, Klingons.
- in: sfb
  typed: |
    SOP
    Imps 1-4: ahead, speed 17.
    Imps 5-32: shadow Fire Blade at range 12 or more.
    END

    TO Hermes P1: You are drifting out of formation.
    TO FLAGSHIP: Shadowing their leader.

    NOTE
    Energy form to follow tonight, it's on my other laptop.
    END

    Cheers mate
    Tash
  means: |
    SOP
    Imps 1-4: ahead, speed 17.
    Imps 5-32: shadow Fire Blade at range 12 or more.
    END
    TO Hermes P1: You are drifting out of formation.
    TO FLAGSHIP: Shadowing their leader.
    NOTE
    Energy form to follow tonight, it's on my other laptop.
    END
- in: sfb
  typed: |
    Quick one from the train, just chatter:

    1: TO SQUADRON: Check in when ready.
    2: TO Star League: Happy to go first if you like.

    Ta muchly, Gaz
  means: |
    TO SQUADRON: Check in when ready.
    TO Star League: Happy to go first if you like.
- in: sfb
  typed: |
    EAF
    Speed 18
    Photons 8
    ECCM 3
    Phasers 3
    Basics 4
    END

    SOP
    Hold 18 and aim for the gap between the two D7s.
    END

    * TO Xerxes: Going up the middle, stick close.

    ~~~
    Niamh
    "Never tell me the odds"
  means: |
    EAF
    Speed 18
    Photons 8
    ECCM 3
    Phasers 3
    Basics 4
    END
    SOP
    Hold 18 and aim for the gap between the two D7s.
    END
    TO Xerxes: Going up the middle, stick close.
- in: sfb
  typed: |
    ** EAF **
    Life support 1
    Shields 2
    FC 1
    Move 25
    Phasers 6

    ** SOP **
    Flat out at 25, dead straight.

    To Hermes: Try to keep up.
  means: |
    EAF
    Life support 1
    Shields 2
    FC 1
    Move 25
    Phasers 6
    END
    SOP
    Flat out at 25, dead straight.
    END
    TO Hermes: Try to keep up.
- in: sfb
  typed: |
    Energy: move 15, torps 8, phasers 6, the usual 4, reinforce 3
    Plot: 15 straight ahead, holding fire all turn
    Radio Star League: Ready when you are.

    Col
  means: |
    EAF
    move 15, torps 8, phasers 6, the usual 4, reinforce 3
    END
    SOP
    15 straight ahead, holding fire all turn
    END
    TO Star League: Ready when you are.
- in: sfb
  typed: |
    SOP
    1-3 ahead at 22
    4 turn right
    5-32 ahead

    TO Squadron - PRIORITY 1: Hard right on impulse 4.
    TO Flagship: Red is breaking right.
  means: |
    SOP
    1-3 ahead at 22
    4 turn right
    5-32 ahead
    END
    TO SQUADRON P1: Hard right on impulse 4.
    TO FLAGSHIP: Red is breaking right.
- in: sfb
  typed: |
    Kongo orders 1.04

    EAF turn 1
    20 move, 8 photons, 4 housekeeping, 4 phasers
    END

    SOP turn 1
    speed 20, keep level with Xerxes
    END

    Squadron: twenty and steady
  means: |
    EAF
    20 move, 8 photons, 4 housekeeping, 4 phasers
    END
    SOP
    speed 20, keep level with Xerxes
    END
    TO SQUADRON: twenty and steady
- in: sfb
  typed: |
    Msg to Fleet - Expect scatter-packs early.
    Msg to Xerxes - Keep a phaser spare.
    PS for the ref: Could you put hex numbers in the sitreps?
  means: |
    TO FLEET: Expect scatter-packs early.
    TO Xerxes: Keep a phaser spare.
    NOTE
    Could you put hex numbers in the sitreps?
    END
- in: sfb
  typed: |
    Warn Hermes to stay clear of their drones. And tell the fleet Kongo is in position.
  means: |
    TO Hermes: stay clear of their drones.
    TO FLEET: Kongo is in position.
- in: sfb
  typed: |
    All quiet on the Kongo, nothing to send.

    Robbo
  means: |
    PASS
- in: sfb
  typed: |
    Hiya,

    Here's my SOP: speed 19, straight at Night Hawk, don't fire yet.

    One message, to the flagship: "Night Hawk is ours."

    Catch you later, Kylie
  means: |
    SOP
    speed 19, straight at Night Hawk, don't fire yet.
    END
    TO FLAGSHIP: Night Hawk is ours.
- in: sfb
  typed: |
    call xerxes: ease off to 14
    call star league: waiting on your word
  means: |
    TO Xerxes: ease off to 14
    TO Star League: waiting on your word
- in: sfb-review
  typed: |
    SITREP
    A cagey opening. The Federation line edges right and the Klingons mirror it.
    END
    RESOLVE

    Cheers all,
    Trev
  means: |
    SITREP
    A cagey opening. The Federation line edges right and the Klingons mirror it.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Sitrep
    Kongo rolls out a shuttle on impulse 2.
    End
    Sitrep to Fire Blade
    Your labs can't identify it at this range.
    End
    Datalink Federation seeking: Kongo's shuttle is a suicide shuttle aimed at Fire Blade.
    Resolve
  means: |
    SITREP
    Kongo rolls out a shuttle on impulse 2.
    END
    SITREP TO Fire Blade
    Your labs can't identify it at this range.
    END
    DATALINK Federation seeking: Kongo's shuttle is a suicide shuttle aimed at Fire Blade.
    RESOLVE
- in: sfb-review
  typed: |
    Well, that escalated.

    SITREP
    Hermes is gone. Night Hawk's bridge is knocked out by the return fire.
    END

    1) SET Hermes destroyed
    2) SET Night Hawk uncontrolled
    3) RESOLVE
  means: |
    SITREP
    Hermes is gone. Night Hawk's bridge is knocked out by the return fire.
    END
    SET Hermes destroyed
    SET Night Hawk uncontrolled
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Sitrep to everyone: Three hexes each, no shots, range 29.

    Announce - Reminder that SOPs should cover the whole turn.

    Resolve it
  means: |
    SITREP
    Three hexes each, no shots, range 29.
    END
    ANNOUNCE
    Reminder that SOPs should cover the whole turn.
    END
    RESOLVE
- in: sfb-review
  typed: |
    PUBLIC SITREP
    The two sides are now 23 hexes apart.
    END
    SITREP - Klingon
    Xerxes is showing no ECM at all.
    END
    SITREP - Federation
    Fire Blade is putting out 4 ECM.
    END
    RESOLVE
  means: |
    SITREP
    The two sides are now 23 hexes apart.
    END
    SITREP TO Klingon
    Xerxes is showing no ECM at all.
    END
    SITREP TO Federation
    Fire Blade is putting out 4 ECM.
    END
    RESOLVE
- in: sfb-review
  typed: |
    SITREP
    Night Hawk slips under cloak at the end of impulse 4.
    END
    Night Hawk cloaks
    And resolve, ta
  means: |
    SITREP
    Night Hawk slips under cloak at the end of impulse 4.
    END
    SET Night Hawk cloaked
    RESOLVE
- in: sfb-review
  typed: |
    No news this time, just push it through to the next step.
  means: |
    RESOLVE
- in: sfb-review
  typed: |
    Let all ships know: Xerxes has lost her bridge to a disruptor hit.
    Flag Xerxes as uncontrolled, then send the sitreps.
  means: |
    SITREP
    Xerxes has lost her bridge to a disruptor hit.
    END
    SET Xerxes uncontrolled
    RESOLVE
- in: civilwar
  typed: |
    Afternoon Mal,

    TO: Ewell
    Keep the mountains on your left and come on steadily.
    END
    TO: Robertson
    Fill canteens and be ready to move.
    END
    STAY WITH Longstreet

    Warm regards,
    Lachlan
  means: |
    To: Ewell
    Keep the mountains on your left and come on steadily.
    END
    To: Robertson
    Fill canteens and be ready to move.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    To: longstreet
    Bring everything you have down to Hood. I am going ahead.
    End
    Move to (10,20)
  means: |
    To: Longstreet
    Bring everything you have down to Hood. I am going ahead.
    END
    MOVE TO (10,20)
- in: civilwar
  typed: |
    - TO: Hood
    Is the ground where you stand fit to defend?
    END

    - TO: Law
    Stop all stragglers and send them forward.
    END

    - MOVE TO 10,17

    Should be a cracker of a game.
    Bron
  means: |
    To: Hood
    Is the ground where you stand fit to defend?
    END
    To: Law
    Stop all stragglers and send them forward.
    END
    MOVE TO (10,17)
- in: civilwar
  typed: |
    TO: Hood
    No fires and no bugles. I do not want those people to know we are here.
    END

    STAY WITH Longstreet

    NOTE
    What does yellow fatigue actually do?
    END

    cheers
    Ange
  means: |
    To: Hood
    No fires and no bugles. I do not want those people to know we are here.
    END
    STAY WITH Longstreet
    NOTE
    What does yellow fatigue actually do?
    END
- in: civilwar
  typed: |
    Hi Mal, first lot of paperwork from HQ.

    TO: Genl Ewell
    You will march at once and spare neither man nor horse.
    By order of General Lee
    END

    TO: Brig. Gen. Law
    Clear the road for Ewell.
    END

    MOVE TO (10,11)
  means: |
    To: Ewell
    You will march at once and spare neither man nor horse.
    By order of General Lee
    END
    To: Law
    Clear the road for Ewell.
    END
    MOVE TO (10,11)
- in: civilwar
  typed: |
    PASS

    Still reading the rules, I'll have something next turn.

    Ta, Murray
  means: |
    PASS
  asked: true
- in: civilwar
  typed: |
    To Ewell - Press on and do not stop for stragglers.
    To Hood - Ewell is coming up behind you.
    Ride with Longstreet
  means: |
    To: Ewell
    Press on and do not stop for stragglers.
    END
    To: Hood
    Ewell is coming up behind you.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    To: Hood, From: Lee, Sent: 7am
    Take prisoners if you can. I must know which corps is before us.

    To: Longstreet, From: Lee, Sent: 7am
    Hood is to find out who is in our front.
  means: |
    To: Hood
    Take prisoners if you can. I must know which corps is before us.
    END
    To: Longstreet
    Hood is to find out who is in our front.
    END
- in: civilwar
  typed: |
    TO: Robertson
    Take your Texans into the trees and wait.

    TO: Ewell
    Join us by the most direct road.

    Head for 10,16
  means: |
    To: Robertson
    Take your Texans into the trees and wait.
    END
    To: Ewell
    Join us by the most direct road.
    END
    MOVE TO (10,16)
- in: civilwar
  typed: |
    Say to Longstreet: "If the enemy is there, we must attack him."

    Lee keeps with Longstreet.
  means: |
    To: Longstreet
    If the enemy is there, we must attack him.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Note to Hood:
    Rest the men now, they will be busy by noon.

    Orders for Law:
    Move up beside Robertson.

    Then move to 10,18

    Dazza
  means: |
    To: Hood
    Rest the men now, they will be busy by noon.
    END
    To: Law
    Move up beside Robertson.
    END
    MOVE TO (10,18)
- in: civilwar
  typed: |
    Can you shoot a message to Ewell: "Come north, and quickly." Lee will ride down to 10,22.
  means: |
    To: Ewell
    Come north, and quickly.
    END
    MOVE TO (10,22)
- in: civilwar
  typed: |
    Mal, no dispatches and no move from me this go.

    Pip
  means: |
    PASS
- in: civilwar
  typed: |
    Hood: scout south and report
    Law: stand fast
    Staying with Longstreet
  means: |
    To: Hood
    scout south and report
    END
    To: Law
    stand fast
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Gen. Hood,

    Hold your division well in hand. I shall be with you within the hour.

    Respectfully,
    Lee
  means: |
    To: Hood
    Hold your division well in hand. I shall be with you within the hour.
    END
- in: civilwar
  typed: |
    Have Robertson told to guard the wagons. Put me at 10,14.
  means: |
    To: Robertson
    guard the wagons.
    END
    MOVE TO (10,14)
  asked: true
- in: fullthrust
  typed: |
    Hms resolute: Md1; Fire all at kirov
    Valiant: Md1; Fire all at kirov; Scan kirov
    Dd-3: Fire all at minsk
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov; SCAN Kirov
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    - HMS Resolute: TP 2; MD 5; FIRE ALL AT Kirov
    - Valiant: MD 6; FIRE ALL AT Kirov
    - DD-3: TS 2; MD 5; FIRE ALL AT Minsk

    PRESS TO Blue
    Coming through, mind the paintwork.
    END
  means: |
    HMS Resolute: TP2 MD5; FIRE ALL AT Kirov
    Valiant: MD6; FIRE ALL AT Kirov
    DD-3: TS2 MD5; FIRE ALL AT Minsk
    PRESS TO Blue
    Coming through, mind the paintwork.
    END
- in: fullthrust
  typed: |
    Red's first go:

    [HMS Resolute]
    MD2
    FIRE ALL AT Kirov

    [Valiant]
    MD2
    FIRE ALL AT Minsk

    [DD-3]
    MD3
    FIRE ALL AT Minsk

    Cheers, Simone
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Minsk
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    1. HMS Resolute: DRIFT; FIRE ALL AT Kirov
    2. Valiant: DRIFT; FIRE ALL AT Kirov
    3. DD-3: PP 2; FIRE ALL AT Kirov

    Nine beams ought to leave a mark.

    Wazza
  means: |
    HMS Resolute: DRIFT; FIRE ALL AT Kirov
    Valiant: DRIFT; FIRE ALL AT Kirov
    DD-3: PP2; FIRE ALL AT Kirov
  asked: true
- in: fullthrust
  typed: |
    HMS Resolute: 1 point to stbd; burn 2; FIRE ALL AT Kirov
    Valiant: 1 point to port; burn 2; FIRE ALL AT Kirov
    DD-3: 2 points to port; burn 3; FIRE ALL AT Minsk

    PRESS TO ALL
    Scrap metal going cheap from next turn.
    END
  means: |
    HMS Resolute: TS1 MD2; FIRE ALL AT Kirov
    Valiant: TP1 MD2; FIRE ALL AT Kirov
    DD-3: TP2 MD3; FIRE ALL AT Minsk
    PRESS TO ALL
    Scrap metal going cheap from next turn.
    END
- in: fullthrust
  typed: |
    HMS Resolute: MD3; FIRE ALL AT Kirov - that's the close one
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: DECOY MD4/MD4/TS1 MD2/MD2/-/-; SCAN Minsk

    Seeya
    Rhys
  means: |
    HMS Resolute: MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: DECOY MD4 / MD4 / TS1 MD2 / MD2 / - / -; SCAN Minsk
- in: fullthrust
  typed: |
    Resolute: MD2 and fire all at the Kirov
    Valiant: MD4 and fire all at the Kirov
    DD3: MD4 and fire all at the Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute... ahead 2, open fire on Kirov
    Valiant... ahead 2, open fire on Kirov
    DD-3... ahead 1, open fire on Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Kirov
    DD-3: MD1; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: all three beams into Kirov
    Valiant: beams 2 and 3 at Kirov
    DD-3: everything at Kirov, or Minsk if Kirov is already dead
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE beam 2, beam 3 AT Kirov
    DD-3: FIRE ALL AT Kirov ELSE Minsk
- in: fullthrust
  typed: |
    Resolute
    Come to 11 o'clock
    Main drive 3
    Shoot at Kirov

    Valiant
    Main drive 3
    Shoot at Kirov

    DD-3
    Come to 1 o'clock
    Main drive 2
    Shoot at Minsk
  means: |
    HMS Resolute: TP1 MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: TS1 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Everyone: thrust 4; fire all at Kirov

    Tell Blue: No hard feelings, eh?
  means: |
    HMS Resolute: MD4; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD4; FIRE ALL AT Kirov
    PRESS TO Blue
    No hard feelings, eh?
    END
- in: fullthrust
  typed: |
    Resolute: steady as she goes; fire on Kirov
    Valiant: push stbd 2; fire on Minsk
    DD-3: retro push 2; fire on Minsk

    cheers, Mick
  means: |
    HMS Resolute: DRIFT; FIRE ALL AT Kirov
    Valiant: PS2; FIRE ALL AT Minsk
    DD-3: PR2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    HMS Resolute: TP1 MD2; FIRE ALL AT Kirov
    Valiant: same again
    DD-3: same but fire at Minsk
  means: |
    HMS Resolute: TP1 MD2; FIRE ALL AT Kirov
    Valiant: TP1 MD2; FIRE ALL AT Kirov
    DD-3: TP1 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute/Valiant: MD1; FIRE ALL AT Kirov
    DD-3: TS3 MD2; FIRE ALL AT Minsk
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov
    DD-3: TS3 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    The lot of them fire on Minsk. No thrust.
  means: |
    HMS Resolute: FIRE ALL AT Minsk
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Hi Stevo,

    Give all three ships 2 points of thrust. Resolute and DD-3 fire at Kirov, and Valiant has a go at Minsk.

    Thanks heaps,
    Jacqui
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Minsk
    DD-3: MD2; FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    reso ts1 md3 shoot kirov
    valiant ts1 md3 shoot kirov
    dd3 md3 shoot minsk
  means: |
    HMS Resolute: TS1 MD3; FIRE ALL AT Kirov
    Valiant: TS1 MD3; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Happy to float along this turn with guns cold.

    Noel
  means: |
    PASS
  asked: true
- in: fullthrust
  typed: |
    Get Valiant to scan Kirov and hit it with all beams. Resolute does thrust 1 and fires at Kirov as well. Swing DD-3 two points to port and have it fire at Minsk.
  means: |
    Valiant: SCAN Kirov; FIRE ALL AT Kirov
    HMS Resolute: MD1; FIRE ALL AT Kirov
    DD-3: TP2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    All ahead 5, and all guns on the Kirov.
  means: |
    HMS Resolute: MD5; FIRE ALL AT Kirov
    Valiant: MD5; FIRE ALL AT Kirov
    DD-3: MD5; FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    Resolute vs Kirov, all weapons
    Valiant vs Minsk, all weapons
    DD-3 vs Minsk, all weapons
    No movement orders.
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
- in: ti2-political
  typed: |
    Hi Bec,

    PLAY Thugs ON Hacan
    VOTE FOR

    Cheers,
    Angus
  means: |
    PLAY Thugs ON Hacan
    VOTE FOR
- in: ti2-political
  typed: |
    Vote against
    Trade with hacan give thugs get 5 credits
    Press to all
    A truce only helps whoever is winning.
    End
  means: |
    VOTE AGAINST
    TRADE WITH Hacan GIVE Thugs GET 5 credits
    PRESS TO ALL
    A truce only helps whoever is winning.
    END
- in: ti2-political
  typed: |
    * VOTE FOR
    * TRADE WITH Letnev GIVE 2 credits
    * DISCARD Flank Speed

    LATER
    BUILD 4 GF AT Jord
    END

    Too easy. Dom
  means: |
    VOTE FOR
    TRADE WITH Letnev GIVE 2 credits
    DISCARD Flank Speed
    LATER
    BUILD 4 GF AT Jord
    END
- in: ti2-political
  typed: |
    Truce: no
    Play Thugs at Hacan
    Private to Letnev: I've gagged the cats, you do the rest.
  means: |
    VOTE AGAINST
    PLAY Thugs ON Hacan
    PRESS TO Letnev
    I've gagged the cats, you do the rest.
    END
- in: ti2-political
  typed: |
    Aye from Sol on the truce.
    Deal with Hacan: Plague in exchange for 11 credits.
  means: |
    VOTE FOR
    TRADE WITH Hacan GIVE Plague GET 11 credits
- in: ti2-political
  typed: |
    I'll vote it down, and set the Thugs on Letnev while I'm at it.
  means: |
    VOTE AGAINST
    PLAY Thugs ON Letnev
  asked: true
- in: ti2-political
  typed: |
    abstaining, don't mind either way
  means: |
    VOTE ABSTAIN
- in: ti2-political
  typed: |
    Vote for the truce please, and hand 6 credits over to Hacan.

    Tess
  means: |
    VOTE FOR
    TRADE WITH Hacan GIVE 6 credits
- in: ti2-economy
  typed: |
    Morning Bec,

    BUILD 2 Carriers, 2 Ground Forces AT Jord

    Ta,
    Angus
  means: |
    BUILD 2 Carriers, 2 GF AT Jord
- in: ti2-economy
  typed: |
    Build 1 dreadnought and 1 pds at jord
    Press to all
    Routine maintenance only.
    End
  means: |
    BUILD 1 Dreadnought, 1 PDS AT Jord
    PRESS TO ALL
    Routine maintenance only.
    END
- in: ti2-economy
  typed: |
    1) BUILD 1 Cruiser AT Jord
    2) BUILD 2 Ground Forces AT Jord

    LATER
    1 Carrier, 4 GF, Arnor->Resculon
    PASS TECHNOLOGY
    END
  means: |
    BUILD 1 Cruiser AT Jord
    BUILD 2 GF AT Jord
    LATER
    1 Carrier, 4 GF, Arnor->Resculon
    PASS TECHNOLOGY
    END
- in: ti2-economy
  typed: |
    Shopping list for Jord:
    2 fighters
    1 carrier
    1 GF
  means: |
    BUILD 2 Fighters, 1 Carrier, 1 GF AT Jord
- in: ti2-economy
  typed: |
    Make 2 cruisers & 2 troops at Jord

    Msg to Hacan: Keep off Mecatol and we'll get along fine.
  means: |
    BUILD 2 Cruisers, 2 GF AT Jord
    PRESS TO Hacan
    Keep off Mecatol and we'll get along fine.
    END
- in: ti2-economy
  typed: |
    Just a couple of cruisers at Jord for me, thanks.
  means: |
    BUILD 2 Cruisers AT Jord
- in: ti2-economy
  typed: |
    Keeping my wallet shut, nothing to build.

    Dom
  means: |
    PASS
  asked: true
- in: ti2-economy
  typed: |
    dreadnought x1, cruiser x1 - Jord
  means: |
    BUILD 1 Dreadnought, 1 Cruiser AT Jord
- in: ti2-movement
  typed: |
    Hi Bec,

    1 Dreadnought, Jord->Resculon
    1 Carrier, 2 Ground Forces, 3 Cruisers, Arnor->Mecatol Rex

    Wish me luck,
    Angus
  means: |
    1 Dreadnought, Jord->Resculon
    1 Carrier, 2 GF, 3 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    Play plague on lor
    1 carrier, 4 ground forces, 1 cruiser, arnor - > lor
  means: |
    PLAY Plague ON Lor
    1 Carrier, 4 GF, 1 Cruiser, Arnor->Lor
- in: ti2-movement
  typed: |
    * PLAY Flank Speed ON Jord
    * 1 Dreadnought, Jord->Resculon->Arnor
    * 1 Carrier, 2 GF, Arnor->Resculon

    The cruisers can mind the shop.

    Dom
  means: |
    PLAY Flank Speed ON Jord
    1 Dreadnought, Jord->Resculon->Arnor
    1 Carrier, 2 GF, Arnor->Resculon
  asked: true
- in: ti2-movement
  typed: |
    1. 1 Cruiser, Arnor->Mecatol Rex
    2. 2 Cruisers, Arnor->Lor

    PRESS TO Hacan
    Only popping in for a look.
    END
  means: |
    1 Cruiser, Arnor->Mecatol Rex
    2 Cruisers, Arnor->Lor
    PRESS TO Hacan
    Only popping in for a look.
    END
- in: ti2-movement
  typed: |
    Take 3 cruisers from Arnor to Wellon through Mecatol Rex
    Bring the dreadnought up to Resculon
  means: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Carrier & 2 troops - Arnor to Resculon
    Cruisers (3) - Arnor to Mecatol
  means: |
    1 Carrier, 2 GF, Arnor->Resculon
    3 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    1st phase
    Load 4 GF onto Carrier at Arnor
    Carrier, 4 GF, Arnor->Lor
    3 Cruisers, Arnor->Lor

    2nd phase
    Nil
  means: |
    Carrier, 4 GF, Arnor->Lor
    3 Cruisers, Arnor->Lor
- in: ti2-movement
  typed: |
    2 cruisers from hex 1 to hex 0
    Dread from hex 19 to hex 7
  means: |
    2 Cruisers, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Pop three ground forces on the carrier and run it over to Mecatol Rex along with two cruisers. The last cruiser stays behind.
  means: |
    1 Carrier, 3 GF, 2 Cruisers, Arnor->Mecatol Rex
  asked: true
- in: ti2-movement
  typed: |
    plague lor, cruisers to lor
  means: |
    PLAY Plague ON Lor
    3 Cruisers, Arnor->Lor
- in: ti2-movement
  typed: |
    Not going anywhere this turn, Bec.
  means: |
    PASS
- in: ti2-battle
  typed: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex LOSSES Cruiser

    Go you good things!
    Angus
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex LOSSES Cruiser
- in: ti2-battle
  typed: |
    At mecatol rex hold fire
    At mecatol rex retreat
    Press to letnev
    Wrong turn, sorry. Leaving now.
    End
  means: |
    AT Mecatol Rex HOLD FIRE
    AT Mecatol Rex RETREAT
    PRESS TO Letnev
    Wrong turn, sorry. Leaving now.
    END
- in: ti2-battle
  typed: |
    Cruisers fire at Letnev
    Then withdraw
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex RETREAT
- in: ti2-battle
  typed: |
    Give the Letnev all we've got. Not retreating.
  means: |
    AT Mecatol Rex FIRE ON Letnev
  asked: true
- in: ti2-battle
  typed: |
    Round 1: fire on Letnev, lose cruisers first
  means: |
    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex LOSSES Cruiser
- in: ti2-invasion
  typed: |
    Hi Bec,

    INVADE Lor WITH 4 GFs

    PRESS TO Hacan
    Put the kettle on, we're coming down.
    END

    Dom
  means: |
    INVADE Lor WITH 4 GF
    PRESS TO Hacan
    Put the kettle on, we're coming down.
    END
- in: ti2-invasion
  typed: |
    invade lor w/ 3 ground forces
  means: |
    INVADE Lor WITH 3 GF
- in: ti2-invasion
  typed: |
    Send all four GF down to take Lor.
  means: |
    INVADE Lor WITH 4 GF
- in: ti2-invasion
  typed: |
    Assault Lor with 4 ground forces
    LATER
    PASS TECHNOLOGY
    END
  means: |
    INVADE Lor WITH 4 GF
    LATER
    PASS TECHNOLOGY
    END
- in: ti2-technology
  typed: |
    RESEARCH Antimass Deflectors

    That'll do me, see you next turn.
    Angus
  means: |
    RESEARCH Antimass Deflectors
- in: ti2-technology
  typed: |
    Get Hylar V Assault Laser please
    Press to Hacan: New toys have arrived.
  means: |
    RESEARCH Hylar V Assault Laser
    PRESS TO Hacan
    New toys have arrived.
    END
- in: ti2-technology
  typed: |
    nothing to research this time
  means: |
    PASS
- in: sfb
  typed: |
    Hello Martin, hope the cold is better.

    EAF
    Movement: 20
    Photons: 8
    Phaser capacitors: 4
    Shields, life support, fire control: 4
    END
    SOP
    Impulses 1-12 ahead.
    Impulse 13 turn to B.
    Then ahead to the end of the turn.
    END
    TO FLAGSHIP: Red turning to B on impulse 13.

    Best wishes,
    Anneke
  means: |
    EAF
    Movement: 20
    Photons: 8
    Phaser capacitors: 4
    Shields, life support, fire control: 4
    END
    SOP
    Impulses 1-12 ahead.
    Impulse 13 turn to B.
    Then ahead to the end of the turn.
    END
    TO FLAGSHIP: Red turning to B on impulse 13.
- in: sfb
  typed: |
    eaf
    move 8, overload all four, hk 4, rest to #1 shield
    end
    sop
    sit and wait. alpha strike anything inside 4
    end
    to xerxes p1: park next to me and overload
  means: |
    EAF
    move 8, overload all four, hk 4, rest to #1 shield
    END
    SOP
    sit and wait. alpha strike anything inside 4
    END
    TO Xerxes P1: park next to me and overload
- in: sfb
  typed: |
    TO Star League PRIORITY ONE: Recommend fleet speed 20.
    TO Hermes: Can you make 20 and still arm?

    SOP
    Match the flagship's speed and heading all turn.
    END

    NOTE
    Is Hermes being played by anyone at the moment?
    END

    Cheers!
    Tunde
  means: |
    TO Star League P1: Recommend fleet speed 20.
    TO Hermes: Can you make 20 and still arm?
    SOP
    Match the flagship's speed and heading all turn.
    END
    NOTE
    Is Hermes being played by anyone at the moment?
    END
- in: sfb
  typed: |
    No new SOP, only radio:

    - TO SQUADRON: Check in with your photon status.
    - TO FLEET: Red is ready when you are.

    Regards, Bill
  means: |
    TO SQUADRON: Check in with your photon status.
    TO FLEET: Red is ready when you are.
- in: sfb
  typed: |
    EAF
    23 move
    8 torps
    4 HK
    1 tractor
    END

    SOP
    Chase Night Hawk. HET only if she gets behind me.
    END

    TO CLEAR: Run while you can, Klingon.

    Carl
    "Fortune favours the bold"
  means: |
    EAF
    23 move
    8 torps
    4 HK
    1 tractor
    END
    SOP
    Chase Night Hawk. HET only if she gets behind me.
    END
    TO CLEAR: Run while you can, Klingon.
- in: sfb
  typed: |
    Energy form:
    Movement 16
    Photons 8
    ECM 6
    Housekeeping 4

    Ship's orders:
    Speed 16 straight on, erratic manoeuvres from impulse 10.

    Radio to Xerxes: Going erratic on 10.
  means: |
    EAF
    Movement 16
    Photons 8
    ECM 6
    Housekeeping 4
    END
    SOP
    Speed 16 straight on, erratic manoeuvres from impulse 10.
    END
    TO Xerxes: Going erratic on 10.
- in: sfb
  typed: |
    EA: move 21, photons 8, HK 4, ECCM 3
    SOP: close on Fire Blade, hold all fire
    To the fleet: Kongo closing.

    Jules
  means: |
    EAF
    move 21, photons 8, HK 4, ECCM 3
    END
    SOP
    close on Fire Blade, hold all fire
    END
    TO FLEET: Kongo closing.
- in: sfb
  typed: |
    SOP
    1-8 speed 12
    9-32 speed 20, same heading

    TO: Xerxes
    Speed change to 20 on impulse 9.
  means: |
    SOP
    1-8 speed 12
    9-32 speed 20, same heading
    END
    TO Xerxes: Speed change to 20 on impulse 9.
- in: sfb
  typed: |
    Kongo / T1 / imp 1-4

    SOP:
    sideslip right twice then straight, speed 18
    END

    Flagship (P1): crossing to your right side
    Squadron: slip right with me
  means: |
    SOP
    sideslip right twice then straight, speed 18
    END
    TO FLAGSHIP P1: crossing to your right side
    TO SQUADRON: slip right with me
- in: sfb
  typed: |
    To Xerxes "Hold your photons for my signal."
    To Hermes "Keep clear of our line of fire."
    Note to Martin: I never got the map, can you send it again?
  means: |
    TO Xerxes: Hold your photons for my signal.
    TO Hermes: Keep clear of our line of fire.
    NOTE
    I never got the map, can you send it again?
    END
- in: sfb
  typed: |
    Order Xerxes to target Night Hawk. Inform Star League that Red is attacking.
  means: |
    TO Xerxes: target Night Hawk.
    TO Star League: Red is attacking.
- in: sfb
  typed: |
    Nothing to add this step, Martin.

    Pat
  means: |
    PASS
- in: sfb
  typed: |
    Hi,

    Please broadcast in the clear: "We come in peace, but we are loaded."

    My SOP: speed 9, straight, no fire unless they shoot first.

    Thanks, Edie
  means: |
    TO CLEAR: We come in peace, but we are loaded.
    SOP
    speed 9, straight, no fire unless they shoot first.
    END
- in: sfb
  typed: |
    send to squadron: break right
    send to hermes: you too
  means: |
    TO SQUADRON: break right
    TO Hermes: you too
- in: sfb-review
  typed: |
    SITREP
    End of impulse 4. Positions:
    Kongo 1210 A, Xerxes 1310 A
    Fire Blade 3005 D, Night Hawk 3106 D
    END
    RESOLVE

    Cheers,
    Martin
  means: |
    SITREP
    End of impulse 4. Positions:
    Kongo 1210 A, Xerxes 1310 A
    Fire Blade 3005 D, Night Hawk 3106 D
    END
    RESOLVE
- in: sfb-review
  typed: |
    sitrep
    Star League's sensors are hit and she loses both Klingons.
    end
    nolock star league to fire blade
    nolock star league to night hawk
    resolve
  means: |
    SITREP
    Star League's sensors are hit and she loses both Klingons.
    END
    NOLOCK Star League TO Fire Blade
    NOLOCK Star League TO Night Hawk
    RESOLVE
- in: sfb-review
  typed: |
    Well, that was quick.

    SITREP
    Fire Blade's marines take the bridge of Hermes.
    END

    * CAPTURED Hermes BY Fire Blade
    * RESOLVE
  means: |
    SITREP
    Fire Blade's marines take the bridge of Hermes.
    END
    CAPTURED Hermes BY Fire Blade
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    General sitrep: The fleets are 24 hexes apart and closing.

    Federation sitrep: Night Hawk has 6 points of ECM up.

    Resolve
  means: |
    SITREP
    The fleets are 24 hexes apart and closing.
    END
    SITREP TO Federation
    Night Hawk has 6 points of ECM up.
    END
    RESOLVE
- in: sfb-review
  typed: |
    SITREP TO ALL
    Two shuttles leave Fire Blade.
    END
    SITREP TO Fire Blade only
    Both shuttles are unmanned, as you ordered.
    END
    Then RESOLVE
  means: |
    SITREP
    Two shuttles leave Fire Blade.
    END
    SITREP TO Fire Blade
    Both shuttles are unmanned, as you ordered.
    END
    RESOLVE
- in: sfb-review
  typed: |
    SITREP
    Four drones strike Xerxes. There are no survivors.
    END
    Xerxes destroyed
    Resolve, thanks
  means: |
    SITREP
    Four drones strike Xerxes. There are no survivors.
    END
    SET Xerxes destroyed
    RESOLVE
- in: sfb-review
  typed: |
    I've read the digest and have nothing to add. Close the step.
  means: |
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Put this in everyone's sitrep: Fire Blade has vanished from the screens.
    Set Fire Blade to cloaked and resolve.
  means: |
    SITREP
    Fire Blade has vanished from the screens.
    END
    SET Fire Blade cloaked
    RESOLVE
- in: civilwar
  typed: |
    Afternoon Jess,

    TO: Ewell
    I wish to know the state of the roads between us. Send an officer.
    END
    TO: Law
    Guard the trains until further orders.
    END
    STAY WITH Longstreet

    All the best,
    Lorna
  means: |
    To: Ewell
    I wish to know the state of the roads between us. Send an officer.
    END
    To: Law
    Guard the trains until further orders.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    move to (11,20)
    to: longstreet
    You have the army until I return.
    end
  means: |
    MOVE TO (11,20)
    To: Longstreet
    You have the army until I return.
    END
- in: civilwar
  typed: |
    1) TO: Hood
    Take the wooded hill on your right before the enemy does.
    END

    2) TO: Ewell
    Demonstrate in your front to draw attention from Hood.
    END

    3) STAY WITH Longstreet

    Let's hope the couriers are sober.
    Gene
  means: |
    To: Hood
    Take the wooded hill on your right before the enemy does.
    END
    To: Ewell
    Demonstrate in your front to draw attention from Hood.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    NOTE
    I will be travelling on the 14th, please don't wait for me.
    END

    TO: Longstreet
    If you do not hear from me, act on your own judgment.
    END

    regards
    Piet
  means: |
    NOTE
    I will be travelling on the 14th, please don't wait for me.
    END
    To: Longstreet
    If you do not hear from me, act on your own judgment.
    END
- in: civilwar
  typed: |
    Hi, here is my turn.

    TO: Gen. J. B. Hood
    General: Your Texans will lead the march. Start them now.
    I am, sir, &c., R. E. Lee
    END

    MOVE TO (10, 18)
  means: |
    To: Hood
    General: Your Texans will lead the march. Start them now.
    I am, sir, &c., R. E. Lee
    END
    MOVE TO (10,18)
- in: civilwar
  typed: |
    Pass until message please.

    Wake me when the shooting starts.

    Artie
  means: |
    PASS UNTIL MESSAGE
- in: civilwar
  typed: |
    To Robertson: Fill canteens and be ready to march.
    To Law: Close on Robertson.
    Ride with Longstreet
  means: |
    To: Robertson
    Fill canteens and be ready to march.
    END
    To: Law
    Close on Robertson.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    From Lee to Ewell:
    I have no cavalry. You must do your own scouting.

    From Lee to Hood:
    Question any civilians you meet about the enemy.
  means: |
    To: Ewell
    I have no cavalry. You must do your own scouting.
    END
    To: Hood
    Question any civilians you meet about the enemy.
    END
- in: civilwar
  typed: |
    TO: Longstreet, Hood, Ewell
    No general engagement is to be brought on today.

    MOVE 10,12
  means: |
    To: Longstreet
    No general engagement is to be brought on today.
    END
    To: Hood
    No general engagement is to be brought on today.
    END
    To: Ewell
    No general engagement is to be brought on today.
    END
    MOVE TO (10,12)
- in: civilwar
  typed: |
    Say to Longstreet: "The enemy is there, and I am going to strike him."

    Lee remains with Longstreet.
  means: |
    IPVM To: Longstreet
    The enemy is there, and I am going to strike him.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Message 1, to Ewell:
    Turn your column around and march north.

    Message 2, to Hood:
    Send a guide to meet Ewell.

    Move: 10,20

    ~Russ
  means: |
    To: Ewell
    Turn your column around and march north.
    END
    To: Hood
    Send a guide to meet Ewell.
    END
    MOVE TO (10,20)
- in: civilwar
  typed: |
    Lee rides to 10,17 and sends a note to Hood: "Meet me on the road with your maps."
  means: |
    MOVE TO (10,17)
    To: Hood
    Meet me on the road with your maps.
    END
- in: civilwar
  typed: |
    Staying put and sending nothing this turn.

    Cheers, Dot
  means: |
    PASS
- in: civilwar
  typed: |
    Longstreet - get the corps moving
    Law - hold the ford
    I'll go to (10,20)
  means: |
    To: Longstreet
    get the corps moving
    END
    To: Law
    hold the ford
    END
    MOVE TO (10,20)
- in: civilwar
  typed: |
    Dear Ewell,

    I rely on you to keep Meade occupied until the army is united. Take no risks.

    Respectfully,
    Lee
  means: |
    To: Ewell
    I rely on you to keep Meade occupied until the army is united. Take no risks.
    END
- in: civilwar
  typed: |
    Send word to Hood that Ewell is coming up behind him. I will accompany Longstreet.
  means: |
    To: Hood
    Ewell is coming up behind him.
    END
    STAY WITH Longstreet
- in: fullthrust
  typed: |
    Dear Brian,

    HMS Resolute: MD 1; FIRE ALL AT Kirov; SCAN Minsk
    Valiant: TS 1; MD 2; FIRE ALL AT Minsk
    DD-3: TP 1; MD 2; FIRE ALL AT Minsk

    Kind regards,
    Eamon
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov; SCAN Minsk
    Valiant: TS1 MD2; FIRE ALL AT Minsk
    DD-3: TP1 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    resolute: tp3 md3; fire all at kirov
    valiant: ts3 md3; fire all at kirov
    dd-3: roll; fire all at kirov
  means: |
    HMS Resolute: TP3 MD3; FIRE ALL AT Kirov
    Valiant: TS3 MD3; FIRE ALL AT Kirov
    DD-3: ROLL; FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    PRESS TO Blue
    Good luck, and may the better admiral win.
    END

    - HMS Resolute: MD 4; FIRE ALL AT Kirov
    - Valiant: MD 4; FIRE beam 1, beam 3 AT Kirov
    - DD-3: MD 4; SCAN Kirov
  means: |
    PRESS TO Blue
    Good luck, and may the better admiral win.
    END
    HMS Resolute: MD4; FIRE ALL AT Kirov
    Valiant: MD4; FIRE beam 1, beam 3 AT Kirov
    DD-3: MD4; SCAN Kirov
- in: fullthrust
  typed: |
    Red's turn 1 orders

    Resolute:
      movement: TS1 MD3
      weapons: FIRE ALL AT Kirov
    Valiant:
      movement: MD3
      weapons: FIRE ALL AT Kirov
    DD-3:
      movement: DRIFT
      weapons: FIRE ALL AT Minsk

    Ta, Shona
  means: |
    HMS Resolute: TS1 MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: DRIFT; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    a) HMS Resolute: PP2; FIRE ALL AT Kirov
    b) Valiant: PP2; FIRE ALL AT Kirov
    c) DD-3: PP2; FIRE ALL AT Kirov

    I'll deal with the Minsk next turn.

    Al
  means: |
    HMS Resolute: PP2; FIRE ALL AT Kirov
    Valiant: PP2; FIRE ALL AT Kirov
    DD-3: PP2; FIRE ALL AT Kirov
  asked: true
- in: fullthrust
  typed: |
    Resolute: MD2; FIRE ALL AT Kirov!
    Valiant: launch decoy TP1 MD3 / MD3 / - / - / - / -; FIRE ALL AT Kirov
    DD-3: MD2; FIRE ALL AT Minsk (if it bears)

    Tally ho
    Biggs
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: DECOY TP1 MD3 / MD3 / - / - / - / -; FIRE ALL AT Kirov
    DD-3: MD2; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Resolute, MD5, fire all beams at Minsk
    Valiant, MD5, fire all beams at Minsk
    DD-3, MD5, fire all beams at Minsk
  means: |
    HMS Resolute: MD5; FIRE ALL AT Minsk
    Valiant: MD5; FIRE ALL AT Minsk
    DD-3: MD5; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    HMS Resolute – 2 thrust forward, attack Kirov
    Valiant – 2 thrust forward, attack Kirov
    DD-3 – 3 thrust forward, attack Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: everything at Kirov, backup target Minsk
    Valiant: everything at Kirov, backup target Minsk
    DD-3: everything at Minsk
  means: |
    HMS Resolute: FIRE ALL AT Kirov ELSE Minsk
    Valiant: FIRE ALL AT Kirov ELSE Minsk
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute
    Face 3 o'clock
    Thrust 1
    Fire on Kirov

    Valiant
    Keep facing
    Thrust 1
    Fire on Kirov

    DD-3
    Face 9 o'clock
    Scan Minsk
  means: |
    HMS Resolute: TS3 MD1; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov
    DD-3: TP3; SCAN Minsk
- in: fullthrust
  typed: |
    Fleet: TP1 MD2; fire at Kirov

    Press to everyone: Red will accept surrenders until noon.
  means: |
    HMS Resolute: TP1 MD2; FIRE ALL AT Kirov
    Valiant: TP1 MD2; FIRE ALL AT Kirov
    DD-3: TP1 MD2; FIRE ALL AT Kirov
    PRESS TO ALL
    Red will accept surrenders until noon.
    END
- in: fullthrust
  typed: |
    Resolute: no manoeuvre; fire Kirov
    Valiant: reverse thrusters 2; fire Kirov
    DD-3: escort Valiant; fire Minsk

    cheers, Fen
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: PR2; FIRE ALL AT Kirov
    DD-3: SCREEN Valiant; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: TS1 MD4; FIRE ALL AT Minsk
    Same for Valiant and DD-3.
  means: |
    HMS Resolute: TS1 MD4; FIRE ALL AT Minsk
    Valiant: TS1 MD4; FIRE ALL AT Minsk
    DD-3: TS1 MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute + DD-3: MD3; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov; SCAN Kirov
  means: |
    HMS Resolute: MD3; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov; SCAN Kirov
- in: fullthrust
  typed: |
    Just drift, but all three ships fire on Minsk.
  means: |
    HMS Resolute: FIRE ALL AT Minsk
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Hello Brian,

    All ships go ahead at thrust 4. DD-3 fires on the Minsk and the rest fire on the Kirov.

    Many thanks,
    Iris
  means: |
    HMS Resolute: MD4; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD4; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    resolute md3 ts1 / fire kirov
    valiant md3 ts1 / fire kirov
    dd-3 md3 / fire minsk
  means: |
    HMS Resolute: MD3 TS1; FIRE ALL AT Kirov
    Valiant: MD3 TS1; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Red does nothing this turn.

    Col
  means: |
    PASS
- in: fullthrust
  typed: |
    I want Resolute to fire at Kirov while accelerating by 2. Valiant scans the Minsk and fires at it. DD-3 rolls over and fires at Minsk too.
  means: |
    HMS Resolute: FIRE ALL AT Kirov; MD2
    Valiant: SCAN Minsk; FIRE ALL AT Minsk
    DD-3: ROLL; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Hard burn, MD6 for everyone, and give the Minsk all we've got.
  means: |
    HMS Resolute: MD6; FIRE ALL AT Minsk
    Valiant: MD6; FIRE ALL AT Minsk
    DD-3: MD6; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Targets:
    Resolute - Kirov
    Valiant - Minsk
    DD-3 - Minsk
    No movement orders.
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
  asked: true
- in: ti2-political
  typed: |
    Morning Steve,

    VOTE FOR
    STANDING RETREAT IF 2 SHIPS LEFT

    Cheers,
    Bronwen
  means: |
    VOTE FOR
    STANDING RETREAT IF 2 SHIPS LEFT
- in: ti2-political
  typed: |
    trade with letnev give 5 credits
    vote against
    press to letnev
    Here is the first half. The rest after the vote.
    end
  means: |
    TRADE WITH Letnev GIVE 5 credits
    VOTE AGAINST
    PRESS TO Letnev
    Here is the first half. The rest after the vote.
    END
- in: ti2-political
  typed: |
    1. PLAY Thugs ON Letnev
    2. VOTE AGAINST Long Term Truce
    3. DISCARD Flank Speed

    LATER
    BUILD 4 GF AT Jord
    END

    Think that's everything. Omar
  means: |
    PLAY Thugs ON Letnev
    VOTE AGAINST
    DISCARD Flank Speed
    LATER
    BUILD 4 GF AT Jord
    END
- in: ti2-political
  typed: |
    Vote = For
    Trades: none
    Message to Letnev: Back the truce and I leave Wellon alone.
  means: |
    VOTE FOR
    PRESS TO Letnev
    Back the truce and I leave Wellon alone.
    END
- in: ti2-political
  typed: |
    The Federation of Sol votes NO.
    Swap my Plague for 10 of Hacan's credits.
  means: |
    VOTE AGAINST
    TRADE WITH Hacan GIVE Plague GET 10 credits
  asked: true
- in: ti2-political
  typed: |
    No truce for me, so vote against, and play Thugs on the Letnev player.
  means: |
    VOTE AGAINST
    PLAY Thugs ON Letnev
- in: ti2-political
  typed: |
    aye
  means: |
    VOTE FOR
- in: ti2-political
  typed: |
    I support the truce. Could you also transfer 8 credits to Hacan?

    Sunil
  means: |
    VOTE FOR
    TRADE WITH Hacan GIVE 8 credits
- in: ti2-economy
  typed: |
    Steve,

    BUILD 1 Cruiser, 1 PDS, 2 Fighters AT Jord

    Thanks very much,
    Bronwen
  means: |
    BUILD 1 Cruiser, 1 PDS, 2 Fighters AT Jord
- in: ti2-economy
  typed: |
    build a space dock at arnor
    press to hacan
    It is a civilian port. Mostly.
    end
  means: |
    BUILD Space Dock ON Arnor
    PRESS TO Hacan
    It is a civilian port. Mostly.
    END
- in: ti2-economy
  typed: |
    - BUILD 2 Carriers AT Jord
    - BUILD 2 Ground Forces AT Jord

    LATER
    PASS MOVEMENT
    PASS TECHNOLOGY
    END
  means: |
    BUILD 2 Carriers AT Jord
    BUILD 2 GF AT Jord
    LATER
    PASS MOVEMENT
    PASS TECHNOLOGY
    END
- in: ti2-economy
  typed: |
    Jord builds:
    1 x Dreadnought
    3 x Ground Force
  means: |
    BUILD 1 Dreadnought, 3 GF AT Jord
- in: ti2-economy
  typed: |
    Buy 4 fighters for Jord

    Press (all): Sol is now hiring pilots.
  means: |
    BUILD 4 Fighters AT Jord
    PRESS TO ALL
    Sol is now hiring pilots.
    END
- in: ti2-economy
  typed: |
    Let's have another carrier and a couple of cruisers at Jord.
  means: |
    BUILD 1 Carrier, 2 Cruisers AT Jord
- in: ti2-economy
  typed: |
    I'm going to sit on my credits this turn.

    Omar
  means: |
    PASS
- in: ti2-economy
  typed: |
    build 2 cruisers 2 gf
  means: |
    BUILD 2 Cruisers, 2 GF AT Jord
- in: ti2-movement
  typed: |
    Evening,

    1 Dreadnought, Jord->Resculon
    1 Carrier, 1 Ground Force, Arnor->Resculon
    3 Cruisers, Arnor->Mecatol Rex

    Best,
    Bronwen
  means: |
    1 Dreadnought, Jord->Resculon
    1 Carrier, 1 GF, Arnor->Resculon
    3 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    2 cruisers, arnor->mecatol->wellon
    1 cruiser, arnor->mecatol
    play plague on lor
  means: |
    PLAY Plague ON Lor
    2 Cruisers, Arnor->Mecatol Rex->Wellon
    1 Cruiser, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    1. PLAY Flank Speed ON Arnor
    2. Carrier, 2 GF, Arnor->Resculon->Jord

    No other moves.

    Omar
  means: |
    PLAY Flank Speed ON Arnor
    Carrier, 2 GF, Arnor->Resculon->Jord
- in: ti2-movement
  typed: |
    * Carrier, 4 Ground Forces, Arnor->Lor
    * 2 Cruisers, Arnor->Lor (escort)

    PRESS TO Letnev
    If you want Arretze, now is the moment.
    END
  means: |
    Carrier, 4 GF, Arnor->Lor
    2 Cruisers, Arnor->Lor
    PRESS TO Letnev
    If you want Arretze, now is the moment.
    END
  asked: true
- in: ti2-movement
  typed: |
    Move carrier and 3 ground forces Arnor to Mecatol Rex
    Move 1 cruiser Arnor to Lor
  means: |
    Carrier, 3 GF, Arnor->Mecatol Rex
    1 Cruiser, Arnor->Lor
- in: ti2-movement
  typed: |
    Arnor fleet (1 Cv, 3 Cr, 4 GF) -> Mecatol Rex
    Jord fleet (1 Dn) -> Resculon
  means: |
    Carrier, 3 Cruisers, 4 GF, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Segment 1:
    4 GFs, Arnor->Carrier
    Carrier, 4 GFs, Arnor->Mecatol Rex
    3 Cruisers, Arnor->Mecatol Rex

    Segments 2 and 3:
    None
  means: |
    Carrier, 4 GF, Arnor->Mecatol Rex
    3 Cruisers, Arnor->Mecatol Rex
  asked: true
- in: ti2-movement
  typed: |
    Use Plague on Hacan's planet Lor
    2 cruisers hex 1 to hex 0
    Dreadnought hex 19 to hex 7
  means: |
    PLAY Plague ON Lor
    2 Cruisers, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    I'll take two ground forces over to Resculon in the carrier, and the dreadnought can meet them there.
  means: |
    Carrier, 2 GF, Arnor->Resculon
    1 Dreadnought, Jord->Resculon
  asked: true
- in: ti2-movement
  typed: |
    one cruiser to lor, two to mecatol
  means: |
    1 Cruiser, Arnor->Lor
    2 Cruisers, Arnor->Mecatol Rex
  asked: true
- in: ti2-movement
  typed: |
    All fleets stay put.
  means: |
    PASS
- in: ti2-battle
  typed: |
    Hi Steve,

    AT Mecatol Rex FIRE ON Letnev

    Three against two, should be fine.
    Bronwen
  means: |
    AT Mecatol Rex FIRE ON Letnev
  asked: true
- in: ti2-battle
  typed: |
    at mecatol rex hold fire
    at mecatol rex retreat to arnor
    press to letnev
    My mistake, I did not see you coming.
    end
  means: |
    AT Mecatol Rex HOLD FIRE
    AT Mecatol Rex RETREAT TO Arnor
    PRESS TO Letnev
    My mistake, I did not see you coming.
    END
- in: ti2-battle
  typed: |
    Battle at Mecatol Rex:
    Fire 3 cruisers at Letnev
    Lose cruisers first
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex LOSSES Cruiser
- in: ti2-battle
  typed: |
    Fire on Letnev, and make it a standing order to fight to the end.
  means: |
    AT Mecatol Rex FIRE ON Letnev
    STANDING FIGHT
  asked: true
- in: ti2-battle
  typed: |
    shoot letnev then fall back to arnor
  means: |
    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex RETREAT TO Arnor
- in: ti2-invasion
  typed: |
    INVADE Lor WITH 4 Ground Forces

    NOTE
    Does the defender roll first or is it simultaneous?
    END

    Omar
  means: |
    INVADE Lor WITH 4 GF
    NOTE
    Does the defender roll first or is it simultaneous?
    END
- in: ti2-invasion
  typed: |
    land 2 gf on lor
  means: |
    INVADE Lor WITH 2 GF
- in: ti2-invasion
  typed: |
    I'm invading Lor with all my ground forces.
  means: |
    INVADE Lor WITH 4 GF
- in: ti2-invasion
  typed: |
    Assault Lor with 4 infantry
    LATER
    RESEARCH Antimass Deflectors
    END
  means: |
    INVADE Lor WITH 4 GF
    LATER
    RESEARCH Antimass Deflectors
    END
- in: ti2-technology
  typed: |
    Hello,

    RESEARCH Antimass Deflectors

    See you next turn,
    Bronwen
  means: |
    RESEARCH Antimass Deflectors
- in: ti2-technology
  typed: |
    Sol develops the Hylar V Assault Laser.
  means: |
    RESEARCH Hylar V Assault Laser
- in: ti2-technology
  typed: |
    Research: none
  means: |
    PASS
- in: ti2-battle
  typed: |
    Fight to the bitter end.
  means: |
    AT Mecatol Rex FIGHT
- in: ti2-battle
  typed: |
    Pull out after round three.
  means: |
    AT Mecatol Rex RETREAT AFTER ROUND 3
- in: ti2-movement
  typed: |
    3 Cruisers, Arnor->Mecatol Rex
    Retreat from Mecatol Rex if I am down to one ship.
  means: |
    3 Cruisers, Arnor->Mecatol Rex
    AT Mecatol Rex RETREAT IF 1 SHIP LEFT
