# Mails in flowing prose, with several messages and orders in a paragraph. A language model wrote them and their meanings.
- in: civilwar
  typed: |
    Please write to Ewell, "Leave your wagons behind and come on by the shortest road." After that I ride for 10,17.
  means: |
    To: Ewell
    Leave your wagons behind and come on by the shortest road.
    END
    MOVE TO (10,17)
- in: civilwar
  typed: |
    I'm going to remain with Longstreet this turn. Meanwhile let Hood know that the rest of the army is an hour behind him.
  means: |
    To: Hood
    the rest of the army is an hour behind him.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Have an aide carry this to Hood: "Feel for their left, but do not get drawn in." Another should go to Ewell with "Hood is probing, so expect to hear firing."
  means: |
    To: Hood
    Feel for their left, but do not get drawn in.
    END
    To: Ewell
    Hood is probing, so expect to hear firing.
    END
  asked: true
- in: civilwar
  typed: |
    Morning Jess,

    Lee rides to (10,14) and on the way sends word to Longstreet that the artillery should lead the column.

    Best, Walt
  means: |
    To: Longstreet
    the artillery should lead the column.
    END
    MOVE TO (10,14)
  asked: true
- in: civilwar
  typed: |
    Order Law to throw out skirmishers along the creek, and order Robertson to keep his Texans under cover.
  means: |
    To: Law
    throw out skirmishers along the creek
    END
    To: Robertson
    keep his Texans under cover.
    END
- in: civilwar
  typed: |
    My dispatch to Ewell reads "I have heard nothing from the cavalry. Have you?" I myself will keep with Longstreet.
  means: |
    To: Ewell
    I have heard nothing from the cavalry. Have you?
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Ask Hood how many guns he has with him. I'll head over to hex 10,19 in the meantime.
  means: |
    To: Hood
    how many guns he has with him.
    END
    MOVE TO (10,19)
  asked: true
- in: civilwar
  typed: |
    Could you get a note to Longstreet saying I want the corps under arms by eight? And please move me to 10,16.
  means: |
    To: Longstreet
    I want the corps under arms by eight
    END
    MOVE TO (10,16)
- in: civilwar
  typed: |
    "Halt at the crossroads and await my orders," is what I want sent to Ewell. Then I'll wait until a message comes in.
  means: |
    To: Ewell
    Halt at the crossroads and await my orders
    END
    PASS UNTIL MESSAGE
  asked: true
- in: civilwar
  typed: |
    Two couriers go out this turn. The first tells Ewell "Cover the northern road." The second tells Hood "Cover the southern road." I stay with Longstreet.
  means: |
    To: Ewell
    Cover the northern road.
    END
    To: Hood
    Cover the southern road.
    END
    STAY WITH Longstreet
  asked: true
- in: civilwar
  typed: |
    Inform General Ewell that we will concentrate west of the town. Inform General Hood that he is to lead the advance.
  means: |
    To: Ewell
    we will concentrate west of the town.
    END
    To: Hood
    he is to lead the advance.
    END
- in: civilwar
  typed: |
    I'll ride alongside Longstreet, and I say to him, "General, I do not like the look of that ridge."
  means: |
    To: Longstreet
    General, I do not like the look of that ridge.
    END
    STAY WITH Longstreet
  asked: true
- in: civilwar
  typed: |
    Take me to 10,20 please, and send a rider ahead to warn Hood that I am coming to inspect his line.
  means: |
    To: Hood
    I am coming to inspect his line.
    END
    MOVE TO (10,20)
  asked: true
- in: civilwar
  typed: |
    Instruct Robertson to fill canteens and draw sixty rounds a man. Once that's sent, Lee moves to (10,13). Thanks!
  means: |
    To: Robertson
    fill canteens and draw sixty rounds a man.
    END
    MOVE TO (10,13)
  asked: true
- in: civilwar
  typed: |
    Sorry this is late. Send Ewell the following: Your corps is wanted here before dark. Send Hood the following: Ewell will come in on your left.
  means: |
    To: Ewell
    Your corps is wanted here before dark.
    END
    To: Hood
    Ewell will come in on your left.
    END
  asked: true
