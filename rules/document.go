package rules

import "fmt"

// A Document is a report before it is plain text or HTML. All its strings are
// text, never markup.
type Document struct {
	Subject string  `json:"subject,omitempty"`
	Blocks  []Block `json:"blocks,omitempty"`
	Files   []File  `json:"files,omitempty"`
	// Summary, in a report, counts the opening blocks that sum it up. The
	// referee puts the deadline below them.
	Summary int `json:"-"`
}

// A File is an attachment or a picture.
type File struct {
	Name string `json:"name"`
	Type string `json:"type,omitempty"`
	Data []byte `json:"data"`
}

// A BlockKind says which fields of a Block count.
type BlockKind string

// The kinds of block.
const (
	HeadingBlock    BlockKind = "heading"    // Text
	SubheadingBlock BlockKind = "subheading" // Text
	TextBlock       BlockKind = "text"       // Text, a paragraph
	AlertBlock      BlockKind = "alert"      // Text, a paragraph not to be missed
	QuoteBlock      BlockKind = "quote"      // Text that a person wrote, under Caption
	ListBlock       BlockKind = "list"       // Lines, one an item
	CodeBlock       BlockKind = "code"       // Lines, set as they are
	TableBlock      BlockKind = "table"      // Rows, under the headings in Lines
	PictureBlock    BlockKind = "picture"    // Picture, a PNG that Caption describes
)

// A Block is one part of a document.
type Block struct {
	Kind    BlockKind  `json:"kind"`
	Text    string     `json:"text,omitempty"`
	Caption string     `json:"caption,omitempty"`
	Lines   []string   `json:"lines,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	Picture *File      `json:"picture,omitempty"`
	// Tight leaves out the empty line that plain text has above a block.
	Tight bool `json:"tight,omitempty"`
}

func (d *Document) add(b Block) { d.Blocks = append(d.Blocks, b) }

// Heading starts a section.
func (d *Document) Heading(format string, args ...any) {
	d.add(Block{Kind: HeadingBlock, Text: fmt.Sprintf(format, args...)})
}

// Subheading starts a part of a section.
func (d *Document) Subheading(format string, args ...any) {
	d.add(Block{Kind: SubheadingBlock, Text: fmt.Sprintf(format, args...)})
}

// Text adds a paragraph of Umpire's own words.
func (d *Document) Text(format string, args ...any) {
	d.add(Block{Kind: TextBlock, Text: fmt.Sprintf(format, args...)})
}

// Alert adds a paragraph that stands out.
func (d *Document) Alert(format string, args ...any) {
	d.add(Block{Kind: AlertBlock, Text: fmt.Sprintf(format, args...)})
}

// Quote adds a person's words, which can then never pass for Umpire's or be
// read back as orders. The caption may be empty.
func (d *Document) Quote(caption, words string) {
	d.add(Block{Kind: QuoteBlock, Caption: caption, Text: words})
}

// List adds a list, unless it is empty.
func (d *Document) List(items ...string) {
	if len(items) > 0 {
		d.add(Block{Kind: ListBlock, Lines: items})
	}
}

// Code adds lines in a fixed-width font, unless there are none.
func (d *Document) Code(lines ...string) {
	if len(lines) > 0 {
		d.add(Block{Kind: CodeBlock, Lines: lines})
	}
}

// Table adds a table, unless it has no rows.
func (d *Document) Table(headings []string, rows [][]string) {
	if len(rows) > 0 {
		d.add(Block{Kind: TableBlock, Lines: headings, Rows: rows})
	}
}

// Picture adds a PNG under a file name such as "map.png".
func (d *Document) Picture(name, caption string, png []byte) {
	d.add(Block{Kind: PictureBlock, Caption: caption, Picture: &File{Name: name, Type: "image/png", Data: png}})
}

// Append adds another document's blocks and files.
func (d *Document) Append(more Document) {
	d.Blocks = append(d.Blocks, more.Blocks...)
	d.Files = append(d.Files, more.Files...)
}

// AppendTight is Append with no empty line above any of the blocks.
func (d *Document) AppendTight(more Document) {
	d.Append(more)
	for i := len(d.Blocks) - len(more.Blocks); i < len(d.Blocks); i++ {
		d.Blocks[i].Tight = true
	}
}
