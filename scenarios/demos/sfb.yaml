# The first eight impulses of a convoy raid, in which a destroyer talks too
# much to hear a warning. In each step, awaited seats with no mail here pass.
scenario: convoy-raid
seed: demo
seats: [Star League, Kongo, Xerxes, Hermes, Lantern, Fire Blade, Night Hawk, Iron Fang, Vengeance, Talon]
guest: Xerxes

steps:
  - say: >
      Ten captains and a moderator play Star Fleet Battles. Before the
      battle, each side may talk freely.
    mails:
      - from: Star League
        text: |
          PRESS TO Federation
          Red squadron screens the convoy. Hermes watches for drones.
          Keep the radios clear: you cannot hear while you talk.
          END
          PASS

  - say: The battle begins. From now on there is only the radio.
    read: [Xerxes]
    mails:
      - say: Players just reply to their last mail. This one mistypes a name.
        from: Xerxes
        receipt: true
        until: Taken as chat, not as orders
        text: |
          Hi,

          SOP
          1-32: speed 16, stay between the convoy and the Klingons
          END
          TO Kongo: I am on your port side.
          TO FLEET: Five Klingons, range 24, closing fast.
          TO Lantren: Race you to the big one.
      - from: Xerxes
        text: |
          Oops.

          TO Lantern: Race you to the big one.
      - say: Three of Xerxes' five radios are now busy, and three ships call it.
        from: Star League
        text: "TO FLEET: Hold fire until range 8."
      - from: Kongo
        text: "TO SQUADRON: Turn to C on impulse 6."
      - from: Hermes
        text: "TO Xerxes: Six drones are heading for you!"
      - from: Fire Blade
        text: |
          SOP
          2: launch all drones at Xerxes
          END
          TO FLEET: The destroyer first, then the freighters.

  - say: >
      The moderator gets a digest of all orders and messages, moves the
      ships, and tells each side what it sees.
    mails:
      - from: moderator
        text: |
          SITREP
          The fleets close to range 19. No shots yet.
          END
          SITREP TO Klingon
          Your drones are running true.
          END
          RESOLVE

  - say: >
      Xerxes had two radios left. The flagship and the squadron leader come
      first, so the warning is lost, and neither captain is told.
    read: [Xerxes]
    until: Your messages
    mails:
      - say: Hermes sees no change of course, and calls again with priority.
        from: Hermes
        text: "TO Xerxes PRIORITY ONE: Drones, dead ahead. Turn now!"
      - from: Fire Blade
        text: "TO CLEAR: Give up the convoy and you may keep your ships."

  - mails:
      - from: moderator
        text: |
          SITREP
          Four drones strike Xerxes and wreck its bridge. The convoy scatters.
          END
          SET Xerxes uncontrolled
          RESOLVE

  - say: This time the warning gets through, too late.
    read: [Xerxes]
    until: The fleets
    mails:
      - say: A real battle would go on for weeks. This one ends here.
        from: moderator
        text: FINISH WINNER Klingon
