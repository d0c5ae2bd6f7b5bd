package terminal

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

// findingFlags are the flags with which upgrade looks at what the user depends on.
type findingFlags struct {
	scanned     []string
	failOn      failLevel
	listSkipped bool
}

// failLevel is a value of --fail-on. Each includes those before it.
type failLevel string

const (
	failOnRemoved    failLevel = "removed"
	failOnDeprecated failLevel = "deprecated"
	failOnAction     failLevel = "action-required"
)

func (l *failLevel) String() string { return string(*l) }
func (l *failLevel) Type() string   { return "level" }

func (l *failLevel) Set(text string) error {
	if !slices.Contains([]failLevel{failOnRemoved, failOnDeprecated, failOnAction}, failLevel(text)) {
		return errors.New("use removed, deprecated or action-required")
	}
	*l = failLevel(text)
	return nil
}

func addFindingFlags(command *cobra.Command) *findingFlags {
	f := &findingFlags{}
	command.Flags().StringArrayVar(&f.scanned, "scan", nil, "a folder or file of yours to look through, or - for standard input; repeat it for several")
	command.Flags().Var(&f.failOn, "fail-on", "exit with 3 if a finding is this bad or worse: removed, deprecated or action-required")
	command.Flags().BoolVar(&f.listSkipped, "list-skipped", false, "name every file that the scan skipped, on standard error")
	return f
}

// scan gives nil if the command line names nothing to look for. The window's watch list does not count:
// a gate must mean the same on every machine.
func (f *findingFlags) scan(r invocation, watches bool) (*impact.Scan, error) {
	if len(f.scanned) == 0 && !watches {
		return nil, nil
	}
	return r.Subjects().Scan(r.Context(), usage.Options{Roots: f.roots(r)})
}

// check finds wrong usage, before anything is loaded.
func (f *findingFlags) check(watches bool) error {
	if len(f.scanned) == 0 && !watches && (f.failOn == failOnRemoved || f.failOn == failOnDeprecated) {
		return fmt.Errorf("--fail-on %s needs --scan or --watch, or it could never fail", f.failOn)
	}
	return nil
}

func (f *findingFlags) roots(r invocation) []usage.Root {
	var roots []usage.Root
	for _, name := range f.scanned {
		_, err := os.Stat(name)
		switch {
		case name == "-":
			roots = append(roots, usage.Stream(name, r.InOrStdin()))
		case name == usage.SampleName && err != nil && slices.Contains(r.Source, source.Sample):
			roots = append(roots, usage.SampleFiles())
		default:
			roots = append(roots, usage.Path(name))
		}
	}
	return roots
}

// verdict gives the command's result once the plan is printed. A gate does not pass on files that it could not read.
func (f *findingFlags) verdict(r invocation, plan *upgrade.Plan, scan *impact.Scan) error {
	broken := scan != nil && f.tellScan(r, scan)
	if failing := f.failing(plan, scan != nil); len(failing) > 0 {
		const mostNamed = 10
		names := strings.Join(failing[:min(len(failing), mostNamed)], ", ")
		tell(r.Command, fmt.Sprintf("--fail-on %s found %s: %s", f.failOn, model.Count(len(failing)), names))
		return errFound
	}
	if broken || f.failOn != "" && scan != nil && len(scan.BlindSpots()) > 0 {
		return errReported
	}
	return nil
}

// tellScan reports whether a root could not be scanned at all.
func (f *findingFlags) tellScan(r invocation, scan *impact.Scan) (broken bool) {
	for _, root := range scan.Roots {
		for _, skipped := range root.Skipped {
			if skipped.Failed || f.listSkipped {
				tell(r.Command, fmt.Sprintf("skipped %s: %s", skipped.Name, skipped.Why))
			}
		}
		if root.Err != nil {
			broken = true
			tell(r.Command, fmt.Sprintf("%s was not scanned: %v", root.Name, root.Err))
		} else if root.Read == 0 {
			tell(r.Command, "nothing was read from "+root.Name)
		}
	}
	return broken
}

// failing names what --fail-on fails on. Without findings to go by, action-required means any such change in the plan.
func (f *findingFlags) failing(plan *upgrade.Plan, assessed bool) []string {
	needsAction := func(note *model.Note) bool { return note.Change.Kinds().Has(model.ActionRequired) }
	var names []string
	for _, finding := range plan.Findings {
		if f.failOn != "" && finding.Status == impact.Removed ||
			f.failOn != "" && f.failOn != failOnRemoved && finding.Status == impact.Deprecated ||
			f.failOn == failOnAction && finding.Doubt == "" && slices.ContainsFunc(finding.Notes, needsAction) {
			names = append(names, finding.Label())
		}
	}
	if f.failOn != failOnAction || assessed {
		return names
	}
	for _, entry := range plan.Changes {
		if needsAction(entry.Note) {
			names = append(names, fmt.Sprintf("%s:%d", entry.Note.File.Base(), entry.Note.Line))
		}
	}
	return names
}
