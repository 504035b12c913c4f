system: civilwar
tiller: {scn: ford.scn, oob: ford.oob, map: ford.map}
sides:
  - name: Union
    commanders:
      - {name: Adams, oob: "1.1", player: true, command_points: 4}
  - name: South
    nations: [rebel]
    commanders:
      - {oob: 2.1, player: true, command_points: 4}
