package terminal

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/source"
)

// repositoryFlag is the value of --repository, as a web address.
type repositoryFlag struct{ address string }

func addRepositoryFlag(command *cobra.Command) *repositoryFlag {
	flag := &repositoryFlag{}
	command.Flags().Var(flag, "repository", "the repository that numbers such as #12 link to: "+
		"its address, or OWNER/NAME on GitHub; it is remembered, until an empty one is given")
	return flag
}

func (f *repositoryFlag) String() string { return f.address }
func (f *repositoryFlag) Type() string   { return "address" }

func (f *repositoryFlag) Set(text string) (err error) {
	f.address = ""
	if text != "" {
		f.address, err = source.ParseRepository(text)
	}
	return err
}

// tellPackages says how to open the changelogs that were found and not read.
func tellPackages(command *cobra.Command, loaded *source.Loaded) {
	const mostListed = 50
	packages := loaded.Packages
	if len(packages) == 0 {
		return
	}
	if len(loaded.Library.Releases) > 0 {
		others := model.Plural(len(packages), "other changelog")
		tell(command, "not read: "+others+"; to open one, give it as in -s "+quoted(packages[0].Location))
		return
	}
	lines := []string{"open one with -s:"}
	for _, p := range packages[:min(len(packages), mostListed)] {
		name := strings.Join(strings.Fields(p.Name), " ")
		lines = append(lines, fmt.Sprintf("  -s %s  (%s)", quoted(p.Location), name))
	}
	if more := len(packages) - mostListed; more > 0 {
		lines = append(lines, "  and "+model.Count(more)+" more")
	}
	tell(command, strings.Join(lines, "\n"))
}

var plainPath = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// quoted gives a location as it can be pasted into a shell.
func quoted(location source.Location) string {
	if plainPath.MatchString(string(location)) {
		return string(location)
	}
	return "'" + strings.ReplaceAll(string(location), "'", `'\''`) + "'"
}
