# Mails in terse, chatty and unusual styles. A language model wrote them and their meanings.
- in: sfb
  typed: |
    Dear Ms Adeyemi,

    Please find the Kongo's turn below.

    EAF
    1. Life support: 1
    2. Fire control: 1
    3. Shields: 2
    4. Photon torpedoes: 8
    5. Movement: 23
    END

    SOP
    Proceed at speed 23 on the present heading until impulse 32.
    END

    TO Xerxes: Make your speed 23.

    Yours faithfully,
    Norman Tuck
  means: |
    EAF
    1. Life support: 1
    2. Fire control: 1
    3. Shields: 2
    4. Photon torpedoes: 8
    5. Movement: 23
    END
    SOP
    Proceed at speed 23 on the present heading until impulse 32.
    END
    TO Xerxes: Make your speed 23.
- in: sfb
  typed: |
    hiya

    TO SQUADRON: We go left, the flagship goes right.
    TO FLAGSHIP: Suggest a pincer. Red will take the left.

    gotta run, school pickup
    Cass
  means: |
    TO SQUADRON: We go left, the flagship goes right.
    TO FLAGSHIP: Suggest a pincer. Red will take the left.
- in: sfb
  typed: |
    NOTE
    I have only the Basic Set. Tell me if I need anything else.
    END

    SOP
    1-4: speed 8
    5-32: speed 8, turn to face any drones
    To save power, do not recharge phasers.
    END

    Much obliged,
    Eamon
  means: |
    NOTE
    I have only the Basic Set. Tell me if I need anything else.
    END
    SOP
    1-4: speed 8
    5-32: speed 8, turn to face any drones
    To save power, do not recharge phasers.
    END
- in: sfb
  typed: |
    Messages in order of importance:

    a. TO Star League PRIORITY ONE: Lend us ECM if you can spare it.
    b. TO Xerxes: Fire when I do, not before.
    c. TO Fire Blade: Nice ship. Shame if anything happened to it.

    Qapla'!
    Vik
  means: |
    TO Star League P1: Lend us ECM if you can spare it.
    TO Xerxes: Fire when I do, not before.
    TO Fire Blade: Nice ship. Shame if anything happened to it.
- in: sfb
  typed: |
    Twenty years since I last filled one of these in!

    EAF
    Total power 36. Housekeeping 4, photons 12, ECCM 2, movement 18.
    END

    SOP
    Close on Fire Blade by the shortest path. Stop the action at range 8.
    END

    TO Hermes: Guard our rear.

    Be seeing you,
    Hank
  means: |
    EAF
    Total power 36. Housekeeping 4, photons 12, ECCM 2, movement 18.
    END
    SOP
    Close on Fire Blade by the shortest path. Stop the action at range 8.
    END
    TO Hermes: Guard our rear.
- in: sfb
  typed: |
    TO FLEET: Radio check. All ships please acknowledge
    when you have a spare channel.

    Saludos,
    Pilar
  means: |
    TO FLEET: Radio check. All ships please acknowledge when you have a spare channel.
- in: sfb
  typed: |
    Energy Allocation Form
    ----------------------
    movement     15
    photons       8
    phasers       9
    housekeeping  4

    Ship's orders
    -------------
    Speed 15, shadow Xerxes, fire only if fired upon.
  means: |
    EAF
    movement     15
    photons       8
    phasers       9
    housekeeping  4
    END
    SOP
    Speed 15, shadow Xerxes, fire only if fired upon.
    END
- in: sfb
  typed: |
    -> Xerxes: break right on my mark
    -> Flagship [P1]: they are going for the Hermes
  means: |
    TO Xerxes: break right on my mark
    TO FLAGSHIP P1: they are going for the Hermes
- in: sfb
  typed: |
    Sop go straight speed 21 no shooting
    To fleet good luck everyone

    Sent from Yahoo Mail on Android
  means: |
    SOP
    go straight speed 21 no shooting
    END
    TO FLEET: good luck everyone
- in: sfb
  typed: |
    BEGIN SOP
    #1-#10 F
    #11 TR
    #12-#32 F
    END SOP
    COMM Xerxes: Starboard turn on eleven.
  means: |
    SOP
    #1-#10 F
    #11 TR
    #12-#32 F
    END
    TO Xerxes: Starboard turn on eleven.
- in: sfb
  typed: |
    Outgoing transmissions

    Star League - "Awaiting your instructions."
    Hermes - "Please stop drifting into my firing arc."
  means: |
    TO Star League: Awaiting your instructions.
    TO Hermes: Please stop drifting into my firing arc.
- in: sfb
  typed: |
    Kongo EAF = 20 move / 8 torps / 4 HK / 4 reinforcement
    Kongo SOP = oblique approach, keep them off the #2 shield
    no radio
  means: |
    EAF
    20 move / 8 torps / 4 HK / 4 reinforcement
    END
    SOP
    oblique approach, keep them off the #2 shield
    END
- in: sfb
  typed: |
    PRIORITY ONE TO SQUADRON: Evasive action now!
    FROM Kongo TO Star League: Red is under attack.
    GM note: is 1.08 still due this week?
  means: |
    TO SQUADRON P1: Evasive action now!
    TO Star League: Red is under attack.
    NOTE
    is 1.08 still due this week?
    END
- in: sfb
  typed: |
    send to USS Xerxes; overload your photons
    send to USS Hermes; keep your distance
  means: |
    TO Xerxes: overload your photons
    TO Hermes: keep your distance
- in: sfb
  typed: |
    Open a channel to every ship on the map and say "We do not want a fight, but we will finish one."

    Thanks, Joy
  means: |
    TO CLEAR: We do not want a fight, but we will finish one.
- in: sfb
  typed: |
    Here's what I want the ship to do: hold speed 16 and turn left as soon as the turn mode allows.

    Would you also ask Xerxes to follow me round?
  means: |
    SOP
    hold speed 16 and turn left as soon as the turn mode allows.
    END
    TO Xerxes: follow me round
- in: sfb
  typed: |
    I'm going to pass on these impulses. Back properly next week!

    Ravi
  means: |
    PASS
- in: sfb-review
  typed: |
    SITREP TO Federation
    The Klingons have split up. Night Hawk is swinging wide to your left.
    END

    SITREP TO Klingon
    The four Federation cruisers are holding a tight box.
    END

    RESOLVE

    Sent from the train, excuse typos.
    Bola
  means: |
    SITREP TO Federation
    The Klingons have split up. Night Hawk is swinging wide to your left.
    END
    SITREP TO Klingon
    The four Federation cruisers are holding a tight box.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Housekeeping first:

    ANNOUNCE
    There will be no turn over Easter.
    END

    And the step itself:

    SITREP
    All six ships hold course and speed.
    END
    RESOLVE
  means: |
    ANNOUNCE
    There will be no turn over Easter.
    END
    SITREP
    All six ships hold course and speed.
    END
    RESOLVE
- in: sfb-review
  typed: |
    SITREP
    Boarders from Fire Blade overwhelm the crew of Hermes.
    END

    1) CAPTURED Hermes BY Fire Blade
    2) RESOLVE

    Didn't expect that on turn one!

    B.A.
  means: |
    SITREP
    Boarders from Fire Blade overwhelm the crew of Hermes.
    END
    CAPTURED Hermes BY Fire Blade
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    To all ships:
    A dust cloud is drifting across the middle of the map.

    To Star League only:
    Your scanners make out something solid inside it.

    resolve
  means: |
    SITREP
    A dust cloud is drifting across the middle of the map.
    END
    SITREP TO Star League
    Your scanners make out something solid inside it.
    END
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    SITREP, impulses 1-4: Photons from Kongo gut Night Hawk, which explodes.
    Status changes: Night Hawk destroyed
    Resolve now
  means: |
    SITREP
    Photons from Kongo gut Night Hawk, which explodes.
    END
    SET Night Hawk destroyed
    RESOLVE
- in: sfb-review
  typed: |
    cloak night hawk
    nolock hermes night hawk
    nolock xerxes night hawk
    resolve
  means: |
    SET Night Hawk cloaked
    NOLOCK Hermes TO Night Hawk
    NOLOCK Xerxes TO Night Hawk
    RESOLVE
- in: sfb-review
  typed: |
    Sitrep/Feds
    Two drones launched at you on impulse 2.
    End

    Datalink Feds seeking: Speed 8, both aimed at Xerxes.

    Done - resolve.
  means: |
    SITREP TO Federation
    Two drones launched at you on impulse 2.
    END
    DATALINK Federation seeking: Speed 8, both aimed at Xerxes.
    RESOLVE
