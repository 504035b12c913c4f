package tattle

var headlines = [...][]string{
	Victory:     {"{fleet} on top as guns fall silent", "It's {fleet}!", "Laurels for {fleet}; bill to follow"},
	Capture:     {"{rival} bags {fleet}'s flag", "{fleet} strikes colours", "New curtains for {rival}", "{rival} runs {fleet} to earth", "Flag day for {rival}"},
	Defeat:      {"{fleet} out; flag goes begging", "Exit {fleet}", "{fleet} calls it a day", "No takers for {fleet}'s flag"},
	Wreck:       {"{ship} goes to pieces", "{ship} no more", "Vacancy in {fleet}'s line", "{ship} now in kit form", "{fleet} mourns {ship}", "Last orders for {ship}", "{ship}: a nation sweeps up", "{ship} fails final exam", "Bright end for {ship}", "Insurers weep for {ship}", "{ship} widely distributed"},
	Hulk:        {"Lights out on {ship}", "{ship} adrift", "For sale: {ship}, as seen", "Nobody home on {ship}"},
	BlackFlag:   {"{fleet} shoots wrong fleet", "Black day for {fleet}", "Oops, says {fleet}", "Bystanders slam {fleet}"},
	Strayed:     {"{ship} misses entire arena", "Has anyone seen {ship}?", "{ship} over the line", "{fleet} explores; Judge deplores", "Brakes sought for {ship}"},
	Superweapon: {"{ship} presses the big button", "Duck!", "Second sun over Cygnus", "{fleet} abandons subtlety"},
	Collision:   {"{ship} in parking row", "All that space, and still a prang", "Jump ends in bump", "{ship} dented on doorstep"},
	Hit:         {"{rival} lets {ship} have it", "{ship} feels the heat", "Hot words for {fleet}", "{rival} finds the range", "New windows for {ship}", "{ship} takes it personally", "Paintwork ruined on {ship}", "{rival} makes its point", "It's only an exercise, {fleet} told", "Ouch, says {ship}", "{rival} knocks; {ship} answers"},
	Blast:       {"Special delivery for {ship}", "{ship} signs for parcel", "Bang goes {ship}'s afternoon", "{ship} finds it the hard way", "Warhead meets {ship}"},
	Strafed:     {"{ship} stung", "Swarm bothers {ship}", "{rival}'s pilots drop in", "Small craft, large holes", "{ship} buzzed"},
	Unmasked:    {"{ship} was a balloon", "{fleet} in fake ship shock", "The ship that never was", "Pop goes {ship}"},
	Arrival:     {"The fleets are in!", "There goes the neighbourhood", "Cygnus open for business", "Guests arrive, heavily armed"},
	Dogfight:    {"Aces high", "Fur flies over Cygnus", "{fleet} and {rival} cut in", "Pilots in public brawl"},
	Miss:        {"{rival} hits space", "{ship} unharmed, unimpressed", "Much light, no heat", "Vacuum takes a beating", "{rival} blames the sights"},
	Flak:        {"{fleet} says no callers", "Swat team", "Return to sender", "{fleet} puts up umbrella"},
	Twins:       {"Seeing double", "Will the real {ship} stand up?", "Twins for {fleet}", "Two of {ship}, say experts"},
	Launch:      {"Scramble!", "{fleet} lets the pilots out", "Hangars empty, bar emptier", "{fleet} takes wing"},
	Ordnance:    {"It's in the post", "{fleet} lights the fuse", "Incoming!", "{fleet} sends its regards"},
	Identified:  {"{ship}: the pictures", "{ship} revealed", "So that's what {ship} is", "Blip has a face", "{fleet}'s secret out"},
	Returned:    {"{ship} is back", "Prodigal {ship} returns", "{ship}: what did I miss?"},
	Closing:     {"{n} tu and counting", "{fleet} eyes {rival}", "Just good friends, says {fleet}", "Mind the gap", "{rival} checks the mirror", "Any turn now", "Tension mounts, slowly", "Neighbours not speaking", "Shots expected eventually", "A respectful distance", "Staring match latest"},
	Speeding:    {"{ship} in a hurry", "Where's the fire, {ship}?", "{ship} clocked at {n}", "Newton drives for {fleet}", "Slow down, pleads Judge"},
	quiet:       {"Nothing happens: full story", "Space still large", "Peace breaks out", "All quiet in Cygnus", "Stars shine on", "Editor stares at wall", "No news is no news", "Vacuum unchanged"},
}

// briefs lead the rest of the stories of a kind too weighty to leave out.
var briefs = map[Kind]string{
	Capture:   "More flags changed hands: ",
	Defeat:    "Also out: ",
	Wreck:     "The obituaries continue with ",
	Hulk:      "Also adrift: ",
	BlackFlag: "Black Flags also go to ",
	Strayed:   "Also over the line, at a Black Flag each: ",
	Arrival:   "Also on the guest list: ",
}

// serials run on the back page, an instalment at a time.
var serials = [...][]string{
	{
		"LOST: the press launch's cat, Parallax. Grey, answers to nothing.",
		"CAT LATEST: Parallax has been seen asleep on a warm beam housing. We cannot say whose.",
		"CAT LATEST: three galleys now claim to be feeding Parallax. He tells each that he has not eaten.",
		"CAT LATEST: an active scan has found Parallax to be two cats, one a decoy.",
		"CAT LATEST: Parallax has pushed something off a console. We apologise for any manoeuvre that resulted.",
		"CAT LATEST: Parallax asked to be let out of the arena, then in, then out. He has two Black Flags.",
		"CAT LATEST: the Judge denies that Parallax has been given a commission. It is only an acting one.",
		"FOUND: Parallax, in the editor's drawer, where he says he has been all along. Do not leave it open.",
	},
	{
		"ADVERTISEMENT: Cygnus Mutual insures any warship against anything. What could happen at an exercise?",
		"ADVERTISEMENT: Cygnus Mutual reminds customers that 'anything' does not include beams.",
		"ADVERTISEMENT: Cygnus Mutual now regards torpedoes as wear and tear.",
		"ADVERTISEMENT: your call matters to Cygnus Mutual. You are number 4,112 in the queue.",
		"ADVERTISEMENT: Cygnus Mutual will gladly consider any claim brought in by the ship concerned.",
		"ADVERTISEMENT: Cygnus Mutual's head office was last seen on course 270 at velocity 40.",
		"ADVERTISEMENT: the receivers of Cygnus Mutual offer one desk, with fingernail marks.",
		"ADVERTISEMENT: new! Cygnus Reciprocal. No connection with any other firm. Same desk.",
	},
	{
		"LETTERS: 'Sir, in my day a ship stopped when its engine did.' Commodore (retired).",
		"LETTERS: 'Sir, I am told that my last letter ignored Newton. I have never met the man.' Commodore (retired).",
		"LETTERS: 'Sir, why is the arena flat? I was promised three dimensions.' Commodore (retired).",
		"LETTERS: 'Sir, the explosions are silent. Is this another economy?' Commodore (retired).",
		"LETTERS: 'Sir, ramming is banned, cloaks are banned. What is left for the young?' Commodore (retired).",
		"LETTERS: 'Sir, cancel my subscription.' Commodore (retired).",
		"LETTERS: 'Sir, my paper has not come.' Commodore (retired).",
		"LETTERS: 'Sir, I have now read Newton, and find that he agrees with me.' Commodore (recalled).",
	},
	{
		"YOUR STARS: they are very far away and take no interest. Our astrologer is working her notice.",
		"YOUR STARS: you will go on a journey, in a straight line, until you do something about it.",
		"YOUR STARS: someone is thinking of you. Consult the ring of flags to learn who.",
		"YOUR STARS: a tall, dark stranger may prove to be mass 200. Lucky number: 6. Then 6 again.",
		"YOUR STARS: a good week to clear out old magazines.",
		"YOUR STARS: you are on the threshold of something. Roll for each system.",
		"YOUR STARS: guard your aft arc, and lend nobody a tug.",
		"YOUR STARS: our astrologer has been asked to stay on. She says that she did not see it coming.",
	},
}

const farewell = "This is the last Tattle. The editor thanks the fleets, the Judge and the cat, and asks the last ship out to switch off the beacon."
