package reading

import (
	"cmp"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

const (
	// slowBytes is the size from which a reading takes long enough to be seen.
	slowBytes = 1 << 20
	// usualBytes stands for a size that is not known.
	usualBytes = 100 << 10
	// openingBytes holds some releases of a large project, with their tables of downloads.
	openingBytes = 96 << 10
)

// Preview gives the first releases of the newest file, quickly. It gives none for a part that is soon read whole.
// They are only for showing meanwhile: other files may add to them.
func (p *Part) Preview() []*model.Release {
	var size int64
	for _, in := range p.Inputs {
		size += cmp.Or(in.Size, usualBytes)
	}
	in, found := newestOf(p.Inputs)
	if !found || size < slowBytes {
		return nil
	}
	content, err := in.Content()
	if err != nil {
		return nil // the whole reading tells of it
	}
	text, _, err := Decode(content)
	if err != nil {
		return nil
	}
	opening := text[:strings.LastIndexByte(text[:min(len(text), openingBytes)], '\n')+1]
	in.Content = func() ([]byte, error) { return []byte(opening), nil }
	releases := p.Read(in).Releases
	if len(text) <= openingBytes {
		return releases
	}
	// The last one has been cut short, and a file may run from its oldest release on.
	if len(releases) < 2 || releases[0].Version.Compare(releases[len(releases)-1].Version) < 0 {
		return nil
	}
	return releases[:len(releases)-1]
}

var versionInName = lazy.Pattern(`\d+(?:\.\d+)*`)

// newestOf gives the first file whose name has no version, as the others are its archive, or else the highest.
func newestOf(inputs []Input) (newest Input, found bool) {
	var highest model.Version
	for _, in := range inputs {
		version, isNumbered := model.ParseVersion(versionInName().FindString(in.File.Base()))
		switch {
		case in.IsIndex:
		case !isNumbered:
			return in, true
		case !found || version.Compare(highest) > 0:
			newest = in
			highest = version
			found = true
		}
	}
	return newest, found
}