- in: civilwar
  typed: |
    Lee dictates a note for General Law, “Your brigade will guard the trains today,” and then rides off to 10,18.
  means: |
    To: Law
    Your brigade will guard the trains today
    END
    MOVE TO (10,18)
  asked: true
- in: civilwar
  typed: |
    Let Longstreet know I have gone forward to look at the ground, then move me up to 10,15.
  means: |
    To: Longstreet
    I have gone forward to look at the ground
    END
    MOVE TO (10,15)
- in: civilwar
  typed: |
    I want Hood told to stay off the skyline and light no fires. I am sticking with Longstreet for now.
  means: |
    To: Hood
    stay off the skyline and light no fires.
    END
    STAY WITH Longstreet
  asked: true
- in: civilwar
  typed: |
    Send "Report your strength and position at once" to Hood and "How soon can you be on the road?" to Ewell.
  means: |
    To: Hood
    Report your strength and position at once
    END
    To: Ewell
    How soon can you be on the road?
    END
  asked: true
- in: civilwar
  typed: |
    Tell both Law and Robertson to be ready to march at a moment's notice. I'll be riding to hex (10,19).
  means: |
    To: Law
    be ready to march at a moment's notice.
    END
    To: Robertson
    be ready to march at a moment's notice.
    END
    MOVE TO (10,19)
- in: civilwar
  typed: |
    Hi, a short one today. Message Ewell with 'Spare the men, there is a long day ahead' and keep me with Longstreet.
  means: |
    To: Ewell
    Spare the men, there is a long day ahead
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Before I set off for 10,12, I'd like to send Hood this: "If pressed, give ground slowly. Do not lose touch with Law."
  means: |
    To: Hood
    If pressed, give ground slowly. Do not lose touch with Law.
    END
    MOVE TO (10,12)
  asked: true
- in: civilwar
  typed: |
    Remind Longstreet that the ammunition wagons must stay close. Also ask Ewell whether the bridge will bear artillery.
  means: |
    To: Longstreet
    the ammunition wagons must stay close.
    END
    To: Ewell
    whether the bridge will bear artillery.
    END
- in: civilwar
  typed: |
    A galloper to Ewell, please, to say that Federal horsemen have been seen on the pike. Lee himself accompanies Longstreet.
  means: |
    To: Ewell
    Federal horsemen have been seen on the pike.
    END
    STAY WITH Longstreet
  asked: true
- in: civilwar
  typed: |
    Give Hood my orders, which are "Take the orchard and hold it until relieved." I will then sit tight until somebody writes back.
  means: |
    To: Hood
    Take the orchard and hold it until relieved.
    END
    PASS UNTIL MESSAGE
  asked: true
- in: civilwar
  typed: |
    For Longstreet the message is "Start your lead division now." For Law it is "Clear the road for the column." For myself, I go to 10,17.
  means: |
    To: Longstreet
    Start your lead division now.
    END
    To: Law
    Clear the road for the column.
    END
    MOVE TO (10,17)
  asked: true
- in: civilwar
  typed: |
    I move to 10,16. From there I write to Ewell as follows: General, the enemy is nearer than we supposed. Keep your divisions within supporting distance.
  means: |
    To: Ewell
    General, the enemy is nearer than we supposed. Keep your divisions within supporting distance.
    END
    MOVE TO (10,16)
  asked: true
- in: civilwar
  typed: |
    Direct Hood to put a battery on the nearest hill, and have me follow Longstreet wherever he goes.
  means: |
    To: Hood
    put a battery on the nearest hill
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Evening! Please pass word to Robertson that he is to support Law if attacked, and to Law that Robertson is behind him.

    Regards,
    Edith
  means: |
    To: Robertson
    he is to support Law if attacked
    END
    To: Law
    Robertson is behind him.
    END
  asked: true
- in: civilwar
  typed: |
    Send a dispatch to Ewell that says "Move to the railroad cut and stay with your guns." As for me, I'm riding to 10,14.
  means: |
    To: Ewell
    Move to the railroad cut and stay with your guns.
    END
    MOVE TO (10,14)
  asked: true