- in: sfb-review
  typed: |
    *** SITREP ***
    Star League is raked by phasers and her bridge is wrecked.
    *** END ***
    SET: Star League, uncontrolled
    RESOLVE
  means: |
    SITREP
    Star League is raked by phasers and her bridge is wrecked.
    END
    SET Star League uncontrolled
    RESOLVE
- in: sfb-review
  typed: |
    The sitrep for this step is simply that both fleets are still out of range. You may resolve.
  means: |
    SITREP
    both fleets are still out of range.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Kongo no longer has a lock-on to Fire Blade. Apart from that I have nothing to add, so let the captains have their reports.
  means: |
    NOLOCK Kongo TO Fire Blade
    RESOLVE
- in: civilwar
  typed: |
    Hi Gordon, hope the knee is mending.

    To: Longstreet
    I am uneasy about Ewell being so far off. I mean to ride toward him.
    END

    To: Ewell
    I am coming to you by the main road. Send an officer to meet me.
    END

    MOVE TO (10,30)

    Warmly,
    Sheila
  means: |
    To: Longstreet
    I am uneasy about Ewell being so far off. I mean to ride toward him.
    END
    To: Ewell
    I am coming to you by the main road. Send an officer to meet me.
    END
    MOVE TO (10,30)
- in: civilwar
  typed: |
    * To: General Hood
      Your instructions for the morning:
      1. Secure the ridge.
      2. Rest Robertson's men.
      3. Await General Longstreet.
      END

    * STAY WITH Longstreet

    Cordially,
    Augustin
  means: |
    To: Hood
    Your instructions for the morning:
    1. Secure the ridge.
    2. Rest Robertson's men.
    3. Await General Longstreet.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    To: Law   From: Lee   Sent: 7:00
    March north and report to General Hood in person.
    END

    That leaves me seven points that I can't think how to use.

    Cheers, Dougie
  means: |
    To: Law
    March north and report to General Hood in person.
    END
- in: civilwar
  typed: |
    Gordon,

    PASS

    Still reading the rules, I'm afraid. I'll do better on turn 2.

    Mei
  means: |
    PASS
  asked: true
- in: civilwar
  typed: |
    Here we go then.

    MOVE TO (14,10)

    To: Hood
    I shall be on the hill east of Longstreet's camp. Send reports there.
    END

    To: Ewell
    I shall be on the hill east of Longstreet's camp. Send reports there.
    END

    --
    Rev. Paul Okonjo
    St Mark's Vicarage
  means: |
    MOVE TO (14,10)
    To: Hood
    I shall be on the hill east of Longstreet's camp. Send reports there.
    END
    To: Ewell
    I shall be on the hill east of Longstreet's camp. Send reports there.
    END
- in: civilwar
  typed: |
    IPVM  From: Lee  To: Longstreet
    "My old war horse, the day is yours to open. Stay with me a while first."
    END

    NOTE
    Should I be writing in character, or is plain speech fine?
    END

    ta-ra
    Lindy
  means: |
    IPVM To: Longstreet
    "My old war horse, the day is yours to open. Stay with me a while first."
    END
    NOTE
    Should I be writing in character, or is plain speech fine?
    END
- in: civilwar
  typed: |
    @Hood - push a line of skirmishers south
    @Ewell - where are you and what do you see
    @Longstreet - lets get moving
  means: |
    To: Hood
    push a line of skirmishers south
    END
    To: Ewell
    where are you and what do you see
    END
    To: Longstreet
    lets get moving
    END
- in: civilwar
  typed: |
    Special Orders No. 1
    To: Brig. Gen. Robertson
    Occupy the nearest stone wall and hold it.
    By command of General Lee

    Lee rides with Longstreet
  means: |
    To: Robertson
    Occupy the nearest stone wall and hold it.
    By command of General Lee
    END
    STAY WITH Longstreet
  asked: true
- in: civilwar
  typed: |
    dispatch ewell: bring up your artillery first
    end
    goto (10,13)
  means: |
    To: Ewell
    bring up your artillery first
    END
    MOVE TO (10,13)
- in: civilwar
  typed: |
    Recipient: Hood
    Text: Withdraw if pressed. Do not lose your guns.

    Recipient: Law
    Text: Cover the withdrawal of the division.

    Destination for Lee: 10,19
  means: |
    To: Hood
    Withdraw if pressed. Do not lose your guns.
    END
    To: Law
    Cover the withdrawal of the division.
    END
    MOVE TO (10,19)
  asked: true
- in: civilwar
  typed: |
    Say to Longstreet: A fine morning for it, General.
    Write to Ewell: I expect you here by ten o'clock.
    Remain with Longstreet.
  means: |
    To: Longstreet
    A fine morning for it, General.
    END
    To: Ewell
    I expect you here by ten o'clock.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    To Law and Robertson:
    Stack arms and cook two days' rations.

    Move: 11,11
  means: |
    To: Law
    Stack arms and cook two days' rations.
    END
    To: Robertson
    Stack arms and cook two days' rations.
    END
    MOVE TO (11,11)
- in: civilwar
  typed: |
    to hood
    hold the road til i get there

    move 10/20

    Sent from my mobile
  means: |
    To: Hood
    hold the road til i get there
    END
    MOVE TO (10,20)
- in: civilwar
  typed: |
    Gen. Ewell,
    Kindly send a brigade ahead to link up with Law.
    Lee

    Gen. Hood,
    A brigade of Ewell's will join you shortly.
    Lee
  means: |
    To: Ewell
    Kindly send a brigade ahead to link up with Law.
    Lee
    END
    To: Hood
    A brigade of Ewell's will join you shortly.
    Lee
    END
- in: civilwar
  typed: |
    Dispatches: nil
    Move: stay with Gen. Longstreet
  means: |
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Have a rider take this to Robertson: "Move your brigade into the shade and let them sleep." Otherwise I stay put.
  means: |
    To: Robertson
    Move your brigade into the shade and let them sleep.
    END
  asked: true
- in: civilwar
  typed: |
    Morning Gordon. I'm heading for 12,18 to get a better view. Could you let Hood know that headquarters is moving forward?
  means: |
    MOVE TO (12,18)
    To: Hood
    headquarters is moving forward
    END
  asked: true
- in: civilwar
  typed: |
    Instruct General Ewell to march north at once. Instruct General Hood to wait for him.

    Regards,
    Stanley
  means: |
    To: Ewell
    march north at once.
    END
    To: Hood
    wait for him.
    END
- in: civilwar
  typed: |
    The General is at breakfast and has nothing to send this turn.
  means: |
    PASS
  asked: true
- in: fullthrust
  typed: |
    Hi folks,

    HMS Resolute: MD5; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk; SCAN Kirov

    Echelon right, if I have done my sums properly.

    Clear skies,
    Wilf
  means: |
    HMS Resolute: MD5; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk; SCAN Kirov
- in: fullthrust
  typed: |
    #1 HMS Resolute: TP4 MD2; FIRE ALL AT Kirov
    #2 Valiant: DRIFT; FIRE ALL AT Kirov
    #3 DD-3: TS4 MD2; FIRE ALL AT Minsk

    Bonne journée,
    Maëlle
  means: |
    HMS Resolute: TP4 MD2; FIRE ALL AT Kirov
    Valiant: DRIFT; FIRE ALL AT Kirov
    DD-3: TS4 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Orders attached. Well, not attached, they're here:

    HMS Resolute: FIRE beam 1, beam 2, beam 3 AT Kirov; PS1
    Valiant: FIRE beam 1, beam 2, beam 3 AT Kirov; PS1
    DD-3: FIRE beam 1, beam 2, beam 3 AT Minsk; PS1

    PRESS TO Blue
    Good luck, Commodore.
    You will be needing it.
    END

    Zed
  means: |
    HMS Resolute: FIRE beam 1, beam 2, beam 3 AT Kirov; PS1
    Valiant: FIRE beam 1, beam 2, beam 3 AT Kirov; PS1
    DD-3: FIRE beam 1, beam 2, beam 3 AT Minsk; PS1
    PRESS TO Blue
    Good luck, Commodore.
    You will be needing it.
    END
  asked: true
- in: fullthrust
  typed: |
    The flagship first.

    HMS Resolute: MD2; FIRE ALL AT Minsk ELSE Kirov

    Then the escorts.

    Valiant: SCREEN HMS Resolute; FIRE ALL AT Minsk ELSE Kirov
    DD-3: MD2; FIRE ALL AT Minsk ELSE Kirov

    Yours aye,
    Cdr R. Pennant (retd)
  means: |
    HMS Resolute: MD2; FIRE ALL AT Minsk ELSE Kirov
    Valiant: SCREEN HMS Resolute; FIRE ALL AT Minsk ELSE Kirov
    DD-3: MD2; FIRE ALL AT Minsk ELSE Kirov
  asked: true
