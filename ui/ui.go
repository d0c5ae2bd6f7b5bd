// Package ui is the window: a shell around a list of screens.
package ui

import (
	"log"

	"fyne.io/fyne/v2"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/crashlog"
	_ "changelens/ui/internal/locale" // for its init
	"changelens/ui/internal/look"
	"changelens/ui/internal/rest"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/screens/browse"
	"changelens/ui/internal/screens/dependencies"
	"changelens/ui/internal/screens/upgrade"
	"changelens/ui/internal/shell"
)

var screens = []screen.Maker{browse.New, upgrade.New, dependencies.New}

// Options says what a window begins with.
type Options struct {
	// Source is opened in place of the last one, if it is not empty.
	Source source.Source
	// Query is put into the search box.
	Query string
	// Repository is the address that the source's numbers link to. It is remembered.
	Repository string
}

// Run shows the window, and returns when it has been closed. It must be called on the main goroutine.
func Run(toolkit fyne.App, options Options) {
	look.StopAnimations(toolkit)
	var sleeper rest.Sleeper
	environment := app.UserEnvironment(sleeper.Do)
	crashes, _ := crashlog.Start(environment.Folder) // the banner tells of a folder that cannot be written
	environment.Crashes = crashes.Earlier
	window := shell.New(shell.Options{
		Environment: environment,
		Toolkit:     toolkit,
		Screens:     screens,
		Source:      options.Source,
		Repository:  options.Repository,
		Query:       options.Query,
	})
	sleeper.Watch(window.LastPainted)
	showAndRun(toolkit, window.Window())
	if err := window.Close(); err != nil {
		log.Print("changelens: the last changes to settings and marks could not be saved: ", err)
	}
	crashes.Stop()
}
