package review

import (
	"path/filepath"

	"changelens/model"
	"changelens/model/ecosystem/lock"
)

// Path gives the absolute path of a file that is named from the review's root.
func (r *Review) Path(file string) string { return filepath.Join(r.root, file) }

// CompareURL gives the forge's page that compares the move's two ends, or "" if its repository is not known.
func (d *Dependency) CompareURL() string {
	if !d.hasMoved() || d.Repository == "" {
		return ""
	}
	low, high := d.move.Ends()
	return model.CompareURL(d.releaseAt(low), d.releaseAt(high))
}

// releaseAt gives a pin as a release, with its tag if the pin or the notes tell that.
func (d *Dependency) releaseAt(pin lock.Pin) *model.Release {
	version, _ := d.ecosystem.Release(pin.Version)
	release := &model.Release{Version: version, File: &model.File{Repository: d.Repository}}
	if d.Library != nil {
		for _, listed := range d.move.OwnReleases(d.Library) {
			if listed.Version.Compare(version) == 0 {
				release.Package = listed.Package
				release.Tag = listed.Tag
			}
		}
	}
	if tag := d.ecosystem.Tag(pin, d.folder); tag != "" {
		release.Tag = tag
	}
	return release
}
