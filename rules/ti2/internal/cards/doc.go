// Package cards judges action cards. A card is announced at once, and acts when
// the others have allowed it or their time is up. One whose target has gone by
// then is spent to no effect.
package cards
