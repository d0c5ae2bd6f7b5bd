package model

import (
	"iter"
	"math/bits"
)

// Kind says what sort of change a note tells of. Lower kinds are more urgent.
type Kind uint8

// The kinds, in display order.
const (
	ActionRequired Kind = iota
	Security
	KnownIssue
	Deprecation
	Removal
	Highlight
	APIChange
	Feature
	Changed
	Performance
	Bug
	Test
	Documentation
	Cleanup
	Dependency
	Other
)

var kindNames = [...]struct{ id, label string }{
	ActionRequired: {"action-required", "Action required"},
	Security:       {"security", "Security"},
	KnownIssue:     {"known-issue", "Known issue"},
	Deprecation:    {"deprecation", "Deprecation"},
	Removal:        {"removal", "Removal"},
	Highlight:      {"highlight", "Highlight"},
	APIChange:      {"api-change", "API change"},
	Feature:        {"feature", "Feature"},
	Changed:        {"change", "Change"},
	Performance:    {"performance", "Performance"},
	Bug:            {"bug", "Bug fix"},
	Test:           {"test", "Test"},
	Documentation:  {"documentation", "Documentation"},
	Cleanup:        {"cleanup", "Cleanup"},
	Dependency:     {"dependency", "Dependency"},
	Other:          {"other", "Other"},
}

// ParseKind finds the kind that String names.
func ParseKind(id string) (Kind, bool) {
	for kind, names := range kindNames {
		if names.id == id {
			return Kind(kind), true
		}
	}
	return Other, false
}

// String gives the name used in queries and JSON.
func (k Kind) String() string { return kindNames[k].id }

// Label gives the name for display.
func (k Kind) Label() string { return kindNames[k].label }

// Kinds is a set of kinds.
type Kinds uint16

// UrgentKinds are those that wording may add to any note. It gives the others only in place of Other.
const UrgentKinds Kinds = 1<<ActionRequired | 1<<Security | 1<<Removal | 1<<Deprecation

// KindsOf makes a set.
func KindsOf(kinds ...Kind) Kinds {
	var set Kinds
	for _, kind := range kinds {
		set |= 1 << kind
	}
	return set
}

// Has reports whether kind is in the set.
func (s Kinds) Has(kind Kind) bool { return s&(1<<kind) != 0 }

// With adds kinds to the set. Other, which only says that no kind is known, gives way to them.
func (s Kinds) With(more Kinds) Kinds {
	if known := (s | more) &^ KindsOf(Other); known != 0 {
		return known
	}
	return s | more
}

// First gives the most urgent kind in the set.
func (s Kinds) First() Kind { return min(Kind(bits.TrailingZeros16(uint16(s))), Other) }

// All yields the kinds in display order.
func (s Kinds) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// KindGroup is a branch of the kind tree.
type KindGroup struct {
	ID, Label string
	Kinds     Kinds
}

// KindGroups gives the branches of the kind tree, in display order.
func KindGroups() []KindGroup {
	return []KindGroup{
		{"attention", "Needs attention", KindsOf(ActionRequired, Security, KnownIssue, Deprecation, Removal)},
		{"new", "New", KindsOf(Highlight, APIChange, Feature, Changed, Performance)},
		{"fixes", "Fixes", KindsOf(Bug, Test)},
		{"maintenance", "Maintenance", KindsOf(Documentation, Cleanup, Dependency)},
		{"other", "Other", KindsOf(Other)},
	}
}