- in: fullthrust
  typed: |
    HMS Resolute:
    - FIRE ALL AT Kirov
    - MD3 TS2

    Valiant:
    - FIRE ALL AT Kirov
    - MD3 TS2

    DD-3:
    - FIRE ALL AT Minsk
    - PR1

    Thank you!!
    Suki
  means: |
    HMS Resolute: FIRE ALL AT Kirov; MD3 TS2
    Valiant: FIRE ALL AT Kirov; MD3 TS2
    DD-3: FIRE ALL AT Minsk; PR1
- in: fullthrust
  typed: |
    Yo,

    HMS Resolute: FIRE ALL AT Kirov; TS1 MD1;
    Valiant: FIRE ALL AT Kirov; TS1 MD1;
    DD-3: FIRE ALL AT Kirov; TP1 MD1;

    P.S. Anyone going to Salute this year?
  means: |
    HMS Resolute: FIRE ALL AT Kirov; TS1 MD1
    Valiant: FIRE ALL AT Kirov; TS1 MD1
    DD-3: FIRE ALL AT Kirov; TP1 MD1
- in: fullthrust
  typed: |
    HMS Resolute: DECOY MD1 / MD1 / TS2 MD3 / - / - / MD2; MD1
    Valiant: MD1; SCAN Minsk
    DD-3: MD1; SCAN Kirov

    PRESS TO ALL
    Red comes in peace, for one turn only.
    END

    All good things,
    Ansel
  means: |
    HMS Resolute: DECOY MD1 / MD1 / TS2 MD3 / - / - / MD2; MD1
    Valiant: MD1; SCAN Minsk
    DD-3: MD1; SCAN Kirov
    PRESS TO ALL
    Red comes in peace, for one turn only.
    END
- in: fullthrust
  typed: |
    Sorry for cutting it fine.

    DD-3: TP3 MD4; FIRE ALL AT Kirov [long shot, I know]
    Valiant: TP3 MD4; FIRE ALL AT Kirov
    HMS Resolute: TP3 MD4; FIRE ALL AT Kirov

    Rgds
    Tunde
    Mob. 07700 900412
  means: |
    DD-3: TP3 MD4; FIRE ALL AT Kirov
    Valiant: TP3 MD4; FIRE ALL AT Kirov
    HMS Resolute: TP3 MD4; FIRE ALL AT Kirov
  asked: true
- in: fullthrust
  typed: |
    Hello Judge, Red here.

    HMS Resolute: ROLL; MD2; FIRE ALL AT Kirov
    Valiant: PR3; FIRE ALL AT Minsk
    DD-3: DRIFT

    That's my lot. Night night.
    Effie
  means: |
    HMS Resolute: ROLL; MD2; FIRE ALL AT Kirov
    Valiant: PR3; FIRE ALL AT Minsk
    DD-3: DRIFT
- in: fullthrust
  typed: |
    Resolute, MD4, tgt Kirov
    Valiant, MD4, tgt Kirov
    DD-3, TS1, MD4, tgt Minsk
  means: |
    HMS Resolute: MD4; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: TS1 MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Everybody: turn right 1, burn 2
    Resolute: blast Kirov
    Valiant: blast Kirov
    DD-3: blast Minsk
  means: |
    HMS Resolute: TS1 MD2; FIRE ALL AT Kirov
    Valiant: TS1 MD2; FIRE ALL AT Kirov
    DD-3: TS1 MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    resolute fires kirov, valiant fires kirov, dd3 fires minsk, no moves
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    HMS RESOLUTE
    ============
    Mvt: RP2 MD3
    Firecon 1: Kirov, 3 beams

    VALIANT
    =======
    Mvt: MD3
    Firecon 1: Kirov, 3 beams

    DD-3
    ====
    Mvt: RS2 MD3
    Firecon 1: Minsk, 3 beams

    (RP/RS = rotate port/starboard)
  means: |
    HMS Resolute: TP2 MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: TS2 MD3; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Resolute — 2 thrust — everything on Kirov
    Valiant — 3 thrust — everything on Kirov
    Destroyer DD-3 — 6 thrust — no fire
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: MD6
- in: fullthrust
  typed: |
    MD 3 for Resolute and Valiant
    TP 1, MD 5 for DD-3
    All fire at Minsk
  means: |
    HMS Resolute: MD3; FIRE ALL AT Minsk
    Valiant: MD3; FIRE ALL AT Minsk
    DD-3: TP1 MD5; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Resolute: come about to 6 o'clock, MD4, fire on Kirov
    Valiant: same as Resolute
    DD-3: same but fire on Minsk
  means: |
    HMS Resolute: TS6 MD4; FIRE ALL AT Kirov
    Valiant: TS6 MD4; FIRE ALL AT Kirov
    DD-3: TS6 MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: hold course; beams vs Kirov (6 dice)
    Valiant: hold course; beams vs Kirov (6 dice)
    DD-3: hold course; beams vs Minsk (3 dice)
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Plot:
      Resolute   TS2 / MD2
      Valiant    PS2
      DD-3       drift
    Guns:
      all ships on Kirov
    Scans:
      Valiant on Minsk
  means: |
    HMS Resolute: TS2 MD2; FIRE ALL AT Kirov
    Valiant: PS2; FIRE ALL AT Kirov; SCAN Minsk
    DD-3: DRIFT; FIRE ALL AT Kirov
  asked: true
- in: fullthrust
  typed: |
    R: md5, f Kirov
    V: md5, f Kirov
    D: md5, f Minsk
  means: |
    HMS Resolute: MD5; FIRE ALL AT Kirov
    Valiant: MD5; FIRE ALL AT Kirov
    DD-3: MD5; FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Valiant> escort Resolute, shoot at Kirov
    Resolute> engines 3, shoot at Kirov
    DD-3> pivot port 2, engines 3, shoot at Kirov (else Minsk)
  means: |
    Valiant: SCREEN HMS Resolute; FIRE ALL AT Kirov
    HMS Resolute: MD3; FIRE ALL AT Kirov
    DD-3: TP2 MD3; FIRE ALL AT Kirov ELSE Minsk
- in: fullthrust
  typed: |
    Right then. Resolute is going to accelerate by three and give the Kirov all she's got. Valiant and DD-3 accelerate by one and go for the Minsk with all beams.
  means: |
    HMS Resolute: MD3; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Minsk
    DD-3: MD1; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Swing the whole fleet one point to port, no thrust, and have every ship fire on Kirov.

    Cheers, Dot
  means: |
    HMS Resolute: TP1; FIRE ALL AT Kirov
    Valiant: TP1; FIRE ALL AT Kirov
    DD-3: TP1; FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    Only the Valiant does anything this turn. She scans Kirov and then uses 2 points of main drive.
  means: |
    Valiant: SCAN Kirov; MD2
  asked: true
- in: fullthrust
  typed: |
    My son says we should shoot the Minsk, so all ships shoot the Minsk please. We'll keep our present course and speed.
  means: |
    HMS Resolute: FIRE ALL AT Minsk
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
  asked: true
- in: fullthrust
  typed: |
    Please give each ship four points of main drive. Nobody is to fire. Announce to everyone that Red is just passing through.
  means: |
    HMS Resolute: MD4
    Valiant: MD4
    DD-3: MD4
    PRESS TO ALL
    Red is just passing through.
    END
- in: ti2-political
  typed: |
    Hi Connie,

    VOTE FOR
    TRADE WITH Hacan GIVE Thugs GET 6 credits

    PRESS TO Hacan
    The offer is in, as we discussed.
    END

    Have a lovely week,
    Abel
  means: |
    VOTE FOR
    TRADE WITH Hacan GIVE Thugs GET 6 credits
    PRESS TO Hacan
    The offer is in, as we discussed.
    END
- in: ti2-political
  typed: |
    Tough one. In the end:

    • VOTE AGAINST
    • STANDING TARGET Letnev, Hacan

    Peace is overrated.

    ~Rook
  means: |
    VOTE AGAINST
    STANDING TARGET Letnev, Hacan
- in: ti2-political
  typed: |
    VOTE ABSTAIN
    PLAY Thugs ON Letnev

    NOTE
    The board picture came through very small on my tablet.
    END

    Thanking you,
    Bernadette
  means: |
    VOTE ABSTAIN
    PLAY Thugs ON Letnev
    NOTE
    The board picture came through very small on my tablet.
    END