- in: civilwar
  typed: |
    Lee stays with Longstreet and sends Hood a note reading "Well done, General. Rest your men."
  means: |
    To: Hood
    Well done, General. Rest your men.
    END
    STAY WITH Longstreet
- in: civilwar
  typed: |
    Urge Ewell to hurry his rear division along. Reassure Hood with the words "Help is on its way."
  means: |
    To: Ewell
    hurry his rear division along.
    END
    To: Hood
    Help is on its way.
    END
  asked: true
- in: civilwar
  typed: |
    I'd like to ride down to (10,18), but first tell Longstreet he has command here in my absence.
  means: |
    To: Longstreet
    he has command here in my absence.
    END
    MOVE TO (10,18)
- in: civilwar
  typed: |
    Write to Hood and say any prisoners are to be sent to my headquarters. Write to Ewell and say I expect a report every hour. Then move Lee to 10,11.
  means: |
    To: Hood
    any prisoners are to be sent to my headquarters.
    END
    To: Ewell
    I expect a report every hour.
    END
    MOVE TO (10,11)
- in: civilwar
  typed: |
    To Ewell I send "Burn nothing and pay for what you take", and after that I'll just tag along with Longstreet. Cheers, Ray
  means: |
    To: Ewell
    Burn nothing and pay for what you take
    END
    STAY WITH Longstreet
  asked: true
- in: sfb
  typed: |
    For my SOP, hold speed 14 on heading A and fire only at drones. Please also call Xerxes and say "Tuck in behind me."
  means: |
    SOP
    hold speed 14 on heading A and fire only at drones.
    END
    TO Xerxes: Tuck in behind me.
- in: sfb
  typed: |
    Let the flagship know that our photons will be ready next turn, and tell Xerxes to screen my starboard side.
  means: |
    TO FLAGSHIP: our photons will be ready next turn
    TO Xerxes: screen my starboard side.
- in: sfb
  typed: |
    Signal the squadron "Come right together on impulse 10." My SOP is speed 16, forward to impulse 9, then one turn right.
  means: |
    TO SQUADRON: Come right together on impulse 10.
    SOP
    speed 16, forward to impulse 9, then one turn right.
    END
- in: sfb
  typed: |
    Hi Martin,

    Kongo hails the Klingons in the clear with "Heave to and state your business" and then tells the flagship "Challenge sent, no reply yet."

    Bea
  means: |
    TO CLEAR: Heave to and state your business
    TO FLAGSHIP: Challenge sent, no reply yet.
  asked: true
- in: sfb
  typed: |
    Get on the radio to Star League and say we are one hex off station and correcting. Then ask Xerxes how many phasers he has charged.
  means: |
    TO Star League: we are one hex off station and correcting.
    TO Xerxes: how many phasers he has charged.
  asked: true
- in: sfb
  typed: |
    My standing orders are to run at speed 20 toward Night Hawk and hold fire outside range 8. Warn the fleet that Kongo is going in first.
  means: |
    SOP
    run at speed 20 toward Night Hawk and hold fire outside range 8.
    END
    TO FLEET: Kongo is going in first.
  asked: true
- in: sfb
  typed: |
    Send a priority one message to the flagship, "Fire Blade is turning toward the convoy." Also send Xerxes "Be ready to cut him off."
  means: |
    TO FLAGSHIP P1: Fire Blade is turning toward the convoy.
    TO Xerxes: Be ready to cut him off.
- in: sfb
  typed: |
    The SOP this time is "speed 10, sideslip right on 6, otherwise straight", and I'd like Xerxes told that I am slowing to arm overloads.
  means: |
    SOP
    speed 10, sideslip right on 6, otherwise straight
    END
    TO Xerxes: I am slowing to arm overloads.
  asked: true
- in: sfb
  typed: |
    "Save your phasers for the drones" goes to Xerxes, and "Red squadron has the left flank" goes to the whole fleet.
  means: |
    TO Xerxes: Save your phasers for the drones
    TO FLEET: Red squadron has the left flank
  asked: true
- in: sfb
  typed: |
    Please advise Star League that Kongo has full shields and no damage. As for my SOP, continue on present heading at speed 18 with no fire.
  means: |
    TO Star League: Kongo has full shields and no damage.
    SOP
    continue on present heading at speed 18 with no fire.
    END
  asked: true
