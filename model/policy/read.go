package policy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model/internal/walk"
)

const maxBytes = 1 << 20

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	errNotPlain = errors.New("it is not a plain file")
)

// Load reads the policy for a folder: its own file, or else the nearest above it in the same git checkout.
// With no file it gives an empty policy, whose Path is in the folder.
func Load(folder string) (*Policy, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	path := fileFor(folder)
	text, err := textOf(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	policy, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	policy.Path = path
	// Whoever names an excluded folder wants it read, and would else get an empty answer.
	if policy.Excludes(folder, true) {
		policy.excluded = nil
	}
	return policy, nil
}

func fileFor(folder string) string {
	own := filepath.Join(folder, FileName)
	nearest := ""
	for above := folder; ; above = filepath.Dir(above) {
		if nearest == "" && exists(filepath.Join(above, FileName)) {
			nearest = filepath.Join(above, FileName)
		}
		isRoot := exists(filepath.Join(above, ".git"))
		if isRoot && nearest != "" {
			return nearest
		}
		if isRoot || above == filepath.Dir(above) {
			return own
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// textOf gives "" for a file that is not there.
func textOf(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return "", errNotPlain
	case info.Size() > maxBytes:
		return "", errTooLarge
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	return text, err
}

// document is the file's shape.
type document struct {
	Exclude []string `toml:"exclude,omitempty"`
	Accept  []Entry  `toml:"accept"`
}

func parse(text string) (*Policy, error) {
	var written document
	found, err := toml.Decode(text, &written)
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return nil, unknownKey(unknown[0])
	}
	for i, entry := range written.Accept {
		if err := entry.check(); err != nil {
			return nil, fmt.Errorf("[[accept]] number %d %w", i+1, err)
		}
	}
	excluded, err := walk.ParsePatterns(written.Exclude)
	if err != nil {
		return nil, fmt.Errorf("in exclude, %w", err)
	}
	return &Policy{Entries: written.Accept, excluded: excluded}, nil
}

func unknownKey(key toml.Key) error {
	switch {
	case key.String() == "accept.exclude":
		return errors.New("exclude must stand above the first [[accept]]")
	case key[0] == "accept":
		return fmt.Errorf("the key %s is not known; an entry has subject, dependency, to and reason", key)
	}
	return fmt.Errorf("the key %s is not known; there are exclude and [[accept]]", key)
}

// check gives the end of a sentence that begins with the entry.
func (e Entry) check() error {
	switch {
	case (e.Subject == "") == (e.Dependency == ""):
		return errors.New("needs either a subject or a dependency")
	case e.Dependency != "" && e.To == "":
		return errors.New("needs the key to, with the version that is accepted")
	case e.Subject != "" && e.To != "":
		return errors.New("has the key to, which goes with a dependency and not with a subject")
	case strings.TrimSpace(e.Reason) == "":
		return errors.New("needs a reason")
	}
	return nil
}