- in: ti2-political
  typed: |
    My vote: against
    Swap with Letnev: Flank Speed + Plague for 20 credits
  means: |
    VOTE AGAINST
    TRADE WITH Letnev GIVE Flank Speed, Plague GET 20 credits
- in: ti2-political
  typed: |
    thumbs up on the truce
    thugs @ hacan
  means: |
    VOTE FOR
    PLAY Thugs ON Hacan
- in: ti2-political
  typed: |
    POLITICAL
    Cast 5 influence AGAINST
    AC: play "Thugs", target Letnev

    DIPLOMACY
    To all: Sol votes its conscience.
  means: |
    VOTE AGAINST
    PLAY Thugs ON Letnev
    PRESS TO ALL
    Sol votes its conscience.
    END
- in: ti2-political
  typed: |
    Vote for truce; transfer 8 cr to Hacan; discard Thugs
  means: |
    VOTE FOR
    TRADE WITH Hacan GIVE 8 credits
    DISCARD Thugs
- in: ti2-political
  typed: |
    Sol abstains.
    In the economy phase: 2 cruisers at Jord
  means: |
    VOTE ABSTAIN
    LATER
    BUILD 2 Cruisers AT Jord
    END
  asked: true
- in: ti2-political
  typed: |
    It's a no from me on the Long Term Truce, I've got plans for Lor. Nothing else this phase.

    Fitz
  means: |
    VOTE AGAINST
  asked: true
- in: ti2-political
  typed: |
    We vote in favour. Please pass a word to the Letnev: "Your cruisers are making my people nervous."
  means: |
    VOTE FOR
    PRESS TO Letnev
    Your cruisers are making my people nervous.
    END
- in: ti2-economy
  typed: |
    Payday!

    BUILD 1 Dreadnought, 1 Carrier, 2 GF AT Jord

    Cheerio,
    Mungo
  means: |
    BUILD 1 Dreadnought, 1 Carrier, 2 GF AT Jord
- in: ti2-economy
  typed: |
    Connie,

    (a) BUILD 3 Fighters AT Jord
    (b) BUILD 1 Cruiser AT Jord
    (c) BUILD Space Dock ON Arnor

    Let me know if that is over the limit.

    Sincerely,
    Ingrid
  means: |
    BUILD 3 Fighters AT Jord
    BUILD 1 Cruiser AT Jord
    BUILD Space Dock ON Arnor
- in: ti2-economy
  typed: |
    BUILD 1 PDS, 1 GF AT Jord

    LATER
    Dreadnought, Jord->Resculon
    RESEARCH Hylar V Assault Laser
    END

    Trying the send-ahead feature, let's see.

    /Nils
  means: |
    BUILD 1 PDS, 1 GF AT Jord
    LATER
    1 Dreadnought, Jord->Resculon
    RESEARCH Hylar V Assault Laser
    END
- in: ti2-economy
  typed: |
    Production @ Jord: cruiser, cruiser, GF, GF
  means: |
    BUILD 2 Cruisers, 2 GF AT Jord
- in: ti2-economy
  typed: |
    bld 1 carrier 2 ftrs jord
  means: |
    BUILD 1 Carrier, 2 Fighters AT Jord
- in: ti2-economy
  typed: |
    Sol builds (60 cr in hand)
    - one dreadnaught
    - three ground forces
    All at Jord.
  means: |
    BUILD 1 Dreadnought, 3 GF AT Jord
- in: ti2-economy
  typed: |
    Jord -> 3 CA
    Arnor -> dock
    Msg to Letnev: Still friends?
  means: |
    BUILD 3 Cruisers AT Jord
    BUILD Space Dock ON Arnor
    PRESS TO Letnev
    Still friends?
    END
- in: ti2-economy
  typed: |
    Recruit 2 GFs on Jord & order 1 Cruiser there too
  means: |
    BUILD 2 GF, 1 Cruiser AT Jord
- in: ti2-economy
  typed: |
    All I want this time is a second space dock, on Arnor.

    Thanks Connie,
    Jem
  means: |
    BUILD Space Dock ON Arnor
  asked: true
- in: ti2-economy
  typed: |
    Let's spend some money. Make me two carriers and two fighters at my home world.
  means: |
    BUILD 2 Carriers, 2 Fighters AT Jord
- in: ti2-movement
  typed: |
    Hello Connie,

    - Carrier, 1 GF, Arnor->Resculon
    - 1 Cruiser, Arnor->Lor
    - 2 Cruisers, Arnor->Mecatol Rex

    Spreading myself a bit thin, but never mind.

    Best,
    Halima
  means: |
    Carrier, 1 GF, Arnor->Resculon
    1 Cruiser, Arnor->Lor
    2 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    Cards first, as the manual says:

    PLAY Plague ON Lor
    PLAY Flank Speed ON Jord

    And now the ships:

    Dreadnought, Jord->Resculon->Arnor
    Carrier, 3 GF, 3 Cruisers, Arnor->Lor

    Mwahaha,
    Quentin
  means: |
    PLAY Plague ON Lor
    PLAY Flank Speed ON Jord
    1 Dreadnought, Jord->Resculon->Arnor
    Carrier, 3 GF, 3 Cruisers, Arnor->Lor
- in: ti2-movement
  typed: |
    1st Phase
    Carrier, 2 GF, Arnor->Mecatol Rex
    1 Cruiser, Arnor->Resculon

    2nd Phase
    1 Cruiser, Resculon->Jord

    The other two cruisers are staying behind on purpose.

    Regards, Otto
  means: |
    Carrier, 2 GF, Arnor->Mecatol Rex
    1 Cruiser, Arnor->Resculon->Jord
- in: ti2-movement
  typed: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
    STANDING FIGHT

    PRESS TO ALL
    Wellon is hereby declared a Sol protectorate.
    END

    xx Lulu
  means: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
    STANDING FIGHT
    PRESS TO ALL
    Wellon is hereby declared a Sol protectorate.
    END
- in: ti2-movement
  typed: |
    Dreadnought (Jord) moves to Resculon
    Carrier (Arnor) loads 4 GF, moves to Mecatol Rex
    Cruisers (Arnor) stay
  means: |
    1 Dreadnought, Jord->Resculon
    Carrier, 4 GF, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    arnor>lor carrier 3gf 2 cruisers
    jord>resculon dn
  means: |
    Carrier, 3 GF, 2 Cruisers, Arnor->Lor
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Unit          From    To
    3 Cruisers    Arnor   Mecatol Rex
    Dreadnought   Jord    Resculon
  means: |
    3 Cruisers, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
  asked: true
- in: ti2-movement
  typed: |
    all cruisers: Arnor, Resculon, Jord
    carrier (empty): Arnor, Resculon
  means: |
    3 Cruisers, Arnor->Resculon->Jord
    Carrier, Arnor->Resculon
- in: ti2-movement
  typed: |
    Play Plague vs Hacan's Lor.
    Embark 4 troops.
    Carrier & 1 cruiser advance to Lor.
  means: |
    PLAY Plague ON Lor
    Carrier, 4 GF, 1 Cruiser, Arnor->Lor
- in: ti2-movement
  typed: |
    Move 2x CR from hex 1 to hex 0 then hex 4
    Move DN from hex 19 to hex 7

    k thx bye
  means: |
    2 Cruisers, Arnor->Mecatol Rex->Wellon
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    I'd like to ferry three of my ground forces from Arnor to Mecatol Rex on the carrier, and bring the dreadnought up to Resculon behind them.
  means: |
    Carrier, 3 GF, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    My three cruisers are going after the Letnev at Wellon, by way of Mecatol Rex. Nobody else moves.

    Arlo
  means: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
  asked: true
- in: ti2-movement
  typed: |
    I'm not moving any ships, but I do want to play my Plague card against Lor.
  means: |
    PLAY Plague ON Lor
- in: ti2-battle
  typed: |
    Oh dear, we've bumped into each other.

    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex RETREAT TO Arnor

    Discretion, valour, etc.
    Hester
  means: |
    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex RETREAT TO Arnor
- in: ti2-battle
  typed: |
    Hi Connie,

    - AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    - AT Mecatol Rex LOSSES Cruiser (not that I have much choice)

    Fingers crossed,
    Moss
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex LOSSES Cruiser
- in: ti2-battle
  typed: |
    stay and fight, target letnev
  means: |
    AT Mecatol Rex FIRE ON Letnev
