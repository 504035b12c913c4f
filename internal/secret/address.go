package secret

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

// addressShape wants a domain that ends in letters, so that "2@1.04" is none.
var addressShape = lazy.Regexp(`[\pL\pN][\pL\pN.!#$%&'*+/=?^_~-]*@(?:[\pL\pN-]+\.)+\pL[\pL\pN-]+`)

// Masked is the usual stand-in for an address.
const Masked = "[address]"

// Addresses lists whatever looks like a mail address.
func Addresses(words string) []string { return addressShape().FindAllString(words, -1) }

// MaskAddresses puts a mask for each of the Addresses that is not spared.
func MaskAddresses(words, mask string, spared func(address string) bool) string {
	if !strings.Contains(words, "@") {
		return words
	}
	return addressShape().ReplaceAllStringFunc(words, func(address string) string {
		if spared(address) {
			return address
		}
		return mask
	})
}
