# A new game of Twilight Imperium II for three to six, from the first tile.
# Races and homes are drawn. A --player for any other name adds a seat.
#
#   umpire game new throne --id ti1 --moderator ADDRESS \
#     --player Red=ADDRESS --player Blue=ADDRESS --player Green=ADDRESS [--player Gold=ADDRESS]
system: ti2
title: The empty throne
deadline:
  default: 3d
  setup: 2d
  battle: 1d

pace: quick              # or rulebook, for a deadline in every phase
map: build               # or random, to begin at once
options:
  manifest_destiny: true
  assault_cannon: true

players:
  Red:
  Blue:
  Green:
