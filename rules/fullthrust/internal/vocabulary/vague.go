package vocabulary

import (
	"cmp"
	"fmt"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/phrase"
)

// vagueActions have a likely meaning but no certain one, so they are only ever proposed.
func (l listener) vagueActions() []action {
	const (
		enemy   = "{enemy|foe} [ship|fleet]"
		shoot   = "{[open] fire|shoot|attack|engage}"
		howMuch = "This does not say by how much."
		whom    = "This does not say which foe."
	)
	// Such words are common in chat, so their own line must say whom they are for.
	propose := func(pattern, doubt string, spell func(*phrase.Match, *Ship) string) action {
		return action{pattern, func(m *phrase.Match, r *phrase.Reading, to *addressee) error {
			if to.Ship == nil || !to.named && !m.Has("foe") && !m.Says("enemy", "foe") {
				return rules.ErrOther
			}
			clause := spell(m, to.Ship)
			point, moves := strings.CutPrefix(clause, "MOVE TO ")
			ownPoint := moves && figures().MatchString(point)
			switch r.Doubt = cmp.Or(r.Doubt, doubt); {
			case isSteps(clause) && l.Movement == helm.Cinematic:
				return to.steer(m, r, inCinematic.Replace(clause))
			case isSteps(clause):
				return to.steer(m, r, clause)
			case ownPoint && to.several != "":
				return rules.ErrOther
			case ownPoint, clause == "STOP": // other ships may have been given other moves
				to.say(r, clause)
			default:
				l.sayShared(r, to, clause)
			}
			return nil
		}}
	}
	as := func(clause string) func(*phrase.Match, *Ship) string {
		return func(m *phrase.Match, _ *Ship) string { return clause + m.Get("foe") + m.Get("charge") }
	}
	return []action{
		propose("{slow [down]|brake|decelerate|reduce {speed|velocity}} [bit|little]", howMuch, l.brake),
		propose("{slow [down]|brake|decelerate|reduce {speed|velocity}} {[by] <by:number>|to [speed|velocity] <to:number>}", "A ship can brake in several ways.", l.brake),
		propose("{speed up|accelerate|go faster|increase speed|advance|{move|go} [<who>] [straight] {forward|ahead}} [bit|little]", howMuch, func(_ *phrase.Match, s *Ship) string {
			return fmt.Sprint("MD", (s.Thrust+1)/2)
		}),
		propose("turn [to] <side> [bit|little]", howMuch, func(m *phrase.Match, _ *Ship) string { return "T" + m.Get("side") + "1" }),
		propose("{{stay|remain} {where {you|they|it|she} {are|is}|put|still|in place}|{hold|keep} [your] position|hold still|wait}", "This may mean to stop, or to DRIFT on.", as("STOP")),
		propose("{chase|pursue|follow|charge [at]|intercept|go after} <foe>", "This may also mean to fire.", as("MOVE TO ")),
		propose("{approach|close [in] {on|with}|charge|{move|go|head|fly|advance} {to|toward|for|on}} "+enemy, whom, as("MOVE TO NEAREST")),
		propose("{[turn to] face|turn toward} "+enemy, whom, as("FACE NEAREST")),
		propose("{"+shoot+" [at|on] "+enemy+"|open fire}", whom, as("FIRE ALL AT NEAREST")),
		propose(shoot+" [[at|on] {anything|whatever|"+enemy+"}] [when|once|as soon as] [you are|they are|that come] {in|within} {range|reach}", whom, as("ALWAYS FIRE ALL AT NEAREST")),
		propose("{protect|guard|cover} <charge:unit>", "This may mean to keep station, or to SCREEN or DEFEND it.", as("FORM ON ")),
	}
}

// brake spells a move that sheds the speed asked for, or else half of it.
func (l listener) brake(m *phrase.Match, s *Ship) string {
	shed := min((s.Velocity+1)/2, s.Thrust)
	if n, given := m.Number("by"); given {
		shed = n
	} else if n, given := m.Number("to"); given {
		shed = s.Velocity - n
	}
	switch shed = max(shed, 0); {
	case shed >= s.Velocity:
		return "STOP"
	case l.Movement == helm.Cinematic:
		return fmt.Sprint("-", shed)
	case s.Course.Facing() == s.Facing && shed <= helm.Thrusters(s.Thrust):
		return fmt.Sprint("PR", shed) // which keeps the guns forward
	}
	return fmt.Sprint("MOVE TO ", s.At.Move(s.Course, space.Length(s.Velocity-shed)*space.TU).Round(space.TU))
}
