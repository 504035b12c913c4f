// Package find picks items out of slices.
package find

import "slices"

// First returns the first item that fits, or nil.
func First[T any](items []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return items[i]
	}
	return nil
}

// All returns the items that fit, in a new slice.
func All[T any](items []T, fits func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if fits(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