- in: sfb
  typed: |
    Radio Xerxes to drop back three hexes. Radio the flagship that we are opening the formation.
  means: |
    TO Xerxes: drop back three hexes.
    TO FLAGSHIP: we are opening the formation.
- in: sfb
  typed: |
    My energy allocation is 17 movement, 8 photons, 5 phasers and 4 housekeeping. My SOP is speed 17 dead ahead until impulse 32. Tell Xerxes "Seventeen is the speed."
  means: |
    EAF
    17 movement, 8 photons, 5 phasers and 4 housekeeping.
    END
    SOP
    speed 17 dead ahead until impulse 32.
    END
    TO Xerxes: Seventeen is the speed.
  asked: true
- in: sfb
  typed: |
    Broadcast in the clear, “This is USS Kongo. Turn back or be fired upon.” On the squadron channel say “Nobody shoots until I do.”
  means: |
    TO CLEAR: This is USS Kongo. Turn back or be fired upon.
    TO SQUADRON: Nobody shoots until I do.
  asked: true
- in: sfb
  typed: |
    Could you ask the flagship which cruiser we should hit first? Until I hear, my SOP is speed 12 and straight on, weapons held.
  means: |
    TO FLAGSHIP: which cruiser we should hit first
    SOP
    speed 12 and straight on, weapons held.
    END
  asked: true
- in: sfb
  typed: |
    Put me down for an SOP of speed 22, turning left as soon as the turn mode allows, and message the squadron with "Breaking left, conform to me."
  means: |
    SOP
    speed 22, turning left as soon as the turn mode allows
    END
    TO SQUADRON: Breaking left, conform to me.
  asked: true
- in: sfb
  typed: |
    Just two calls today. To Xerxes I say watch for a cloak on Night Hawk. To Star League I say we could use some ECM cover.
  means: |
    TO Xerxes: watch for a cloak on Night Hawk.
    TO Star League: we could use some ECM cover.
  asked: true
- in: sfb
  typed: |
    Report to the flagship that both contacts are holding course. Order Xerxes to ready a wild weasel.
  means: |
    TO FLAGSHIP: both contacts are holding course.
    TO Xerxes: ready a wild weasel.
- in: sfb
  typed: |
    Transmit "All ships, beware of a scatter pack" to the fleet. Kongo's SOP is to keep speed 15 and shoot any shuttle inside range 5.
  means: |
    TO FLEET: All ships, beware of a scatter pack
    SOP
    keep speed 15 and shoot any shuttle inside range 5.
    END
  asked: true
- in: sfb
  typed: |
    Evening all. I'd like to tell Xerxes 'You take the near one' and tell Star League 'Leave the far one to us'. Thanks, Omar
  means: |
    TO Xerxes: You take the near one
    TO Star League: Leave the far one to us
- in: sfb
  typed: |
    Use this as my SOP: impulses 1 to 12 forward at speed 19, then turn to F and hold it. And pass a message to Xerxes saying I turn on impulse 13.
  means: |
    SOP
    impulses 1 to 12 forward at speed 19, then turn to F and hold it.
    END
    TO Xerxes: I turn on impulse 13.
  asked: true
- in: sfb
  typed: |
    Have my comms officer raise Xerxes with "Do you have a lock on Fire Blade?" and then inform the flagship that our sensors are clear.
  means: |
    TO Xerxes: Do you have a lock on Fire Blade?
    TO FLAGSHIP: our sensors are clear.
  asked: true
- in: sfb
  typed: |
    Remind the squadron to keep their front shields toward the enemy, and set my SOP to speed 16, no turns, no fire.
  means: |
    TO SQUADRON: keep their front shields toward the enemy
    SOP
    speed 16, no turns, no fire.
    END
  asked: true
- in: sfb
  typed: |
    Urgent, priority 1, for the flagship: "We are being targeted, request support." After that let Xerxes know I may have to turn away.
  means: |
    TO FLAGSHIP P1: We are being targeted, request support.
    TO Xerxes: I may have to turn away.
  asked: true
