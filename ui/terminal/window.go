package terminal

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/spf13/cobra"

	"changelens/assets"
	"changelens/model/source"
	"changelens/ui"
)

var errNoDisplay = errors.New("there is no display to open a window on; in a terminal, use 'changelens search', 'releases' or 'upgrade'")

func windowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "changelens [SOURCE...]",
		Short: "View changelogs, search them and plan upgrades",
		Long: "Changelens opens changelogs in a window. A SOURCE is a file, a folder, a URL, github:OWNER/REPO, gitlab:GROUP/PROJECT, kubernetes or sample.\n" +
			"With none it opens the last one. The commands below need no display.",
		Args:              cobra.ArbitraryArgs,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	query := command.Flags().String("query", "", "text for the search box")
	repository := addRepositoryFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		return failed(showWindow(ui.Options{Source: source.Of(args...), Query: *query, Repository: repository.address}))
	}
	return command
}

func showWindow(options ui.Options) (err error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	// The toolkit tells of a display that it cannot reach only by this panic.
	defer func() {
		if cause := recover(); strings.Contains(fmt.Sprint(cause), "GLFW library is not initialized") {
			err = errNoDisplay
		} else if cause != nil {
			panic(cause)
		}
	}()
	app.SetMetadata(fyne.AppMetadata{
		ID: assets.ID, Name: assets.Name, Version: assets.Version, Build: 1,
		Icon: fyne.NewStaticResource("icon.png", assets.Icon), Migrations: map[string]bool{"fyneDo": true},
	})
	ui.Run(app.NewWithID(assets.ID), options)
	return nil
}