- in: ti2-battle
  typed: |
    Hex 0 - cease fire
    Press Letnev - I will not shoot if you do not.
  means: |
    AT Mecatol Rex HOLD FIRE
    PRESS TO Letnev
    I will not shoot if you do not.
    END
- in: ti2-battle
  typed: |
    Combat @ Rex: 3 Cr engage Letnev cruisers. Withdraw after this round.
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    AT Mecatol Rex RETREAT
- in: ti2-battle
  typed: |
    Let the Letnev have it with all three cruisers. We are staying right where we are.
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
- in: ti2-invasion
  typed: |
    Boots on the ground!

    INVADE Lor WITH 4 GF

    NOTE
    Please roll for me if anything else comes up, I am away tomorrow.
    END

    Ciao, Gio
  means: |
    INVADE Lor WITH 4 GF
    NOTE
    Please roll for me if anything else comes up, I am away tomorrow.
    END
- in: ti2-invasion
  typed: |
    Dear Connie,

    INVADE Lor WITH 3 Ground Forces.

    With best wishes,
    Ursula
  means: |
    INVADE Lor WITH 3 GF
- in: ti2-invasion
  typed: |
    Lor: land 4 inf
  means: |
    INVADE Lor WITH 4 GF
- in: ti2-invasion
  typed: |
    assault lor w/ all GF
    then skip tech
  means: |
    INVADE Lor WITH 4 GF
    LATER
    PASS TECHNOLOGY
    END
- in: ti2-invasion
  typed: |
    Send three of the ground forces down to take Lor, and keep the fourth on board.
  means: |
    INVADE Lor WITH 3 GF
- in: ti2-technology
  typed: |
    Last order of the turn:

    RESEARCH Hylar V Assault Laser (for the cruisers)

    See you all at the council,
    Dara
  means: |
    RESEARCH Hylar V Assault Laser
  asked: true
- in: ti2-technology
  typed: |
    PASS

    PRESS TO ALL
    Sol has cut its science budget, and invites others to do likewise.
    END

    Toodles, Kit
  means: |
    PASS
    PRESS TO ALL
    Sol has cut its science budget, and invites others to do likewise.
    END
- in: ti2-technology
  typed: |
    get enviro comp
  means: |
    RESEARCH Enviro Compensator
- in: ti2-technology
  typed: |
    Sol would like to develop Anti-Mass Deflectors. Take the cost out of my sixty credits.
  means: |
    RESEARCH Antimass Deflectors
  asked: true
- in: sfb
  typed: |
    Hey Chuck,

    Kongo's turn 1 below.

    EAF
    Total power 38
    HK 4, move 20, photons 8, phasers 6
    END

    SOP
    1-20: speed 20, dir A
    21: turn to B
    22-32: straight
    END

    TO FLAGSHIP: Turning to B on 21 unless you object.

    Later,
    Randy
  means: |
    EAF
    Total power 38
    HK 4, move 20, photons 8, phasers 6
    END
    SOP
    1-20: speed 20, dir A
    21: turn to B
    22-32: straight
    END
    TO FLAGSHIP: Turning to B on 21 unless you object.
- in: sfb
  typed: |
    eaf
    hk 4, speed 12, overloads 16, ecm 4
    end
    sop
    crawl forward all turn
    weasel if 3 or more drones reach range 1
    end
    to xerxes p1: do not outrun me
  means: |
    EAF
    hk 4, speed 12, overloads 16, ecm 4
    END
    SOP
    crawl forward all turn
    weasel if 3 or more drones reach range 1
    END
    TO Xerxes P1: do not outrun me
- in: sfb
  typed: |
    Comms only:

    a) TO Hermes: Report your fuel and shuttle status.
    b) TO FLEET: Two contacts, both D7C class.

    Thanks much,
    Joanne
  means: |
    TO Hermes: Report your fuel and shuttle status.
    TO FLEET: Two contacts, both D7C class.
- in: sfb
  typed: |
    SOP
    Imp 1-32: parallel the flagship at her speed.
    Fire only if fired upon.
    END

    TO SQUADRON: Weapons tight until I say otherwise.

    Live long and prosper,
    Marcus

    Get Outlook for iOS
  means: |
    SOP
    Imp 1-32: parallel the flagship at her speed.
    Fire only if fired upon.
    END
    TO SQUADRON: Weapons tight until I say otherwise.
- in: sfb
  typed: |
    Good game so far, folks.

    TO Night Hawk: Your wingman is leading you into a trap.
    TO Star League P1: Trying to talk Night Hawk off. Stand by.

    NOTE
    I assume taunting the enemy is allowed?
    END
  means: |
    TO Night Hawk: Your wingman is leading you into a trap.
    TO Star League P1: Trying to talk Night Hawk off. Stand by.
    NOTE
    I assume taunting the enemy is allowed?
    END
- in: sfb
  typed: |
    EAF
    Life support: 1
    Fire control: 1
    Shields: 2
    Movement: 26
    Phasers: 6
    END

    I'll get the SOP to you tonight.

    Eli
  means: |
    EAF
    Life support: 1
    Fire control: 1
    Shields: 2
    Movement: 26
    Phasers: 6
    END
  asked: true
- in: sfb
  typed: |
    My EAF:
    16 to warp movement, 8 to photons, 4 HK, rest to reinforcement

    My SOP:
    Straight ahead at 16. Phasers for drone defense only.
  means: |
    EAF
    16 to warp movement, 8 to photons, 4 HK, rest to reinforcement
    END
    SOP
    Straight ahead at 16. Phasers for drone defense only.
    END
- in: sfb
  typed: |
    @Xerxes: Come up on my starboard beam.
    @Fleet: Kongo accelerating to 20.
  means: |
    TO Xerxes: Come up on my starboard beam.
    TO FLEET: Kongo accelerating to 20.
- in: sfb
  typed: |
    SOP (imp 1-32): speed 13, hold heading, no launches

    Transmit to Star League: Holding at 13 as ordered.
  means: |
    SOP
    speed 13, hold heading, no launches
    END
    TO Star League: Holding at 13 as ordered.
- in: sfb
  typed: |
    To the flagship, priority 1: Request a target.
    To my squadron: Wait for the admiral's word.

    -Tanya
  means: |
    TO FLAGSHIP P1: Request a target.
    TO SQUADRON: Wait for the admiral's word.
- in: sfb
  typed: |
    == EAF ==
    move 23 / photons 8 / HK 4 / phasers 1

    == SOP ==
    1-32 pursue Fire Blade at 23
  means: |
    EAF
    move 23 / photons 8 / HK 4 / phasers 1
    END
    SOP
    1-32 pursue Fire Blade at 23
    END
- in: sfb
  typed: |
    hail Fire Blade: Turn back or be fired upon.
    msg Hermes: Get ready to run.
  means: |
    TO Fire Blade: Turn back or be fired upon.
    TO Hermes: Get ready to run.
- in: sfb
  typed: |
    Orders for the ship:
    Speed 18, sideslip right every chance, keep the #1 shield toward the Klingons.

    Radio:
    To Xerxes: Slipping right, conform.
  means: |
    SOP
    Speed 18, sideslip right every chance, keep the #1 shield toward the Klingons.
    END
    TO Xerxes: Slipping right, conform.
  asked: true
- in: sfb
  typed: |
    TO XERXES KEEP YOUR SPEED UP
    TO HERMES STAY WITH THE FLAG
  means: |
    TO Xerxes: KEEP YOUR SPEED UP
    TO Hermes: STAY WITH THE FLAG
- in: sfb
  typed: |
    Please pass this to the Star League as priority one: "Klingons are arming overloads." Thanks Chuck!
  means: |
    TO Star League P1: Klingons are arming overloads.
- in: sfb
  typed: |
    I'm good, no orders or messages this go-round.

    Randy
  means: |
    PASS
- in: sfb
  typed: |
    Ask Xerxes "What speed have you plotted?" and tell the whole fleet "Kongo is ready."
  means: |
    TO Xerxes: What speed have you plotted?
    TO FLEET: Kongo is ready.
