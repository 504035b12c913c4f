# The first hour at a crossroads, where word of the enemy travels no faster
# than a horse. In each step, awaited seats with no mail here pass.
scenario: crossroads
seed: mill
seats: [Hill, Heth, Reynolds, Buford]
guest: Reynolds

steps:
  - say: >
      Four generals and a moderator fight for a village. A general commands
      only by courier, or by speaking to those in his own hex.
    read: [Buford]
    until: Keep this mail
    mails:
      - say: Buford has three command points. He names a hex, and mistypes a name.
        from: Buford
        receipt: true
        until: What next
        text: |
          To: General Reynolds
          Rebel infantry at (12,15), some 3,000 men. Come up at once.

          To: Gamble
          Dismount and hold Long Ridge.

          To: Devn
          Fall back to the crossroads.
      - from: Buford
        text: |
          To: Devin
          Fall back to the crossroads.
      - from: Heth
        text: |
          IPVO  From: Heth  To: Archer
          Attack the ridge at (20,15). It is only militia.

          Sent: 8:00am  From: Heth  To: Hill
          A few horsemen in my front. I shall brush them aside.

  - say: >
      Umpire rolls for every dispatch in secret. The moderator gets a
      worklist, plays the turn in the computer game, and says what changed.
    read: [moderator]
    until: Your reply
    mails:
      - from: moderator
        text: |
          SET Archer hex (18,15), casualties 20
          REPORT FROM Archer TO Heth
          That is no militia. They have carbines.
          END
          RESOLVE

  - say: Buford's courier has found Reynolds. The hex number did not travel.
    read: [Reynolds]
    until: Your side
    mails:
      - from: Reynolds
        text: |
          To: Buford
          Hold on. The Iron Brigade is coming.

          IPVO To: Iron Brigade
          Forward to the crossroads, at the double.

          MOVE TO Crossroads
      - from: Hill
        text: |
          To: Heth
          Do not bring on a general engagement.

  - mails:
      - from: moderator
        text: |
          SET Meredith hex (26,20)
          SET Archer casualties 35, fatigue yellow
          RESOLVE

  - say: Hill's warning has not reached Heth, and neither of them knows it.
    until: Your side
    read: [Heth]
    mails:
      - say: Reynolds has ridden to Buford. Now they can talk at once, and point at hexes.
        from: Buford
        text: |
          IPVM To: Reynolds
          The devil's to pay. Put your men in at (20,17).
          END
          PASS

  - mails:
      - say: A real battle would go on for months. This one ends here.
        from: moderator
        text: FINISH WINNER Union
