package rules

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
