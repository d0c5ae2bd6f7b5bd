package terminal

// The script "package" builds this file into a copy of the program, which then only writes the manual pages to a folder.
// Its name hides it from Go's tools, so that what cobra needs for manuals stays out of go.mod.

import (
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"changelens/assets"
	"changelens/model/source"
)

const sections = `

# EXIT STATUS
0 on success, 1 for a failure or a gate that could not see, 2 for wrong usage, and 3 if --fail-on has found something.

# FILES
Settings and reviews are in ~/.config/changelens, and downloads in ~/.cache/changelens.
The full manual is in /usr/share/doc/changelens.`

func init() {
	root := rootCommand(func(source.Source, string, string) error { return nil })
	for _, command := range append(root.Commands(), root) {
		asMarkdown(command)
	}
	root.Long += sections
	root.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "1", Source: assets.Name + " " + assets.Version, Manual: "User Commands"}
	if err := doc.GenManTree(root, header, os.Args[1]); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}

// asMarkdown protects a command's help, which cobra reads as Markdown on the way to a manual.
func asMarkdown(command *cobra.Command) {
	escape := strings.NewReplacer("*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`).Replace
	command.Long = escape(command.Long)
	command.Flags().VisitAll(func(flag *pflag.Flag) { flag.Usage = escape(flag.Usage) })
	command.Example = regexp.MustCompile(`(?m)^  `).ReplaceAllString(command.Example, "")
}
