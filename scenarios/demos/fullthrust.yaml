# Four turns of a duel, in which nobody measures a range or rolls a die.
# In each step, awaited seats with no mail here pass.
scenario: duel
seed: albireo
seats: [Red, Blue]
guest: Red

steps:
  - say: >
      Two fleets of three ships are closing. Ships fire from where they are,
      and then move. Nothing slows them but their own drives.
    mails:
      - say: Red asks too much of a drive. With CHECK the mail is only a trial.
        from: Red
        receipt: true
        until: What next
        text: |
          CHECK
          Resolute: MD8
          Valiant: TP1 MD4
      - say: It is easier to say where to go, and let Umpire find the thrust.
        from: Red
        text: |
          Resolute: MOVE TO 100,86
          Valiant: FORM ON Resolute
          Ark: LAUNCH Alpha; LAUNCH Bravo
      - from: Blue
        text: |
          Kirov: MD2
          Minsk: MD4
          Grozny: MD2; MISSILE AT Resolute

  - say: The cruisers are 30 tu apart, and their heaviest beams can reach.
    mails:
      - from: Red
        text: |
          Resolute: FIRE ALL AT Kirov
          Alpha: ATTACK Minsk
          Bravo: ATTACK Minsk
      - say: Blue aims a salvo where Valiant will be, if she holds her course.
        from: Blue
        receipt: true
        until: What next
        text: |
          Kirov: FIRE ALL AT Resolute; DEFEND Minsk
          Minsk: SALVO AT Valiant

  - say: Now every gun bears. Only Umpire knows which ship fires first.
    mails:
      - from: Red
        text: |
          Resolute: FIRE ALL AT Grozny ELSE Kirov; TP6
          Alpha: ATTACK Minsk
          Bravo: ATTACK Minsk
      - from: Blue
        text: |
          Kirov: FIRE ALL AT Valiant ELSE Resolute; DEFEND Minsk; TS6
          Grozny: FIRE ALL AT Resolute

  - say: Blue counts the cost.
    read: [Blue]
    until: Your reply
    mails:
      - say: A real duel would go on until one fleet was beaten. This one ends here.
        from: moderator
        text: FINISH DRAW
