package impact

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"changelens/model"
	"changelens/model/internal/walk"
	"changelens/model/upgrade"
)

// ScanOptions say what to scan.
type ScanOptions struct {
	Roots []Root
	// Progress may be nil. It is told now and then how many files are done, from other goroutines, one call at a time.
	Progress func(done, total int)
}

// Scan is where a user's files use an index's subjects. It holds places and none of their content, and is never modified.
// It serves any plan on that index's library.
type Scan struct {
	Roots []*Scanned
	// subjects run in the order of their first uses.
	subjects []Subject
	uses     map[Subject][]*use
}

// Scanned is how the scan of one root went.
type Scanned struct {
	Name string
	// Err says why none of it could be listed, or is nil.
	Err error
	// Read counts the files that were read.
	Read    int
	Skipped []Skipped

	root    Root
	tree    fs.FS
	listing *walk.Listing
}

// Skipped is a file or a folder that was not read. A folder's name ends in a slash.
type Skipped struct {
	Name string
	// Why is a clause, such as "it is a folder of dependencies".
	Why string
	// Failed says that it should have been read: it is too large, or could not be opened.
	Failed bool
}

// use is one place that names a subject, with what tells whether it means the project's.
type use struct {
	Subject
	place upgrade.Place
	owner owner
	// near says that the file names the project, or one of its programs.
	near bool
	// kind is that of the Kubernetes object around it, or empty.
	kind string
	// chosen says that a template picks it by the cluster or by its values.
	chosen bool
	// prefixed says that the file has a metric's name after a subsystem's.
	prefixed bool
	// off says that a gate is turned off.
	off bool
}

// job is a file to read, and what came of it.
type job struct {
	root *Scanned
	name string
	uses []use
	err  error
}

// Scan reads the user's files. It runs nothing and sends nothing. The error is only ever the context's.
func (x *Index) Scan(ctx context.Context, options ScanOptions) (*Scan, error) {
	scan := &Scan{uses: map[Subject][]*use{}}
	var jobs []job
	for _, root := range options.Roots {
		if slices.ContainsFunc(scan.Roots, func(done *Scanned) bool { return done.Name == root.name }) {
			continue
		}
		scanned := &Scanned{Name: root.name, root: root}
		scan.Roots = append(scan.Roots, scanned)
		scanned.tree, scanned.listing, scanned.Err = root.list(ctx)
		if scanned.Err != nil {
			scanned.Err = cause(scanned.Err)
			continue
		}
		for _, skipped := range scanned.listing.Skipped {
			scanned.skip(skipped.Name, skipped.Why)
		}
		jobs = slices.Grow(jobs, len(scanned.listing.Files))
		for _, name := range scanned.listing.Files {
			jobs = append(jobs, job{root: scanned, name: name})
		}
	}
	x.work(ctx, jobs, options.Progress)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, job := range jobs {
		if job.err != nil {
			job.root.skip(job.name, job.err)
			continue
		}
		job.root.Read++
		for i := range job.uses {
			scan.add(&job.uses[i])
		}
	}
	return scan, nil
}

func (s *Scan) add(u *use) {
	before := s.uses[u.Subject]
	if before == nil {
		s.subjects = append(s.subjects, u.Subject)
	}
	s.uses[u.Subject] = append(before, u)
}

func (x *Index) work(ctx context.Context, jobs []job, progress func(done, total int)) {
	const filesAReport = 256
	var workers sync.WaitGroup
	var reporting sync.Mutex
	var taken atomic.Int64
	done := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var reader walk.Reader
			file := fileScanner{Index: x}
			for i := int(taken.Add(1)) - 1; i < len(jobs) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				job := &jobs[i]
				var text string
				text, job.err = job.root.read(&reader, job.name)
				job.uses = file.scan(ctx, upgrade.Place{Root: job.root.Name, File: job.name}, text)

				reporting.Lock()
				done++
				if progress != nil && (done%filesAReport == 0 || done == len(jobs)) {
					progress(done, len(jobs))
				}
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
}

func (s *Scanned) read(reader *walk.Reader, name string) (text string, err error) {
	if s.tree == nil {
		text, err = reader.Text(s.root.stream)
	} else {
		text, err = reader.File(s.tree, name)
	}
	switch {
	case err == nil && s.tree == nil && strings.TrimSpace(text) == "":
		return "", errEmptyStream
	case len(text) > maxLines && strings.Count(text, "\n") > maxLines:
		return "", errTooLong
	}
	return text, err
}

// maxLines bounds the memory that a file's outline takes.
const maxLines = 2_000_000

var (
	errTooLong = fmt.Errorf("it has more than the limit of %s lines", model.Count(maxLines))
	// errEmptyStream is what a command that failed before a pipe leaves.
	errEmptyStream = errors.New("it is empty")
)

var skippedByRule = []error{walk.ErrIgnored, walk.ErrDependencies, walk.ErrFolderLink, walk.ErrIrregular, walk.ErrBinary}

func (s *Scanned) skip(name string, why error) {
	byRule := slices.ContainsFunc(skippedByRule, func(rule error) bool { return errors.Is(why, rule) })
	s.Skipped = append(s.Skipped, Skipped{Name: name, Why: cause(why).Error(), Failed: !byRule})
}

// cause drops the operation and the path, which the message gives in its own way.
func cause(err error) error {
	if pathError, is := errors.AsType[*fs.PathError](err); is {
		return pathError.Err
	}
	return err
}

// Complete reports whether every root gave a file, and no file failed. If not, a plan with no findings proves little.
func (s *Scan) Complete() bool {
	return !slices.ContainsFunc(s.Roots, func(root *Scanned) bool {
		return root.Read == 0 || slices.ContainsFunc(root.Skipped, func(skipped Skipped) bool { return skipped.Failed })
	})
}
