package starts

import (
	"maps"

	"changelens/model"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
)

// company is the headings of one level that have the same name.
type company struct {
	name  string
	level uint8
}

// serialReleases finds the headings of a product that counts its releases, or went over to doing so.
func (f *Finder) serialReleases(known outline.Starts) outline.Starts {
	established := map[company]bool{}
	for i, heading := range known {
		if heading.Name != "" {
			established[company{heading.Name, f.lines[i].Level}] = true
		}
	}
	if len(known) >= headings.SerialRun && len(established) == 0 {
		return nil
	}
	found := outline.Starts{}
	for key, run := range f.serialRuns() {
		if established[key] || len(run) >= headings.SerialRun && len(known) < len(run) {
			maps.Copy(found, run)
		}
	}
	return found
}

// serialRuns gives each company's headings with a lone number, as far as they count down.
func (f *Finder) serialRuns() map[company]outline.Starts {
	runs := map[company]outline.Starts{}
	lowest := map[company]model.Version{}
	for i, l := range f.lines {
		if !l.IsHeading() || f.titles.Read(l.Text).IsRelease {
			continue
		}
		heading, ok := headings.OfSerial(f.titles.Read(l.Text).Text)
		key := company{heading.Name, l.Level}
		if !ok || runs[key] != nil && heading.Version.Compare(lowest[key]) >= 0 {
			continue
		}
		if runs[key] == nil {
			runs[key] = outline.Starts{}
		}
		runs[key][i] = heading
		lowest[key] = heading.Version
	}
	return runs
}
