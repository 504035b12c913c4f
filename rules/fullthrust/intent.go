package fullthrust

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// These orders say what is wanted. A plan works out the plain orders that do it.
type (
	// A steerOrder is MOVE TO, STOP or FORM ON.
	steerOrder struct {
		to
		Stop   bool        `json:"stop,omitempty"`
		Leader unitID      `json:"leader,omitempty"`
		At     space.Point `json:"at,omitzero"`      // with a Leader, the offset from it
		Target unitID      `json:"target,omitempty"` // another fleet's ship, to whose drift point it goes
	}
	// A faceOrder has a clock point or a target.
	faceOrder struct {
		to
		Hour   space.Facing `json:"hour,omitempty"`
		Target unitID       `json:"target,omitempty"`
	}
	// An aroundOrder is for entry at a free point near At.
	aroundOrder enterOrder
)

func (o steerOrder) Slot() rules.Slot  { return o.entry("move") }
func (o faceOrder) Slot() rules.Slot   { return o.entry("face") }
func (o aroundOrder) Slot() rules.Slot { return o.entry("move") }

func (o steerOrder) String() string {
	switch {
	case o.Stop:
		return o.says("STOP")
	case o.Leader != "":
		return o.says("FORM ON", string(o.Leader), "AT", o.At.String())
	case o.Target != "":
		return o.says("MOVE TO", string(o.Target))
	}
	return o.says("MOVE TO", o.At.String())
}

func (o faceOrder) String() string {
	if o.Target != "" {
		return o.says("FACE", string(o.Target))
	}
	return o.says("FACE", strconv.Itoa(int(o.Hour)))
}

func (o aroundOrder) String() string {
	return strings.Replace(enterOrder(o).String(), ": ENTER AT", ": ENTER AROUND", 1)
}

// isIntent reports whether an order has to be worked out.
func isIntent(o order) bool {
	switch o := o.(type) {
	case steerOrder, faceOrder, aroundOrder:
		return true
	case fireOrder:
		return slices.Contains(o.targets(), nearest)
	}
	return false
}

func intentClauses() []clause {
	return []clause{{
		pattern: "MOVE TO <point...>", help: "Make the legal move that ends nearest to x,y, or to where a foe or the NEAREST will drift.", units: forShips,
		read: readMoveTo, always: readMoveTo,
		hint: func(v *view, u unitID) hint {
			if s := v.ship(u); s.answersHelm() && s.thrust() > 0 {
				ahead := s.Drifted().Add(s.Facing.Turn(1).Ahead(s.thrust() / 2))
				return hint{"MOVE TO a point or a foe, STOP, FORM ON another ship, or FACE a ship or a clock point", "MOVE TO " + ahead.Round(space.TU).String()}
			}
			return hint{}
		},
	}, {
		pattern: "STOP", help: "Brake as hard as the drive allows.", units: forShips, read: readStop, always: readStop,
	}, {
		pattern: "FORM ON <ship> [AT <offset>]", units: forShips, read: readFormOn, always: readFormOn,
		help: "Move to where a ship of yours will end, plus an offset such as 10,-5: by default, the present one.",
	}, {
		pattern: "FACE <target>", units: forShips, read: readFace, always: readFace,
		help: "End the move facing a clock point, a ship or the NEAREST foe. It may go with another move: FACE 3; MD4 turns, then burns.",
	}}
}

func readMoveTo(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	typed := l.Get("point")
	at, err := readPoint(typed)
	switch {
	case err == nil || !strings.ContainsFunc(typed, unicode.IsLetter):
		return []rules.Order{steerOrder{to: to{u}, At: at}}, err
	case v.meansNearest(typed):
		return just(steerOrder{to: to{u}, Target: nearest})
	}
	target, unknown := v.findOther(forShips, typed)
	if unknown == nil {
		return just(steerOrder{to: to{u}, Target: target})
	}
	if own, err := v.findOwn(forShips, typed); err == nil {
		return nil, words.Refuse("To join a ship of yours, give a place beside it, as in FORM ON %s AT 3,0.", own.name())
	}
	return nil, words.Refuse("MOVE TO takes a point such as 210,305, or a foe. %s", unknown)
}

func readStop(_ *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
	return just(steerOrder{to: to{u}, Stop: true})
}

func readFormOn(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	id, err := v.findConsort(u, l.Get("ship"), "form on")
	if err != nil {
		return nil, err
	}
	s, leader := v.ship(u), v.ship(id)
	o := steerOrder{to: to{u}, Leader: id, At: s.At.Sub(leader.At)}
	if l.Has("AT") {
		o.At, err = readPoint(l.Get("offset"))
	} else if !s.Entered || !leader.Entered {
		err = words.Refuse("There is no offset to keep until both ships have entered. Give one, as in FORM ON %s AT 10,-5.", id.name())
	}
	return []rules.Order{o}, err
}

func readFace(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	typed := l.Get("target")
	if v.meansNearest(typed) {
		return just(faceOrder{to: to{u}, Target: nearest})
	}
	if !strings.ContainsFunc(typed, unicode.IsLetter) {
		hour, err := strconv.Atoi(typed)
		if err != nil || hour < 1 || hour > 12 {
			degrees, notDegrees := space.ParseAngle(typed)
			return nil, words.Refuse("FACE takes a ship, or a clock point from 1 to 12.%s",
				when(notDegrees == nil, fmt.Sprintf(" For %s degrees, write FACE %d.", degrees, degrees.Facing())))
		}
		return just(faceOrder{to: to{u}, Hour: space.Facing(hour)})
	}
	target, err := v.findOther(forShips, typed)
	if err != nil {
		target, err = v.findAmong(forShips, typed, "to face", func(unitID) bool { return true })
	}
	if err == nil && target == u {
		err = selfError{words.Refuse("A ship cannot face itself. Name another ship, or a clock point.")}
	}
	return []rules.Order{faceOrder{to: to{u}, Target: target}}, err
}
