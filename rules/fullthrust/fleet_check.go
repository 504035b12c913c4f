package fullthrust

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// FleetPoints is the most that a fleet may cost, unless a scenario says otherwise (1.2).
const FleetPoints = 2500

// A FleetCheck is the verdict on a fleet file.
type FleetCheck struct {
	Points   int         `json:"points"`
	Limit    int         `json:"limit"`
	Designs  []yard.Bill `json:"designs"`
	Problems []string    `json:"problems"` // none for a legal fleet
	Remarks  []string    `json:"remarks,omitempty"`
	// Report says all that for a person to read.
	Report rules.Document `json:"-"`
}

// CheckFleet prices a fleet file and finds every rule that it breaks.
func CheckFleet(file []byte, limit int) FleetCheck {
	check := yard.Read(file, limit)
	return FleetCheck{
		Points: check.Fleet.Points(), Limit: limit, Designs: append([]yard.Bill{}, check.Bills...),
		Problems: check.Faults(), Remarks: check.Remarks, Report: check.Document(),
	}
}

// StockDesigns describes the stock designs and a stock fleet within the limit.
// It also returns the designs as a fleet file.
func StockDesigns(limit int) (doc rules.Document, file string) {
	doc = yard.StockList()
	doc.Append(yard.StockFleet(limit, 0).Roll())
	return doc, yard.StockFile
}
