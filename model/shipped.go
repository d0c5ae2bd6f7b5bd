package model

import "slices"

// Arrival is a row of "Shipped in": the first version on one line that has a change.
type Arrival struct {
	Version Version
	// Release is nil where an advisory names a version that is not loaded.
	Release *Release
	// Shipment's Note is nil where only an advisory's fixed versions name this one.
	Shipment
}

// ShippedIn is the change's Shipments, with the lines that its advisory names as fixed. The newest line is first.
func (l *Library) ShippedIn(change *Change) []Arrival {
	var arrivals []Arrival
	places := map[string]int{}
	for _, shipment := range change.Shipments() {
		release := shipment.Note.Release
		places[release.Line()] = len(arrivals)
		arrivals = append(arrivals, Arrival{Version: release.Version, Release: release, Shipment: shipment})
	}
	needsSorting := false
	for _, note := range change.Notes {
		if note.Advisory == nil {
			continue
		}
		for _, version := range note.Advisory.FixedIn {
			line := note.Release.inPackage(version.Line())
			place, listed := places[line]
			if listed && arrivals[place].Version.Compare(version) <= 0 {
				continue
			}
			fixed := Arrival{Version: version, Release: l.release(note.Release.Package, version)}
			if listed {
				arrivals[place] = fixed
			} else {
				places[line] = len(arrivals)
				arrivals = append(arrivals, fixed)
			}
			needsSorting = true
		}
	}
	if needsSorting {
		slices.SortStableFunc(arrivals, func(a, b Arrival) int { return b.Version.Compare(a.Version) })
	}
	return arrivals
}

func (l *Library) release(name string, version Version) *Release {
	for _, release := range l.Releases {
		if release.Package == name && release.Version.Compare(version) == 0 {
			return release
		}
	}
	return nil
}