- in: sfb-review
  typed: |
    SITREP
    Impulses 1-4: everybody moves, nobody shoots. Closest range is 25.
    END

    RESOLVE

    Have a good weekend,
    Chuck
  means: |
    SITREP
    Impulses 1-4: everybody moves, nobody shoots. Closest range is 25.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Okay, things are heating up.

    SITREP
    Xerxes hits Night Hawk with two proximity photons.
    END
    SITREP TO Night Hawk
    Your number 1 shield is down to 22 boxes.
    END
    RESOLVE
  means: |
    SITREP
    Xerxes hits Night Hawk with two proximity photons.
    END
    SITREP TO Night Hawk
    Your number 1 shield is down to 22 boxes.
    END
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    - SET Fire Blade cloaked
    - NOLOCK Star League TO Fire Blade
    - NOLOCK Hermes TO Fire Blade
    - RESOLVE

    Thanks, C.
  means: |
    SET Fire Blade cloaked
    NOLOCK Star League TO Fire Blade
    NOLOCK Hermes TO Fire Blade
    RESOLVE
- in: sfb-review
  typed: |
    Public sitrep: Star League launches a probe on impulse 2.
    Sitrep to Federation: The probe finds no mines ahead.
    resolve it
  means: |
    SITREP
    Star League launches a probe on impulse 2.
    END
    SITREP TO Federation
    The probe finds no mines ahead.
    END
    RESOLVE
- in: sfb-review
  typed: |
    SITREP:
    Night Hawk's security station is destroyed.

    Datalink to Klingon (mutiny): The crew of Night Hawk has risen.

    RESOLVE
  means: |
    SITREP
    Night Hawk's security station is destroyed.
    END
    DATALINK Klingon mutiny: The crew of Night Hawk has risen.
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Kongo uncontrolled
    Hermes destroyed
    Resolve
  means: |
    SET Kongo uncontrolled
    SET Hermes destroyed
    RESOLVE
- in: sfb-review
  typed: |
    Announcement: Welcome to Joanne, who takes over a ship next turn.

    Sitrep: All ships hold course and speed.

    Done, resolve
  means: |
    ANNOUNCE
    Welcome to Joanne, who takes over a ship next turn.
    END
    SITREP
    All ships hold course and speed.
    END
    RESOLVE
- in: sfb-review
  typed: |
    sitrep (Xerxes only)
    You detect a tractor beam powering up on Fire Blade.
    end
    resolve
  means: |
    SITREP TO Xerxes
    You detect a tractor beam powering up on Fire Blade.
    END
    RESOLVE
- in: sfb-review
  typed: |
    No changes from me. Close out the step.
  means: |
    RESOLVE
- in: sfb-review
  typed: |
    Let the Federation side know that two drones are tracking Hermes. Then go ahead and resolve.
  means: |
    SITREP TO Federation
    two drones are tracking Hermes.
    END
    RESOLVE
- in: civilwar
  typed: |
    Howdy Tom,

    TO: Hood
    Sam, move your Texans up to the ridge and dig in.
    END

    TO: Ewell
    Keep within supporting distance of Hood.
    END

    MOVE TO (10,16)

    Deo vindice,
    Wade
  means: |
    To: Hood
    Sam, move your Texans up to the ridge and dig in.
    END
    To: Ewell
    Keep within supporting distance of Hood.
    END
    MOVE TO (10,16)
- in: civilwar
  typed: |
    ipvm to: longstreet
    What do your scouts say about the roads south of here?
    end
    stay with longstreet
  means: |
    IPVM To: Longstreet
    What do your scouts say about the roads south of here?
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Lee's dispatches for 7:00:

    1. To: Law
    March north and report to General Hood.
    END
    2. To: Robertson
    Guard the trains.
    END

    Thanks,
    Patrice
  means: |
    To: Law
    March north and report to General Hood.
    END
    To: Robertson
    Guard the trains.
    END
- in: civilwar
  typed: |
    To: Lt. Gen. Ewell
    Should you find the Federals in force, retire slowly on this army.
    END
    STAY WITH Longstreet

    Sorry for holding everybody up.
    Gene
  means: |
    To: Ewell
    Should you find the Federals in force, retire slowly on this army.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    To: Longstreet   From: Lee   Sent: 7:00
    General, I am riding ahead. Bring up the corps when it has breakfasted.
    END

    MOVE TO (10,21)

    Best,
    Carol Ann
  means: |
    To: Longstreet
    General, I am riding ahead. Bring up the corps when it has breakfasted.
    END
    MOVE TO (10,21)
- in: civilwar
  typed: |
    Hi Tom,

    PASS

    NOTE
    The zip file would not open for me, could you resend?
    END

    Hank
  means: |
    PASS
    NOTE
    The zip file would not open for me, could you resend?
    END
- in: civilwar
  typed: |
    For Ewell: Send a brigade to scout toward the river.
    For Hood: Stand fast.
    Movement: to (10,12)
  means: |
    To: Ewell
    Send a brigade to scout toward the river.
    END
    To: Hood
    Stand fast.
    END
    MOVE TO (10,12)
- in: civilwar
  typed: |
    Letter to General Hood
    Your division will lead the march today. Start within the hour.

    Staying with Longstreet.
  means: |
    To: Hood
    Your division will lead the march today. Start within the hour.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    to ewell
    come north as fast as you can

    to hood
    cover ewell's march

    move 10 15
  means: |
    To: Ewell
    come north as fast as you can
    END
    To: Hood
    cover ewell's march
    END
    MOVE TO (10,15)
- in: civilwar
  typed: |
    Say to Longstreet: "I am inclined to attack if the chance offers."
    Send to Ewell: "Be ready to attack by noon."
  means: |
    To: Longstreet
    I am inclined to attack if the chance offers.
    END
    To: Ewell
    Be ready to attack by noon.
    END
- in: civilwar
  typed: |
    Orders for Law: Deploy in line facing south.

    Head for hex (10,22)

    Wade
  means: |
    To: Law
    Deploy in line facing south.
    END
    MOVE TO (10,22)
- in: civilwar
  typed: |
    HOOD -- Throw out skirmishers and feel for the enemy.
    EWELL -- Report by courier every hour.
  means: |
    To: Hood
    Throw out skirmishers and feel for the enemy.
    END
    To: Ewell
    Report by courier every hour.
    END
- in: civilwar
  typed: |
    Message 1, to Longstreet:
    Have McLaws follow Hood.

    Message 2, to Hood:
    McLaws will be behind you.

    Follow Longstreet
  means: |
    To: Longstreet
    Have McLaws follow Hood.
    END
    To: Hood
    McLaws will be behind you.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Wait until a message arrives.
  means: |
    PASS UNTIL MESSAGE
- in: civilwar
  typed: |
    My dear General Longstreet,
    I should be glad of your opinion before we commit the army.
    Yours truly,
    R. E. Lee
  means: |
    To: Longstreet
    I should be glad of your opinion before we commit the army.
    END
- in: civilwar
  typed: |
    TO: Robertson
    Form column and be ready to march.
    MOVE TO 10,20
    thanks Tom
  means: |
    To: Robertson
    Form column and be ready to march.
    END
    MOVE TO (10,20)
  asked: true
- in: civilwar
  typed: |
    Have a rider take this to Ewell: "Burn no bridges, we shall need them." I'm staying with Longstreet.
  means: |
    To: Ewell
    Burn no bridges, we shall need them.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Just ride Lee down to 10,18 please, no messages this turn.
  means: |
    MOVE TO (10,18)
- in: civilwar
  typed: |
    Order Law to hold his ground and watch the road.

    Gene
  means: |
    To: Law
    hold his ground and watch the road.
    END
- in: fullthrust
  typed: |
    Hey Doug,

    HMS Resolute: TS1 MD2; FIRE ALL AT Kirov
    Valiant: TS1 MD2; FIRE ALL AT Minsk
    DD-3: MD2; FIRE ALL AT Minsk

    Take care,
    Brandon
  means: |
    HMS Resolute: TS1 MD2; FIRE ALL AT Kirov
    Valiant: TS1 MD2; FIRE ALL AT Minsk
    DD-3: MD2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    hms resolute: md5; scan kirov
    valiant: md5; fire all at minsk
    dd-3: pp2; fire all at minsk
  means: |
    HMS Resolute: MD5; SCAN Kirov
    Valiant: MD5; FIRE ALL AT Minsk
    DD-3: PP2; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    HMS Resolute: DRIFT; FIRE ALL AT Kirov
    Valiant: DRIFT; FIRE ALL AT Kirov
    DD-3: TP3 MD6; FIRE ALL AT Minsk

    PRESS TO ALL
    Tattle readers: bet on Red.
    END

    Luis
  means: |
    HMS Resolute: DRIFT; FIRE ALL AT Kirov
    Valiant: DRIFT; FIRE ALL AT Kirov
    DD-3: TP3 MD6; FIRE ALL AT Minsk
    PRESS TO ALL
    Tattle readers: bet on Red.
    END
