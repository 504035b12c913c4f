package rules

import "fmt"

// A Tutor is a View that explains its Template.
type Tutor interface {
	Guide() Guide
}

// A Guide is printed beside a template. Sent back as it is, it orders nothing.
type Guide struct {
	// Hints are whole sentences.
	Hints []string
	// Examples are orders of one line each, which the seat could give now.
	Examples []string
}

// ExampleLabel stands before each of a Guide's examples.
const ExampleLabel = "Example: "

// GuideOf returns a view's guide, which is empty unless the view is a Tutor.
func GuideOf(view View) Guide {
	if tutor, ok := view.(Tutor); ok {
		return tutor.Guide()
	}
	return Guide{}
}

// Hint adds a hint.
func (g *Guide) Hint(format string, args ...any) {
	g.Hints = append(g.Hints, fmt.Sprintf(format, args...))
}

// Example adds an example.
func (g *Guide) Example(format string, args ...any) {
	g.Examples = append(g.Examples, fmt.Sprintf(format, args...))
}

// Append adds another guide's hints and examples.
func (g *Guide) Append(more Guide) {
	g.Hints = append(g.Hints, more.Hints...)
	g.Examples = append(g.Examples, more.Examples...)
}

// Document sets the guide out as it is printed below a template.
func (g Guide) Document() (d Document) {
	d.List(g.Hints...)
	labelled := make([]string, len(g.Examples))
	for i, example := range g.Examples {
		labelled[i] = ExampleLabel + example
	}
	d.Code(labelled...)
	return d
}