- in: sfb
  typed: |
    Kongo will follow this SOP, "Close on Fire Blade at 21 and fire all photons at range 4." She also radios the fleet, "Starting our attack run."
  means: |
    SOP
    Close on Fire Blade at 21 and fire all photons at range 4.
    END
    TO FLEET: Starting our attack run.
  asked: true
- in: sfb
  typed: |
    Say to Xerxes that he is doing fine and should hold that spot. Say to the squadron that we fire together on my mark.
  means: |
    TO Xerxes: he is doing fine and should hold that spot.
    TO SQUADRON: we fire together on my mark.
  asked: true
- in: sfb
  typed: |
    I want to send Star League the words "Standing by for your signal." My SOP for the turn is simply straight ahead at speed 8.
  means: |
    TO Star League: Standing by for your signal.
    SOP
    straight ahead at speed 8.
    END
- in: sfb
  typed: |
    Tell the fleet Kongo is reinforcing her number one shield. And a note for the moderator: I will be travelling next Tuesday.
  means: |
    TO FLEET: Kongo is reinforcing her number one shield.
    NOTE
    I will be travelling next Tuesday.
    END
- in: sfb
  typed: |
    Over an open channel I announce "We have no wish to fight you." Then I radio Xerxes, "Overload everything."
  means: |
    TO CLEAR: We have no wish to fight you.
    TO Xerxes: Overload everything.
  asked: true
- in: sfb
  typed: |
    Here's my SOP, move at 18, slip left on impulses 4 and 8, tractor any drone that gets adjacent. Please notify the flagship that we are shifting to port.
  means: |
    SOP
    move at 18, slip left on impulses 4 and 8, tractor any drone that gets adjacent.
    END
    TO FLAGSHIP: we are shifting to port.
- in: sfb
  typed: |
    Message for Xerxes is "Match my turns exactly", message for the flagship is "In position", and my SOP is speed 13 on heading A throughout.
  means: |
    TO Xerxes: Match my turns exactly
    TO FLAGSHIP: In position
    SOP
    speed 13 on heading A throughout.
    END
  asked: true
- in: sfb-review
  typed: |
    The sitrep for everybody is "The two lines close to 24 hexes without a shot." Go ahead and resolve after that.
  means: |
    SITREP
    The two lines close to 24 hexes without a shot.
    END
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Tell the Klingons that Kongo appears to be holding overloads, and tell the Federation that Fire Blade has sped up. Then resolve the step.
  means: |
    SITREP TO Klingon
    Kongo appears to be holding overloads
    END
    SITREP TO Federation
    Fire Blade has sped up.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Please report to all players that Night Hawk shimmered and vanished on impulse 3. Mark Night Hawk as cloaked and resolve.
  means: |
    SITREP
    Night Hawk shimmered and vanished on impulse 3.
    END
    SET Night Hawk cloaked
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Hermes is destroyed, so set her that way. The sitrep should read "Two drones strike Hermes and she breaks apart."
  means: |
    SITREP
    Two drones strike Hermes and she breaks apart.
    END
    SET Hermes destroyed
  asked: true
- in: sfb-review
  typed: |
    Send the Federation side a sitrep saying "You detect a shuttle bay opening on Fire Blade." Everyone gets "All ships hold their headings." Resolve, please.
  means: |
    SITREP TO Federation
    You detect a shuttle bay opening on Fire Blade.
    END
    SITREP
    All ships hold their headings.
    END
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    Announce that the next deadline moves to Sunday. For the sitrep, say both fleets advanced three hexes.
  means: |
    ANNOUNCE
    the next deadline moves to Sunday.
    END
    SITREP
    both fleets advanced three hexes.
    END
  asked: true
- in: sfb-review
  typed: |
    Let everyone know a disruptor hit has wrecked the bridge of Hermes. Set Hermes to uncontrolled, and then send it all out.
  means: |
    SITREP
    a disruptor hit has wrecked the bridge of Hermes.
    END
    SET Hermes uncontrolled
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    For Klingon eyes only, "Your jamming is working on Xerxes." For the Federation only, "Static is building on your screens." That's all, resolve it.
  means: |
    SITREP TO Klingon
    Your jamming is working on Xerxes.
    END
    SITREP TO Federation
    Static is building on your screens.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Kongo has lost lock on Night Hawk. Give everyone the sitrep "Heavy jamming fills the sector on impulse 2."
  means: |
    SITREP
    Heavy jamming fills the sector on impulse 2.
    END
    NOLOCK Kongo TO Night Hawk
  asked: true
