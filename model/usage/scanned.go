package usage

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/walk"
	"changelens/model/policy"
)

// Scanned is how the scan of one root went.
type Scanned struct {
	Name string
	// Err says why none of it could be listed, or is nil.
	Err error
	// Read counts the files that were read.
	Read    int
	Skipped []Skipped
	// HasContent says that one of the files read has more than comments.
	HasContent bool
	// Policy is its .changelens.toml, or nil.
	Policy *policy.Policy

	root Root
	// tree is nil for a stream.
	tree  fs.FS
	files []string
}

// Folder gives the root's absolute path if it is a folder on the disk, or else "".
func (s *Scanned) Folder() string {
	disk, isFolder := s.tree.(folder)
	if !isFolder {
		return ""
	}
	path, _ := filepath.Abs(disk.path) // with no current folder, there is none
	return path
}

// Skipped is a file or a folder that was not read. A folder's name ends in a slash.
type Skipped struct {
	Name string
	// Why is a clause, such as "it is a folder of dependencies".
	Why string
	// Failed says that it should have been read: it is too large, could not be opened, or is a link that leads out.
	Failed bool

	isLink bool
}

// maxLines bounds the memory that a file's outline takes.
const maxLines = 2_000_000

var errTooLong = fmt.Errorf("it has more than the limit of %s lines", model.Count(maxLines))

func (s *Scanned) read(reader *walk.Reader, name string) (text string, err error) {
	if s.tree == nil {
		text, err = reader.Text(s.root.stream)
	} else {
		text, err = reader.File(s.tree, name)
	}
	if len(text) > maxLines && strings.Count(text, "\n") > maxLines {
		return "", errTooLong
	}
	return text, err
}

var skippedByRule = []error{
	walk.ErrIgnored, walk.ErrExcluded, walk.ErrDependencies, walk.ErrFolderLink, walk.ErrBrokenLink,
	walk.ErrIrregular, walk.ErrBinary,
	fs.ErrNotExist, // it has gone since it was listed
}

func (s *Scanned) skip(name string, why error) {
	byRule := slices.ContainsFunc(skippedByRule, func(rule error) bool { return errors.Is(why, rule) })
	isLink := errors.Is(why, walk.ErrFolderLink) || errors.Is(why, walk.ErrBrokenLink)
	s.Skipped = append(s.Skipped, Skipped{Name: name, Why: cause(why).Error(), Failed: !byRule, isLink: isLink})
}

// cause drops the operation and the path, which the message gives in its own way.
func cause(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}

// FilesRead counts the files of all the roots.
func (s *Scan) FilesRead() int {
	count := 0
	for _, root := range s.Roots {
		count += root.Read
	}
	return count
}

// Cautions say what was not read, by rule or by failure.
func (s *Scan) Cautions() model.Cautions {
	var cautions model.Cautions
	for _, root := range s.Roots {
		cautions = append(cautions, model.FilesUnseen.Caution(root.unread())...)
		if len(root.Skipped) == 0 {
			continue
		}
		cause := model.SearchLimited
		if len(root.failures()) > 0 {
			cause = model.FilesUnseen
		}
		cautions = append(cautions, cause.Caution(fmt.Sprintf("The scan of %s read %s and skipped %s: %s.",
			root.label(), model.Plural(root.Read, "file"), model.Count(len(root.Skipped)), byReason(root.Skipped)))...)
	}
	return cautions
}

// BlindSpots name what should have been read and was not. With any, a scan that finds nothing proves little.
func (s *Scan) BlindSpots() model.Cautions {
	var texts []string
	for _, root := range s.Roots {
		if unread := root.unread(); unread != "" {
			texts = append(texts, unread)
		} else if failed := root.failures(); len(failed) > 0 {
			texts = append(texts, fmt.Sprintf("The scan of %s could not read %s. Mend that, or exclude it in .changelens.toml.",
				root.label(), byReason(failed)))
		}
	}
	return model.FilesUnseen.Caution(texts...)
}

// Complete reports whether there is no blind spot.
func (s *Scan) Complete() bool { return len(s.BlindSpots()) == 0 }

func (s *Scanned) label() string {
	if s.root.stream != nil {
		return "standard input"
	}
	return s.Name
}

// unread says that the root gave no file, or is empty.
func (s *Scanned) unread() string {
	switch {
	case s.Err != nil:
		return fmt.Sprintf("%s was not scanned: %v.", s.label(), s.Err)
	case s.Read == 0:
		return "Nothing was read from " + s.label() + ", so the plan cannot tell what you use there."
	case !s.HasContent:
		return "Nothing was read from " + s.label() + " but comments or empty lines. Did a command before it fail?"
	}
	return ""
}

func (s *Scanned) failures() []Skipped {
	return slices.DeleteFunc(slices.Clone(s.Skipped), func(skipped Skipped) bool { return !skipped.Failed })
}

func byReason(all []Skipped) string {
	const mostNamed = 5
	names := map[string][]string{}
	for _, skipped := range all {
		names[skipped.Why] = append(names[skipped.Why], skipped.Name)
	}
	var reasons []string
	for _, why := range slices.Sorted(maps.Keys(names)) {
		reasons = append(reasons, model.Some(names[why], mostNamed)+" ("+why+")")
	}
	return strings.Join(reasons, "; ")
}
