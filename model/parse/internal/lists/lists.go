// Package lists adds to the short lists that notes carry: PRs, authors, areas and links.
package lists

import "slices"

// MaxPerNote bounds each such list, and so the work on a note that is nothing but numbers or names.
const MaxPerNote = 200

// With adds an item that is not listed yet. It never writes to the list's array, which notes share.
func With[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}