- in: sfb-review
  typed: |
    My sitrep this step is that Xerxes fired two phasers at long range and missed. Please resolve now.
  means: |
    SITREP
    Xerxes fired two phasers at long range and missed.
    END
    RESOLVE
- in: sfb-review
  typed: |
    Put out a general sitrep, “Fire Blade swings to heading D on impulse 4,” and privately tell the Klingon team “Your turn mode is now reset.”
  means: |
    SITREP
    Fire Blade swings to heading D on impulse 4
    END
    SITREP TO Klingon
    Your turn mode is now reset.
    END
  asked: true
- in: sfb-review
  typed: |
    Mark Fire Blade cloaked and inform the Federation players that one contact has dropped off their scanners. Then you can resolve.
  means: |
    SITREP TO Federation
    one contact has dropped off their scanners.
    END
    SET Fire Blade cloaked
    RESOLVE
- in: sfb-review
  typed: |
    Make an announcement saying "Welcome to our new Xerxes captain." The situation report is "No weapons fire, range 26." Resolve when done.
  means: |
    ANNOUNCE
    Welcome to our new Xerxes captain.
    END
    SITREP
    No weapons fire, range 26.
    END
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    "Hermes explodes, and nearby ships take no damage" is the sitrep for all. Flag Hermes destroyed and close the step.
  means: |
    SITREP
    Hermes explodes, and nearby ships take no damage
    END
    SET Hermes destroyed
    RESOLVE
  asked: true
- in: sfb-review
  typed: |
    The Klingons should be told the lead cruiser is moving at speed 18. The Federation should be told both enemy ships are moving at speed 20.
  means: |
    SITREP TO Klingon
    the lead cruiser is moving at speed 18.
    END
    SITREP TO Federation
    both enemy ships are moving at speed 20.
    END
  asked: true
- in: ti2-political
  typed: |
    I vote for the truce, and please tell Hacan "I backed it, so I expect a quiet border."
  means: |
    VOTE FOR
    PRESS TO Hacan
    I backed it, so I expect a quiet border.
    END
- in: ti2-political
  typed: |
    Put Sol down as against. Let Letnev know that Mecatol Rex is not up for discussion.
  means: |
    VOTE AGAINST
    PRESS TO Letnev
    Mecatol Rex is not up for discussion.
    END
- in: ti2-political
  typed: |
    We abstain this round and announce to the whole table, "Sol will not take sides in this quarrel."
  means: |
    VOTE ABSTAIN
    PRESS TO ALL
    Sol will not take sides in this quarrel.
    END
  asked: true
- in: ti2-political
  typed: |
    Play Thugs on Letnev and vote no. Also send Hacan a private message saying the Barony will be silent this session.
  means: |
    PLAY Thugs ON Letnev
    VOTE AGAINST
    PRESS TO Hacan
    the Barony will be silent this session.
    END
  asked: true
- in: ti2-political
  typed: |
    Hi Steve,

    Give Hacan 6 credits and tell them "A small token of our friendship." My vote is yes.

    Nina
  means: |
    TRADE WITH Hacan GIVE 6 credits
    VOTE FOR
    PRESS TO Hacan
    A small token of our friendship.
    END
  asked: true
- in: ti2-political
  typed: |
    Tell everyone that peace is good for business. Naturally I am voting in favour.
  means: |
    VOTE FOR
    PRESS TO ALL
    peace is good for business.
    END
- in: ti2-political
  typed: |
    My press to Letnev is "Vote for it if you like, but keep those cruisers home." Sol votes against.
  means: |
    VOTE AGAINST
    PRESS TO Letnev
    Vote for it if you like, but keep those cruisers home.
    END
  asked: true
- in: ti2-political
  typed: |
    I'll trade Plague to Letnev for 12 credits and vote for the law. Write to Letnev that the card is on its way.
  means: |
    TRADE WITH Letnev GIVE Plague GET 12 credits
    VOTE FOR
    PRESS TO Letnev
    the card is on its way.
    END
