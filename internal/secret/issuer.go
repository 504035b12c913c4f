package secret

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// An Issuer makes a club's references and keys from one secret. Whoever has that
// can tell what a reference is for with no record of it, as after a restore.
// To anyone else they are random.
type Issuer struct {
	secret []byte
	cipher cipher.Block
}

// NewIssuer takes a secret of at least 16 random bytes.
func NewIssuer(secret []byte) (*Issuer, error) {
	if len(secret) < aes.BlockSize {
		return nil, fmt.Errorf("the club's secret has only %d bytes", len(secret))
	}
	i := &Issuer{secret: secret}
	var err error
	i.cipher, err = aes.NewCipher(i.derive("references"))
	return i, err
}

func (i *Issuer) derive(parts ...string) []byte {
	mac := hmac.New(sha256.New, i.secret)
	_, _ = fmt.Fprintf(mac, "%q", parts) // writing to a hash never fails
	return mac.Sum(nil)
}

var letters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Key returns the one key of a holder in a game.
func (i *Issuer) Key(game, holder string) string {
	return Key.prefix + letters.EncodeToString(i.derive("key", game, holder))[:Key.letters]
}

// A Label is what a reference says of its mail. It fills one block of the
// cipher, so names stand in it as digests. A forger must hit those of the game
// and the holder, 72 bits, and needs a mail for each few guesses.
type Label struct {
	Game   [5]byte
	Holder [4]byte
	Step   [2]byte
	Serial uint16
	Nonce  [3]byte
}

// NewLabel describes a mail to a holder in a step. Mails whose other parts are
// the same differ in their cause.
func NewLabel(game, holder, step string, serial int, cause string) Label {
	return Label{
		Game: [5]byte(digest(strings.ToLower(game))), Holder: [4]byte(digest(holder)), Step: [2]byte(digest(step)),
		Serial: uint16(serial), Nonce: [3]byte(digest(cause)),
	}
}

func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}

// IsOfGame reports whether the label is that game's, in any letter case.
func (l Label) IsOfGame(id string) bool {
	return bytes.HasPrefix(digest(strings.ToLower(id)), l.Game[:])
}

// IsOfHolder reports whether the label is that holder's.
func (l Label) IsOfHolder(holder string) bool { return bytes.HasPrefix(digest(holder), l.Holder[:]) }

// IsOfStep reports whether the label is that of a step of this name.
func (l Label) IsOfStep(step string) bool { return bytes.HasPrefix(digest(step), l.Step[:]) }

// Ref returns the reference that stands for a label.
func (i *Issuer) Ref(l Label) string {
	block := slices.Concat(l.Game[:], l.Holder[:], l.Step[:], binary.BigEndian.AppendUint16(nil, l.Serial), l.Nonce[:])
	i.cipher.Encrypt(block, block)
	return Ref.prefix + letters.EncodeToString(block)
}

// Label undoes Ref. A reference that is not this issuer's gives a label that fits no game.
func (i *Issuer) Label(ref string) (l Label, ok bool) {
	block, err := letters.DecodeString(strings.TrimPrefix(ref, Ref.prefix))
	if err != nil || len(block) != aes.BlockSize {
		return l, false
	}
	i.cipher.Decrypt(block, block)
	_, err = binary.Decode(block, binary.BigEndian, &l)
	// The last letter has bits to spare, which must not give one reference several spellings.
	return l, err == nil && i.Ref(l) == ref
}
