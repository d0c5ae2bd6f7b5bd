package shell

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/panes/files"
	"changelens/ui/internal/screen"
)

// fileChooser asks for paths by the system's dialog, or by ours where there is none.
type fileChooser struct {
	host   screen.Host
	window fyne.Window
	// lastFolder is where the last file was opened or saved.
	lastFolder string
}

// ownDialog shows our dialog, which begins in a folder.
type ownDialog func(start string, chosen func(path string))

// Choose implements screen.Host.
func (c *fileChooser) Choose(request screen.Choosing, chosen func(paths []string)) {
	native := chooser.Request{Want: chooser.Files, Title: request.Title, In: request.Start}
	if request.Folder {
		native.Want = chooser.Folder
	}
	ours := func(start string, take func(string)) { files.Open(c.host, request, start, take) }
	c.choose(native, ours, chosen)
}

func (c *fileChooser) chooseTarget(name string, chosen func(path string)) {
	native := chooser.Request{Want: chooser.Save, Title: "Save as", Name: name}
	ours := func(start string, take func(string)) { files.Save(c.host, start, name, take) }
	c.choose(native, ours, func(paths []string) { chosen(paths[0]) })
}

func (c *fileChooser) choose(request chooser.Request, ours ownDialog, chosen func([]string)) {
	request.In = cmp.Or(request.In, c.startFolder())
	request.X11Window = x11Handle(c.window)
	take := func(paths ...string) {
		if len(paths) > 0 {
			c.lastFolder = filepath.Dir(paths[0])
			chosen(paths)
		}
	}
	application := c.host.App()
	application.Jobs.Start(app.Job{Key: "choose"}, func(ctx context.Context, _ source.Progress) func() {
		switch paths, err := application.Choose(ctx, request); {
		case errors.Is(err, chooser.ErrUnavailable):
			return func() { ours(request.In, func(path string) { take(path) }) }
		case err != nil:
			return func() { c.host.Refuse(app.Capitalised(err.Error())) }
		default:
			return func() { take(paths...) }
		}
	})
}

func x11Handle(window fyne.Window) (handle uintptr) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(system any) {
			if x11, ok := system.(driver.X11WindowContext); ok {
				handle = x11.WindowHandle
			}
		})
	}
	return handle
}

// startFolder is empty for the user's home.
func (c *fileChooser) startFolder() string {
	if c.lastFolder != "" {
		return c.lastFolder
	}
	for _, location := range c.host.App().Project().Source {
		if location.IsLocal() {
			return filepath.Dir(string(location))
		}
	}
	return ""
}
