package model

import "slices"

// Change is the notes that tell of the same thing.
type Change struct {
	// Notes run newest release first.
	Notes []*Note
	// ByWording says that some notes were joined by their words, with no PR in common.
	ByWording bool
}

// Shipment is a change's arrival on one line.
type Shipment struct {
	// Note is in the line's first final release that lists the change, failing that its first pre-release.
	Note *Note
	// Preview is an earlier pre-release that lists it too, or nil.
	Preview *Release
}

// Shipments says where the change first appeared on each line, newest line first.
func (c *Change) Shipments() []Shipment {
	var shipments []Shipment
	places := map[string]int{}
	for _, note := range slices.Backward(c.Notes) {
		line := note.Release.Line()
		place, seen := places[line]
		if !seen {
			places[line] = len(shipments)
			shipments = append(shipments, Shipment{Note: note})
			continue
		}
		first := shipments[place].Note.Release
		if first.Version.IsPrerelease() && !note.Release.Version.IsPrerelease() {
			shipments[place] = Shipment{Note: note, Preview: first}
		}
	}
	slices.Reverse(shipments)
	return shipments
}

// Kinds gives the kinds of all the change's notes.
func (c *Change) Kinds() Kinds {
	var kinds Kinds
	for _, note := range c.Notes {
		kinds = kinds.With(note.Kinds)
	}
	return kinds
}

// OtherWordings gives one note for each way that the change is put, apart from shown's.
func (c *Change) OtherWordings(shown *Note) []*Note {
	var others []*Note
	seen := map[Fingerprint]bool{shown.Fingerprint(): true}
	for _, note := range c.Notes {
		if words := note.Fingerprint(); !seen[words] {
			seen[words] = true
			others = append(others, note)
		}
	}
	return others
}
