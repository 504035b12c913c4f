package letter

import (
	"bytes"
	"encoding/base64"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"example.org/umpire/rules/words"
)

const bom = "\ufeff"

// toUTF8 decodes text, believing its bytes before its charset label.
func toUTF8(data []byte, label string) io.Reader {
	label = strings.Trim(strings.TrimPrefix(strings.ToLower(label), "charset="), `"' `)
	if rest, ok := bytes.CutPrefix(data, []byte(bom)); ok {
		data, label = rest, "utf-8"
	}
	enc := sniffUTF16(data)
	if enc == nil {
		enc = labelled(label)
	}
	switch {
	case strings.HasSuffix(label, "utf-7"):
		return transform.NewReader(bytes.NewReader(utf7Run.ReplaceAllFunc(data, decodeUTF7)), mixedDecoder{})
	case (enc == nil || enc == utf.UTF8) && utf8.Valid(data):
		return bytes.NewReader(data)
	case enc == nil, enc == utf.UTF8:
		return transform.NewReader(bytes.NewReader(data), mixedDecoder{})
	case utf8.Valid(data) && bytes.ContainsFunc(data, beyondASCII) && singleByte(enc):
		return bytes.NewReader(data) // other text is hardly ever valid UTF-8 by chance
	}
	return enc.NewDecoder().Reader(bytes.NewReader(data))
}

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }

func singleByte(enc encoding.Encoding) bool {
	_, ok := enc.(*charmap.Charmap)
	return ok
}

// labelled finds a charset by the web's names, in which Latin-1 and ASCII mean
// windows-1252, and then by IANA's. It returns nil for an unknown one.
func labelled(label string) encoding.Encoding {
	switch label {
	case "", "us-ascii", "ascii":
		return nil
	case "cp932":
		label = "shift_jis"
	case "cp936":
		label = "gbk"
	case "cp949":
		label = "euc-kr"
	}
	if enc, err := htmlindex.Get(label); err == nil && enc != encoding.Replacement {
		return enc
	}
	enc, _ := ianaindex.MIME.Encoding(label)
	return enc
}

// sniffUTF16 knows UTF-16 by its byte order mark, or by the zero half of its
// Latin letters.
func sniffUTF16(data []byte) encoding.Encoding {
	head := data[:min(len(data), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > len(head)/4 && zeros[0] <= zeros[1]/8:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > len(head)/4 && zeros[1] <= zeros[0]/8:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

// A mixedDecoder reads UTF-8, and takes each byte that is not as windows-1252.
// One stray byte in a footer then does not garble the rest.
type mixedDecoder struct{ transform.NopResetter }

func (mixedDecoder) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		r, n := utf8.DecodeRune(src[nSrc:])
		if r == utf8.RuneError && n == 1 {
			if !atEOF && !utf8.FullRune(src[nSrc:]) {
				return nDst, nSrc, transform.ErrShortSrc
			}
			r = charmap.Windows1252.DecodeByte(src[nSrc])
		}
		if len(dst)-nDst < utf8.RuneLen(r) {
			return nDst, nSrc, transform.ErrShortDst
		}
		nDst += utf8.EncodeRune(dst[nDst:], r)
		nSrc += n
	}
	return nDst, nSrc, nil
}

var utf7Run = regexp.MustCompile(`\+[A-Za-z0-9+/]*-?`)

// decodeUTF7 decodes one shifted run (RFC 2152), as old Exchange servers send.
func decodeUTF7(run []byte) []byte {
	units, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimSuffix(run[1:], []byte("-")))
	if err != nil {
		return run
	}
	if len(units) == 0 {
		return []byte("+")
	}
	text, _ := utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder().Bytes(units)
	return text
}

// clean makes a line read as it looks: composed, with plain spaces and nothing
// invisible.
func clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' }) {
		return s
	}
	var b strings.Builder
	var last rune
	for _, r := range words.Uncolour(s) {
		switch {
		case r == '\t':
		case unicode.IsSpace(r):
			r = ' '
		case joins(last, r):
		case r == '\ufffc', r == '\u034f', unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			continue
		}
		b.WriteRune(r)
		last = r
	}
	return norm.NFC.String(b.String())
}

// joins reports whether r is an invisible character that an emoji or a script
// needs after last.
func joins(last, r rune) bool {
	switch {
	case r == '\u200c', r == '\u200d', unicode.Is(unicode.Variation_Selector, r):
		return beyondASCII(last) && !unicode.In(last, unicode.Latin, unicode.Cf) || r == '\ufe0f' && strings.ContainsRune("#*0123456789", last)
	case r >= 0xe0020 && r <= 0xe007f: // the tags that spell a regional flag
		return last == '🏴' || last >= 0xe0020 && last < 0xe007f
	}
	return false
}
