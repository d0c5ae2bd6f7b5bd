// Package numbering has the pieces from which ecosystems build their orders of versions.
package numbering

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

var run = lazy.Pattern(`\d+|[A-Za-z]+`)

// Runs gives a version's runs of digits and of letters: 2, 0, rc and 1 for 2.0.rc1.
func Runs(version string) []string { return run().FindAllString(version, -1) }

// IsNumber reports whether a part is all digits.
func IsNumber(part string) bool { return part != "" && strings.Trim(part, "0123456789") == "" }

// IsZero is true for 0, 00 and a part that is not there.
func IsZero(part string) bool { return strings.Trim(part, "0") == "" }

// CompareNumbers compares runs of digits of any length. An empty one is zero.
func CompareNumbers(a, b string) int {
	a = strings.TrimLeft(a, "0")
	b = strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// ComparePadded compares two lists place by place, with the zero value where the shorter has ended.
func ComparePadded[T any](a, b []T, compare func(a, b T) int) int {
	at := func(list []T, i int) (part T) {
		if i < len(list) {
			part = list[i]
		}
		return part
	}
	for i := range max(len(a), len(b)) {
		if order := compare(at(a, i), at(b, i)); order != 0 {
			return order
		}
	}
	return 0
}

// CompareLabels compares dotted labels as semantic versioning does, where a number comes before a word.
func CompareLabels(a, b string) int {
	return slices.CompareFunc(strings.Split(a, "."), strings.Split(b, "."), func(a, b string) int {
		switch {
		case IsNumber(a) && IsNumber(b):
			return CompareNumbers(a, b)
		case IsNumber(a) && b != "":
			return -1
		case IsNumber(b) && a != "":
			return 1
		}
		return cmp.Compare(a, b)
	})
}
