// Changelens shows changelogs in a window, and searches them and plans upgrades in a terminal.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"changelens/assets"
	"changelens/model/source"
	"changelens/ui"
	"changelens/ui/terminal"
)

func main() { terminal.Main(showWindow) }

var errNoDisplay = errors.New("there is no display to open a window on; " +
	"in a terminal, use 'changelens search', 'releases' or 'upgrade'")

func showWindow(opened source.Source, query, repository string) (err error) {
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
	ui.Run(app.NewWithID(assets.ID), ui.Options{Source: opened, Query: query, Repository: repository})
	return nil
}
