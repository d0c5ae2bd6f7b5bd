// Package fingerprint recognises a local project at another path, and another project at the same path.
// Fingerprints are stored, so the way that they are worked out must not change.
// They hold only hashes, of the git remote, the files' times and a sample of the notes: no address, and no text.
package fingerprint

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"changelens/model/source/local"
)

const (
	// filesAtEachEnd are read of a folder's changelogs. Those at one end are the oldest, which stay.
	filesAtEachEnd = 2
	// tailBytes are read of each file. The end of a changelog is its oldest part, which changes least.
	tailBytes = 8 << 10
)

// Fingerprint is what a project takes along when it is moved, copied or cloned. The zero value says nothing.
type Fingerprint struct {
	// Origin stands for the repository that it was cloned from, and its folder in that.
	// A repository that was cloned from nowhere is its own origin.
	Origin hash `json:"origin,omitempty"`
	// Hosted says that the origin is on another machine.
	Hosted bool `json:"hosted,omitempty"`
	// Stamps stand for its repository and files by their times, which a move keeps and a copy does not.
	Stamps []hash `json:"stamps,omitempty"`
	// Phrases are a sample of the phrases in its notes.
	Phrases []hash `json:"phrases,omitempty"`

	// allPhrases is known only for a project that has just been read.
	allPhrases map[hash]bool
}

type hash uint64

// hashOf is FNV-1a, with a zero after each part. It is written out because thousands are needed at each start.
func hashOf(parts ...string) hash {
	const offset, prime = 14695981039346656037, 1099511628211
	sum := hash(offset)
	for _, part := range parts {
		for i := range len(part) {
			sum = (sum ^ hash(part[i])) * prime
		}
		sum *= prime
	}
	return sum
}

func (h hash) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(h), 16), nil }

func (h *hash) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 16, 64)
	*h = hash(number)
	return err
}

// OfChangelogs reads the fingerprint of changelogs, or of the folders that hold them.
func OfChangelogs(paths []string) Fingerprint {
	f := ofRepositories(paths)
	f.allPhrases = map[hash]bool{}
	for _, path := range paths {
		files := []string{path}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			files = local.ChangelogsIn(path)
		}
		if len(files) > 2*filesAtEachEnd {
			files = slices.Delete(files, filesAtEachEnd, len(files)-filesAtEachEnd)
		}
		for _, file := range files {
			addPhrases(f.allPhrases, f.stampFile(file))
		}
	}
	f.Phrases = sampleOf(f.allPhrases)
	return f
}

// OfCheckout reads the fingerprint of a checkout, or of lock files.
// Their words prove nothing, as unrelated projects pin the same packages.
func OfCheckout(paths []string) Fingerprint {
	f := ofRepositories(paths)
	for _, path := range paths {
		f.stampFile(path)
	}
	return f
}

// stampFile adds the stamp of a plain file, and gives the end of its text.
func (f *Fingerprint) stampFile(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	tail, _ := io.ReadAll(io.NewSectionReader(file, max(0, info.Size()-tailBytes), tailBytes))
	f.Stamps = append(f.Stamps, hashOf(fmt.Sprint(info.Size(), info.ModTime().UnixNano()), string(tail)))
	return strings.ToLower(string(tail))
}

// IsZero reports whether nothing could be read, as of a folder that has gone.
func (f Fingerprint) IsZero() bool { return f.Origin == 0 && len(f.Stamps) == 0 }

// Equal reports whether two fingerprints would be stored alike.
func (f Fingerprint) Equal(other Fingerprint) bool {
	return f.Origin == other.Origin && slices.Equal(f.Stamps, other.Stamps) && slices.Equal(f.Phrases, other.Phrases)
}

// IsCloneOf reports whether both come from one folder of one repository.
func (f Fingerprint) IsCloneOf(stored Fingerprint) bool {
	return f.Origin != 0 && f.Origin == stored.Origin
}

// HasOtherHost reports whether they were cloned from different addresses.
func (f Fingerprint) HasOtherHost(stored Fingerprint) bool {
	return f.Hosted && stored.Hosted && f.Origin != stored.Origin
}

// SharesFilesWith reports whether a repository or a file of the stored project is here, unchanged.
func (f Fingerprint) SharesFilesWith(stored Fingerprint) bool {
	return slices.ContainsFunc(f.Stamps, func(stamp hash) bool { return slices.Contains(stored.Stamps, stamp) })
}

// HasNotesOf reports whether nearly all of the stored project's notes are here.
func (f Fingerprint) HasNotesOf(stored Fingerprint) bool { return f.shareOf(stored) >= 0.85 }

// Contradicts reports whether this is surely not the stored project. Too little to go by is no contradiction.
func (f Fingerprint) Contradicts(stored Fingerprint) bool {
	if f.IsZero() || f.IsCloneOf(stored) || f.SharesFilesWith(stored) || f.shareOf(stored) >= 0.25 {
		return false
	}
	canCompareNotes := len(f.Phrases) >= fewestPhrases && len(stored.Phrases) >= fewestPhrases
	return canCompareNotes || stored.Origin != 0
}

// shareOf gives the part of the stored sample that is here, or 0 if that is too small to tell projects apart.
func (f Fingerprint) shareOf(stored Fingerprint) float64 {
	if len(stored.Phrases) < fewestPhrases {
		return 0
	}
	found := 0
	for _, phrase := range stored.Phrases {
		if f.allPhrases[phrase] {
			found++
		}
	}
	return float64(found) / float64(len(stored.Phrases))
}
