package ti2

func movementPart() part { return part{phase: phaseMovement} }
