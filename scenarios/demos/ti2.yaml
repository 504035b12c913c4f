# One turn of Twilight Imperium II, with nobody to count the votes or roll the dice.
# In each step, awaited seats with no mail here pass.
scenario: twilight
seed: mecatol
seats: [Sol, Hacan, Letnev]
guest: Hacan

steps:
  - say: >
      Turn 5. The council votes on Free Trade, and Sol asks the Letnev a price
      for its vote. A deal is done as soon as both have written.
    mails:
      - from: Sol
        receipt: true
        until: What next
        text: |
          TRADE WITH Letnev GET 3 credits
          VOTE FOR
          STANDING FIGHT
      - from: Letnev
        text: |
          ACCEPT Sol
          VOTE FOR
          STANDING FIGHT
      - from: Hacan
        text: VOTE FOR

  - say: Income is paid. An order that cannot be met is refused with its figures.
    mails:
      - from: Sol
        receipt: true
        until: What next
        text: BUILD 6 Dreadnoughts AT Jord
      - from: Sol
        text: BUILD 1 Cruiser, 2 GF AT Jord
      - from: Letnev
        text: BUILD 1 Dreadnought AT Arc Prime

  - say: All fleets move at once, and two of them make for Mecatol Rex.
    mails:
      - from: Sol
        receipt: true
        until: What next
        text: |
          2 Ground Forces, Arnor->Carrier
          Carrier, 2 GFs, Arnor->Mecatol Rex
          3 Cruisers, Resculon->Arnor->Mecatol Rex
      - from: Letnev
        text: Dreadnought, Vefut II->Mecatol Rex

  - say: >
      Both sides have standing orders, so the battle is fought to its end at
      once, and the report shows every die.
    read: [Sol]
    until: Your reply

  - say: The race for the throne would go on for months. This one ends here.
    mails:
      - from: moderator
        text: FINISH DRAW
