# A new game of Twilight Imperium II for two, on a smaller map and with no council.
#
#   umpire game new rivals --id ti1 --moderator ADDRESS --player Red=ADDRESS --player Blue=ADDRESS
system: ti2
title: Two rivals for the throne
deadline:
  default: 3d
  setup: 2d
  battle: 1d

pace: quick

players:
  Red:
  Blue:
