package lock

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Ecosystem is the name of a family of packages, as JSON gives it.
type Ecosystem string

// Description is what an ecosystem says of itself.
type Description struct {
	Name Ecosystem
	// OnDepsDev says that deps.dev has a system of this name. No other ecosystem's names are sent there.
	OnDepsDev bool
	// SharesSettings says that a checkout may have hundreds of projects, and that its Privacy, at the root, covers all.
	SharesSettings bool
	// Install is what brings a package's copy, to go before "may bring its changelog".
	Install   string
	Formats   []Format
	Manifests []ManifestFormat
	Runtime   Runtime
}

// Format is one kind of lock file.
type Format struct {
	// Names has the usual one first.
	Names Names
	// Sign matches the text of a copy that goes by another name. It may be nil.
	Sign *regexp.Regexp
	// Read need not sort the pins, or merge those that repeat.
	Read func(text string, beside Beside) (*File, error)

	// MayBeEmpty is for a list that people write. Any other empty lock file is half written.
	MayBeEmpty bool
	// IsHandwritten is for a file that is edited for much else, and of which a project may have many with one package.
	IsHandwritten bool
	// Include, if set, matches a file that takes pins from another.
	Include *regexp.Regexp
	// Project, if set, gives the project's folder where that is not the file's own.
	Project func(file string) string
}

// Names are patterns for path.Match. Each is held against as many of a path's last elements as it has.
type Names []string

// Match reports whether a slash path has one of the names.
func (n Names) Match(file string) bool {
	for _, pattern := range n {
		// Nearly every file of a checkout is turned down here, at little cost.
		ending := pattern[strings.LastIndexAny(pattern, "*?]")+1:]
		if !strings.HasSuffix(file, ending) {
			continue
		}
		if matches, _ := path.Match(pattern, lastElements(file, strings.Count(pattern, "/")+1)); matches {
			return true
		}
	}
	return false
}

func lastElements(file string, count int) string {
	start := len(file)
	for range count {
		start = strings.LastIndexByte(file[:start], '/')
		if start < 0 {
			break
		}
	}
	return file[start+1:]
}

// Beside gives a file by its slash path from a lock file's folder: a manifest, or included requirements. It may be nil.
type Beside func(name string) ([]byte, error)

// Text gives that file's text.
func (b Beside) Text(name string) (string, error) {
	if b == nil {
		return "", errors.ErrUnsupported
	}
	content, err := b(name)
	if err != nil {
		return "", err
	}
	return Text(content)
}

// MaxBytes is the limit on one lock file.
const MaxBytes = 64 << 20

// The errors that reading a lock file gives or wraps, apart from those of syntax.
var (
	ErrConflict       = errors.New("it has merge-conflict marks; resolve the conflict first")
	ErrUnknownVersion = errors.New("it is in a version of its format that Changelens does not know")
	ErrNoPackages     = errors.New("it lists no packages; the file may be cut off, or of a shape that is not known")
	ErrTooLarge       = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	ErrBinary         = errors.New("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
)

// UnknownVersion gives ErrUnknownVersion with the version.
func UnknownVersion(version string) error {
	return fmt.Errorf("%w: %q", ErrUnknownVersion, version)
}

// Text gives a dependency file's text, with plain line ends.
func Text(content []byte) (string, error) {
	if len(content) > MaxBytes {
		return "", ErrTooLarge
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	if err != nil {
		return "", err
	}
	if strings.IndexByte(text, 0) >= 0 {
		return "", ErrBinary
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	// The last mark may be all that is left of a conflict that was half resolved.
	lines := "\n" + text
	for _, mark := range []string{"\n<<<<<<<", "\n>>>>>>> "} {
		if at := strings.Index(lines, mark); at >= 0 {
			return "", AtOffset(text, at, ErrConflict)
		}
	}
	return text, nil
}

// AtOffset adds to an error the number of the line that it is on.
func AtOffset(text string, offset int, err error) error {
	line := strings.Count(text[:min(offset, len(text))], "\n") + 1
	return fmt.Errorf("line %d: %w", line, err)
}