- in: ti2-political
  typed: |
    Ask Hacan what they would want for Lor, and record an abstention for me.
  means: |
    VOTE ABSTAIN
    PRESS TO Hacan
    what they would want for Lor
    END
  asked: true
- in: ti2-political
  typed: |
    Send "Beware of the Barony" to Hacan and "Beware of the merchants" to Letnev. I vote nay.
  means: |
    VOTE AGAINST
    PRESS TO Hacan
    Beware of the Barony
    END
    PRESS TO Letnev
    Beware of the merchants
    END
  asked: true
- in: ti2-political
  typed: |
    Sol casts its votes for the agenda and issues this public statement: Our fleets exist only to protect our people.
  means: |
    VOTE FOR
    PRESS TO ALL
    Our fleets exist only to protect our people.
    END
  asked: true
- in: ti2-political
  typed: |
    Warn Hacan that accidents happen to talkative delegates, then play Thugs on them. I'm voting against.
  means: |
    PLAY Thugs ON Hacan
    VOTE AGAINST
    PRESS TO Hacan
    accidents happen to talkative delegates
    END
  asked: true
- in: fullthrust
  typed: |
    All three ships fire everything at Kirov. Tell Blue "You parked a little too close."
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Kirov
    PRESS TO Blue
    You parked a little too close.
    END
- in: fullthrust
  typed: |
    Let Blue know that we will pick up any survivors. Resolute and Valiant fire on Kirov while DD-3 fires on Minsk.
  means: |
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    DD-3: FIRE ALL AT Minsk
    PRESS TO Blue
    we will pick up any survivors.
    END
- in: fullthrust
  typed: |
    Every ship thrusts 2, and I broadcast to everyone, "Red squadron is coming through."
  means: |
    HMS Resolute: MD2
    Valiant: MD2
    DD-3: MD2
    PRESS TO ALL
    Red squadron is coming through.
    END
  asked: true
- in: fullthrust
  typed: |
    Resolute burns 3 and shoots at Kirov, Valiant burns 3 and shoots at Minsk, and DD-3 scans Minsk. Send Blue a message saying it is not too late to go home.
  means: |
    HMS Resolute: MD3; FIRE ALL AT Kirov
    Valiant: MD3; FIRE ALL AT Minsk
    DD-3: SCAN Minsk
    PRESS TO Blue
    it is not too late to go home.
    END
  asked: true
- in: fullthrust
  typed: |
    Signal Blue with "Fire on us and you lose the Kirov", then have all ships scan Kirov.
  means: |
    HMS Resolute: SCAN Kirov
    Valiant: SCAN Kirov
    DD-3: SCAN Kirov
    PRESS TO Blue
    Fire on us and you lose the Kirov
    END
  asked: true
- in: fullthrust
  typed: |
    DD-3 turns two points to starboard and thrusts 4. The other two, Resolute and Valiant, fire at Kirov. My press for all is "The Admiralty sends its regards."
  means: |
    DD-3: TS2 MD4
    HMS Resolute: FIRE ALL AT Kirov
    Valiant: FIRE ALL AT Kirov
    PRESS TO ALL
    The Admiralty sends its regards.
    END
  asked: true
- in: fullthrust
  typed: |
    Ask Blue whether they would care to surrender now, and have the whole fleet open fire on Minsk.
  means: |
    HMS Resolute: FIRE ALL AT Minsk
    Valiant: FIRE ALL AT Minsk
    DD-3: FIRE ALL AT Minsk
    PRESS TO Blue
    whether they would care to surrender now
    END
  asked: true
- in: fullthrust
  typed: |
    Hi Brian,

    Please give each ship thrust 1 with all beams on Kirov, and pass this along to Blue: Best of luck, and mind the paintwork.

    Tess
  means: |
    HMS Resolute: MD1; FIRE ALL AT Kirov
    Valiant: MD1; FIRE ALL AT Kirov
    DD-3: MD1; FIRE ALL AT Kirov
    PRESS TO Blue
    Best of luck, and mind the paintwork.
    END
  asked: true
