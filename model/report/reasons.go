package report

const reasonsTitle = "Why some have no notes"

// reason says why some sections have no notes.
type reason struct {
	gist  string
	names []string
}

// reasons has one for each gist among the chosen sections.
func (d *Document) reasons(isChosen func(*section) bool) []*reason {
	var reasons []*reason
	known := map[string]*reason{}
	for _, s := range d.allSections() {
		gist := s.gap.gist
		if gist == "" || !isChosen(s) {
			continue
		}
		if known[gist] == nil {
			known[gist] = &reason{gist: gist}
			reasons = append(reasons, known[gist])
		}
		known[gist].names = append(known[gist].names, s.name)
	}
	return reasons
}