- in: fullthrust
  typed: |
    Valiant: DECOY MD1 / MD1 / TP1 MD2 / - / - / -; FIRE ALL AT Minsk
    HMS Resolute: MD1; FIRE ALL AT Kirov
    DD-3: MD1; FIRE ALL AT Minsk

    Let's see if he falls for it.
    Kim
  means: |
    Valiant: DECOY MD1 / MD1 / TP1 MD2 / - / - / -; FIRE ALL AT Minsk
    HMS Resolute: MD1; FIRE ALL AT Kirov
    DD-3: MD1; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    1 - HMS Resolute: MD3; FIRE ALL AT Kirov
    2 - Valiant: PS2; FIRE ALL AT Kirov
    3 - DD-3: PS2; SCAN Minsk

    Sent from my Galaxy
  means: |
    HMS Resolute: MD3; FIRE ALL AT Kirov
    Valiant: PS2; FIRE ALL AT Kirov
    DD-3: PS2; SCAN Minsk
- in: fullthrust
  typed: |
    Doug, here you go.

    HMS Resolute:
    FIRE ALL AT Kirov
    TP1 MD1

    Valiant:
    FIRE ALL AT Kirov
    TP1 MD1

    DD-3:
    FIRE ALL AT Kirov
    TP2 MD3

    Peace,
    Art
  means: |
    HMS Resolute: FIRE ALL AT Kirov; TP1 MD1
    Valiant: FIRE ALL AT Kirov; TP1 MD1
    DD-3: FIRE ALL AT Kirov; TP2 MD3
- in: fullthrust
  typed: |
    HMS Resolute: FIRE beam 1 AT Kirov (just a warning shot)
    Valiant: SCAN Kirov
    DD-3: SCAN Minsk

    PRESS TO Blue
    The next one won't be a single beam.
    END
  means: |
    HMS Resolute: FIRE beam 1 AT Kirov
    Valiant: SCAN Kirov
    DD-3: SCAN Minsk
    PRESS TO Blue
    The next one won't be a single beam.
    END
- in: fullthrust
  typed: |
    Good morning.
    HMS Resolute: thrust 6; FIRE ALL AT Minsk
    Valiant: thrust 6; FIRE ALL AT Minsk
    DD-3: thrust 5; FIRE ALL AT Minsk
    That is all.
    Respectfully, Col. Dwyer (ret.)
  means: |
    HMS Resolute: MD6; FIRE ALL AT Minsk
    Valiant: MD6; FIRE ALL AT Minsk
    DD-3: MD5; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: accel 2, attack Kirov
    Valiant: accel 2, attack Kirov
    DD-3: accel 3, attack Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute fires at Kirov, MD3
    Valiant fires at Kirov, MD3
    DD-3 fires at Minsk, TS1 MD3
  means: |
    HMS Resolute: FIRE ALL AT Kirov; MD3
    Valiant: FIRE ALL AT Kirov; MD3
    DD-3: FIRE ALL AT Minsk; TS1 MD3
- in: fullthrust
  typed: |
    Everybody: MD1
    Resolute + Valiant: fire at Kirov
    DD-3: fire at Minsk
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov
    DD-3: MD1; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    [Resolute] rotate starboard 3, thrust 2, fire all Kirov
    [Valiant] rotate starboard 3, thrust 2, fire all Kirov
    [DD-3] fire all Minsk
  means: |
    HMS Resolute: TS3 MD2; FIRE ALL AT Kirov
    Valiant: TS3 MD2; FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute
    Move: MD2
    Fire: all beams at Kirov

    Valiant
    Move: none
    Fire: all beams at Kirov

    DD-3
    Move: TP1 MD4
    Fire: all beams at Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: DRIFT; FIRE ALL AT Kirov
    DD-3: TP1 MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: md4, unload on Kirov
    Valiant: same as Resolute
    DD-3: md4, scan the Minsk
  means: |
    HMS Resolute: MD4; FIRE ALL AT Kirov
    Valiant: MD4; FIRE ALL AT Kirov
    DD-3: MD4; SCAN Minsk
- in: fullthrust
  typed: |
    resolute tp1 md3 fire all kirov
    valiant md3 fire all kirov
    dd roll, fire all minsk
  means: |
    HMS Resolute: TP1 MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Kirov
    DD-3: ROLL; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute - retro push 2; beams 1-3 at Kirov
    Valiant - retro push 2; beams 1-3 at Minsk
    DD-3 - hold course
  means: |
    HMS Resolute: PR2; FIRE beam 1, beam 2, beam 3 AT Kirov
    Valiant: PR2; FIRE beam 1, beam 2, beam 3 AT Minsk
    DD-3: DRIFT
- in: fullthrust
  typed: |
    all ships fire at Minsk, thrust 3

    To Blue: Sorry about the paintwork.
  means: |
    HMS Resolute: FIRE ALL AT Minsk; MD3
    Valiant: FIRE ALL AT Minsk; MD3
    DD-3: FIRE ALL AT Minsk; MD3
    PRESS TO Blue
    Sorry about the paintwork.
    END
- in: fullthrust
  typed: |
    Resolute: come to facing 11, MD 5, engage Kirov
    Valiant: MD 5, engage Kirov
    DD-3: come to facing 1, MD 5, engage Minsk

    B
  means: |
    HMS Resolute: TP1 MD5; FIRE ALL AT Kirov
    Valiant: MD5; FIRE ALL AT Kirov
    DD-3: TS1 MD5; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute/Valiant/DD-3: PP1; FIRE ALL AT Kirov
  means: |
    HMS Resolute: PP1; FIRE ALL AT Kirov
    Valiant: PP1; FIRE ALL AT Kirov
    DD-3: PP1; FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    Resolute, thrust 1, fire on Kirov. Valiant, thrust 2, fire on Kirov. DD-3, thrust 3, fire on Minsk.
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Kirov
    DD-3: MD3; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Resolute: MD=2, fire=Kirov
    Valiant: MD=2, fire=Minsk
    DD-3: MD=4, fire=Minsk
  means: |
    HMS Resolute: MD2; FIRE ALL AT Kirov
    Valiant: MD2; FIRE ALL AT Minsk
    DD-3: MD4; FIRE ALL AT Minsk
- in: fullthrust
  typed: |
    Hit the Kirov with everything we've got. Keep the same course and speed.
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    Hi Doug, DD-3 should speed up by 4 and scan Minsk while the other two fire on Kirov. Thanks! Steph
  means: |
    DD-3: MD4; SCAN Minsk
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
- in: fullthrust
  typed: |
    Swamped at work, so no orders from Red. We'll coast.
  means: |
    PASS
- in: fullthrust
  typed: |
    I want all my ships to go to maximum thrust and fire at Minsk on the way past.
  means: |
    HMS Resolute: MD6; FIRE ALL AT Minsk
    Valiant: MD6; FIRE ALL AT Minsk
    DD-3: MD6; FIRE ALL AT Minsk
- in: ti2-political
  typed: |
    Hi Rachel,

    VOTE AGAINST
    TRADE WITH Hacan GIVE Thugs GET 7 credits

    Talk soon,
    Devon
  means: |
    VOTE AGAINST
    TRADE WITH Hacan GIVE Thugs GET 7 credits
- in: ti2-political
  typed: |
    vote for
    standing losses fighter, cruiser
    press to letnev
    A truce suits us both right now.
    end
  means: |
    VOTE FOR
    STANDING LOSSES Fighter, Cruiser
    PRESS TO Letnev
    A truce suits us both right now.
    END
- in: ti2-political
  typed: |
    1) PLAY Thugs ON Letnev
    2) VOTE FOR (reluctantly)

    Thanks, Whit
  means: |
    PLAY Thugs ON Letnev
    VOTE FOR
- in: ti2-political
  typed: |
    My vote: FOR
    Trade: 10 credits to Letnev
  means: |
    VOTE FOR
    TRADE WITH Letnev GIVE 10 credits
- in: ti2-political
  typed: |
    nay
    use Thugs on Hacan
  means: |
    VOTE AGAINST
    PLAY Thugs ON Hacan
- in: ti2-political
  typed: |
    Vote against Long Term Truce
    Sell Flank Speed to Letnev for 6 credits
  means: |
    VOTE AGAINST
    TRADE WITH Letnev GIVE Flank Speed GET 6 credits
- in: ti2-political
  typed: |
    Sol abstains
    Public press: Sol takes no side in this quarrel.
  means: |
    VOTE ABSTAIN
    PRESS TO ALL
    Sol takes no side in this quarrel.
    END
