# The Cygnus Fleet Proving Exercise, by Brian Bell: each player designs a fleet,
# jumps into the arena and hunts the next flag in the ring.
#
# Any number from two can play. The moderator's START drops the seats that are
# still open. For more than eight players, add seats.
#
#   umpire game new cygnus --id cy --moderator ADDRESS
system: fullthrust
title: Cygnus Fleet Proving Exercise
deadline: 7d
resolve: at-deadline

arena: 500
points: 2500
defeat_at: 1675
retire_after: 3

# Flags are numbered in this order.
seats:
  - name: Red
  - name: Blue
  - name: Green
  - name: Gold
  - name: Violet
  - name: Orange
  - name: Teal
  - name: Silver
