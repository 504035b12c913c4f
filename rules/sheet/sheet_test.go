package sheet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules/sheet"
)

var shipHeadings = []sheet.Heading{{Name: "ship", Also: []string{"vessel"}}, {Name: "speed"}}

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	for text, want := range map[string]string{
		"ship,speed\nKongo,8": "{[{2 [Kongo 8]}] []} <nil>",
		"Fleet, 1;;\r\n\r\nSPEED;Vessel;Crew\r\n;;\r\n8;Zo\xeb;4": "{[{5 [Zoë 8]}] [Crew]} <nil>",
		"sep=:\nship:speed (knots)\nA,B:8":                        "{[{3 [A,B 8]}] []} <nil>",
		"| ship | speed |\n|---|--:|\n| Kongo | 8 |":              "{[{3 [Kongo 8]}] []} <nil>",
		"ship\tspeed\n\"Ace\" Lee\t8\nship\tspeed\nB":             `{[{2 ["Ace" Lee 8]} {4 [B ]}] []} <nil>`,
		"ship,speed\n\"A\nB\",8\nC,9":                             "{[{2 [A\nB 8]} {4 [C 9]}] []} <nil>",
		"ship,speed\n\"A,8\nC,9":                                  "{[{3 [C 9]}] []} line 2: A quotation mark",
		"ship,speed\nA,1,200":                                     "line 2: This row has 3 cells",
		"Fleet\nship;speed %\n":                                   `line 2: The header has no column called "speed"`,
		"ship,speed,Speed\n":                                      `Two columns could be "speed"`,
		"ship,speed,crew\nA,1,200,":                               "line 2: This row has 4 cells",
		"```csv\nship,speed\nA,1\n```":                            "{[{3 [A 1]}] []} <nil>",
		"Kongo,8":                                                 `with "ship" and "speed"`,
		" \n":                                                     "is empty",
		"PK\x03\x04..xl/workbook.xml":                             "(.xlsx)",
		"PK\x03\x04..vnd.oasis.opendocument.spreadsheet":          "(.ods)",
	} {
		table, err := sheet.Read([]byte(text), shipHeadings...)
		if got := fmt.Sprint(table, " ", err); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAWrittenSheetHoldsNoFormulaAndReadsBack(t *testing.T) {
	formula := regexp.MustCompile(`(?m)(^|[;\t])[" ]*[-=+@]`)
	rapid.Check(t, func(t *rapid.T) {
		row := []string{strings.TrimSpace(rapid.StringOf(rapid.RuneFrom([]rune("=+-@'\",;|\t\n ë"))).Draw(t, "name")), "-8"}
		data := sheet.Write([][]string{{"ship", "speed"}, row})
		if !strings.HasPrefix(string(data), "\ufeff") || formula.Match(data) {
			t.Fatalf("wrote %q", data)
		}
		if table, err := sheet.Read(data, shipHeadings...); err != nil || len(table.Rows) != 1 || !slices.Equal(table.Rows[0].Cells, row) {
			t.Fatalf("%q came back as %v, %v", data, table, err)
		}
	})
}
