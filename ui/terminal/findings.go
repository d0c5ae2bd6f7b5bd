package terminal

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/usage"
)

// findingFlags are the flags with which upgrade looks at what the user depends on.
type findingFlags struct {
	watched     []string
	scanned     []string
	failOn      gate.Words
	listSkipped bool
}

func addFindingFlags(command *cobra.Command) *findingFlags {
	f := &findingFlags{}
	flags := command.Flags()
	flags.StringArrayVar(&f.watched, "watch", nil,
		"a flag, gate or API to give a verdict on, and whose changes come first; repeat it for several")
	flags.StringArrayVar(&f.scanned, "scan", nil,
		"a folder or file of yours to look through, or - for standard input; repeat it for several")
	flags.BoolVar(&f.listSkipped, "list-skipped", false, "name every file that the scan skipped, on standard error")
	addGateFlag(command, &f.failOn)
	return f
}

// check finds wrong usage, before anything is loaded.
func (f *findingFlags) check() error {
	if searching := f.failOn.NeedingSearch(); len(searching) > 0 && len(f.scanned)+len(f.watched) == 0 {
		return fmt.Errorf("--fail-on %s needs --scan or --watch, or it could never fail", searching)
	}
	return nil
}

// scan gives nil if the command line names no files.
func (f *findingFlags) scan(r invocation) (*impact.Scan, error) {
	if len(f.scanned) == 0 {
		return nil, nil
	}
	var roots []usage.Root
	for _, name := range f.scanned {
		roots = append(roots, rootNamed(r, name))
	}
	return r.Subjects().Scan(r.Context(), usage.Options{Roots: roots})
}

func rootNamed(r invocation, name string) usage.Root {
	if name == "-" {
		return usage.Stream(name, r.InOrStdin())
	}
	if _, err := os.Stat(name); err != nil && name == usage.SampleName && slices.Contains(r.Source, source.Sample) {
		return usage.SampleFiles()
	}
	return usage.Path(name)
}

// tellScan reports whether a root could not be scanned at all. A gate tells its own blind spots.
func (f *findingFlags) tellScan(r invocation, scan *impact.Scan) (broken bool) {
	if scan == nil {
		return false
	}
	isGated := len(f.failOn) > 0
	for _, root := range scan.Roots {
		for _, skipped := range root.Skipped {
			if f.listSkipped || skipped.Failed && !isGated {
				tell(r.Command, fmt.Sprintf("skipped %s: %s", skipped.Name, skipped.Why))
			}
		}
		broken = broken || root.Err != nil
		switch {
		case isGated:
		case root.Err != nil:
			tell(r.Command, fmt.Sprintf("%s was not scanned: %v", root.Name, root.Err))
		case !root.HasContent:
			tell(r.Command, "nothing was read from "+root.Name)
		}
	}
	return broken
}