- in: ti2-political
  typed: |
    vote yes, discard thugs
  means: |
    VOTE FOR
    DISCARD Thugs
- in: ti2-political
  typed: |
    I support the truce. No cards from me this round.
  means: |
    VOTE FOR
- in: ti2-political
  typed: |
    Rachel, I'm voting it down, and I'd like to offer the Hacan my Plague card in exchange for 9 credits.
  means: |
    VOTE AGAINST
    TRADE WITH Hacan GIVE Plague GET 9 credits
- in: ti2-economy
  typed: |
    Rachel,

    BUILD 1 Carrier, 3 Ground Forces AT Jord

    Appreciate it,
    Devon
  means: |
    BUILD 1 Carrier, 3 GF AT Jord
- in: ti2-economy
  typed: |
    - BUILD 2 Cruisers AT Jord
    - BUILD Space Dock ON Arnor (about time)

    Whit
  means: |
    BUILD 2 Cruisers AT Jord
    BUILD Space Dock ON Arnor
- in: ti2-economy
  typed: |
    build 1 pds, 2 fighters at jord
    later
    3 cruisers, arnor->mecatol rex
    end
  means: |
    BUILD 1 PDS, 2 Fighters AT Jord
    LATER
    3 Cruisers, Arnor->Mecatol Rex
    END
- in: ti2-economy
  typed: |
    BUILD 4 Cruisers AT Jord

    PRESS TO Letnev
    Please don't read anything into this.
    END

    Go Bears, Nate
  means: |
    BUILD 4 Cruisers AT Jord
    PRESS TO Letnev
    Please don't read anything into this.
    END
- in: ti2-economy
  typed: |
    At Jord build 1 DN, 2 fighters
  means: |
    BUILD 1 Dreadnought, 2 Fighters AT Jord
- in: ti2-economy
  typed: |
    Shopping list for Jord:
    2 x GF
    2 x cruiser
  means: |
    BUILD 2 GF, 2 Cruisers AT Jord
- in: ti2-economy
  typed: |
    Jord builds a carrier & 2 ground troops
  means: |
    BUILD 1 Carrier, 2 GF AT Jord
- in: ti2-economy
  typed: |
    buy 4 GF (Jord)
    thx
  means: |
    BUILD 4 GF AT Jord
- in: ti2-economy
  typed: |
    Let's put a space dock on Arnor and make one cruiser back home on Jord.
  means: |
    BUILD Space Dock ON Arnor
    BUILD 1 Cruiser AT Jord
- in: ti2-economy
  typed: |
    Nothing for me this phase. Banking it all.
  means: |
    PASS
- in: ti2-movement
  typed: |
    Hi Rachel,

    1 Carrier, 3 Ground Forces, 1 Cruiser, Arnor->Mecatol Rex
    2 Cruisers, Arnor->Lor

    Thanks a bunch,
    Devon
  means: |
    1 Carrier, 3 GF, 1 Cruiser, Arnor->Mecatol Rex
    2 Cruisers, Arnor->Lor
- in: ti2-movement
  typed: |
    1 dreadnought, jord -> resculon
    2 cruisers, arnor -> resculon
    press to all
    Routine maneuvers, nothing to see.
    end
  means: |
    1 Dreadnought, Jord->Resculon
    2 Cruisers, Arnor->Resculon
    PRESS TO ALL
    Routine maneuvers, nothing to see.
    END
- in: ti2-movement
  typed: |
    1) PLAY Plague ON Lor
    2) Carrier, 4 GF, Arnor->Lor
    3) 2 Cruisers, Arnor->Lor

    One cruiser minds the store.
    Whit
  means: |
    PLAY Plague ON Lor
    Carrier, 4 GF, Arnor->Lor
    2 Cruisers, Arnor->Lor
  asked: true
- in: ti2-movement
  typed: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
    STANDING FIGHT

    He had it coming.

    Nate
  means: |
    3 Cruisers, Arnor->Mecatol Rex->Wellon
    STANDING FIGHT
- in: ti2-movement
  typed: |
    Arnor -> Lor: 3 cruisers, carrier, 4 GF
    Jord -> Resculon: 1 dread
  means: |
    3 Cruisers, Carrier, 4 GF, Arnor->Lor
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Load 2 GF on carrier at Arnor
    Move carrier to Mecatol Rex
  means: |
    Carrier, 2 GF, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    3x cruiser Arnor => Mecatol
    1x dreadnought Jord => Resculon
  means: |
    3 Cruisers, Arnor->Mecatol Rex
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    play Flank Speed (Arnor fleet)
    carrier w/ 4 GF from Arnor through Mecatol to Wellon
  means: |
    PLAY Flank Speed ON Arnor
    Carrier, 4 GF, Arnor->Mecatol Rex->Wellon
- in: ti2-movement
  typed: |
    Phase 1: 1 cruiser Arnor to Resculon
    Phase 2: same cruiser Resculon to Jord
  means: |
    1 Cruiser, Arnor->Resculon->Jord
- in: ti2-movement
  typed: |
    DN moves to hex 7
    2 cruisers move to hex 0
  means: |
    1 Dreadnought, Jord->Resculon
    2 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    Moves:
    one cruiser from Arnor to Lor
    two cruisers from Arnor to Mecatol Rex
    carrier stays
  means: |
    1 Cruiser, Arnor->Lor
    2 Cruisers, Arnor->Mecatol Rex
- in: ti2-movement
  typed: |
    Bring the dreadnought up to Resculon and leave the rest alone.
  means: |
    1 Dreadnought, Jord->Resculon
- in: ti2-movement
  typed: |
    Everything at Arnor goes to Mecatol Rex, with all four ground forces on the carrier.
  means: |
    Carrier, 4 GF, 3 Cruisers, Arnor->Mecatol Rex
- in: ti2-battle
  typed: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev

    PRESS TO Letnev
    There's still time to leave.
    END

    Devon
  means: |
    AT Mecatol Rex FIRE 3 Cruisers ON Letnev
    PRESS TO Letnev
    There's still time to leave.
    END
- in: ti2-battle
  typed: |
    Hi Rachel,
    1. AT Mecatol Rex FIRE ON Letnev
    2. AT Mecatol Rex RETREAT TO Arnor
    Not worth losing ships over. Whit
  means: |
    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex RETREAT TO Arnor
- in: ti2-battle
  typed: |
    Target: Letnev
    Casualties: cruisers
  means: |
    AT Mecatol Rex FIRE ON Letnev
    AT Mecatol Rex LOSSES Cruiser
- in: ti2-battle
  typed: |
    all ships shoot letnev at mecatol
  means: |
    AT Mecatol Rex FIRE ON Letnev
- in: ti2-battle
  typed: |
    retreat from Mecatol Rex
  means: |
    AT Mecatol Rex RETREAT
- in: ti2-battle
  typed: |
    Don't shoot, just pull my cruisers back to Arnor.
  means: |
    AT Mecatol Rex HOLD FIRE
    AT Mecatol Rex RETREAT TO Arnor
- in: ti2-invasion
  typed: |
    Rachel,

    INVADE Lor WITH 3 Ground Forces

    Keeping one in reserve.
    Devon
  means: |
    INVADE Lor WITH 3 GF
- in: ti2-invasion
  typed: |
    * INVADE Lor WITH 4 GF

    LATER
    RESEARCH Antimass Deflectors
    END
  means: |
    INVADE Lor WITH 4 GF
    LATER
    RESEARCH Antimass Deflectors
    END
- in: ti2-invasion
  typed: |
    drop 4 GF on Lor
  means: |
    INVADE Lor WITH 4 GF
- in: ti2-invasion
  typed: |
    4 GF -> Lor
    To Hacan: No hard feelings.
  means: |
    INVADE Lor WITH 4 GF
    PRESS TO Hacan
    No hard feelings.
    END
- in: ti2-invasion
  typed: |
    I'm invading Lor with everybody on the carrier.
  means: |
    INVADE Lor WITH 4 GF
- in: ti2-technology
  typed: |
    RESEARCH Antimass Deflectors
    PRESS TO Hacan
    Asteroids won't hide you now.
    END

    Whit
  means: |
    RESEARCH Antimass Deflectors
    PRESS TO Hacan
    Asteroids won't hide you now.
    END
- in: ti2-technology
  typed: |
    research hylar laser
  means: |
    RESEARCH Hylar V Assault Laser
- in: ti2-technology
  typed: |
    pass on tech
  means: |
    PASS
- in: ti2-technology
  typed: |
    I'll take Antimass Deflectors this turn, please and thank you.
  means: |
    RESEARCH Antimass Deflectors
