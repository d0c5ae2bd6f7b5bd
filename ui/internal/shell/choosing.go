package shell

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2/driver"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/panes/files"
	"changelens/ui/internal/screen"
)

// Choose implements screen.Host.
func (s *Shell) Choose(request screen.Choosing, chosen func(paths []string)) {
	want := chooser.Files
	if request.Folder {
		want = chooser.Folder
	}
	s.choose(chooser.Request{Want: want, Title: request.Title, In: request.Start}, chosen, func(start string, one func(string)) { files.Open(s, request, start, one) })
}

func (s *Shell) chooseTarget(name string, chosen func(path string)) {
	request := chooser.Request{Want: chooser.Save, Title: "Save as", Name: name}
	s.choose(request, func(paths []string) { chosen(paths[0]) }, func(start string, one func(string)) { files.Save(s, start, name, one) })
}

// choose shows the system's dialog, or ours where there is none.
func (s *Shell) choose(request chooser.Request, chosen func([]string), ours func(start string, chosen func(string))) {
	request.In, request.X11Window = cmp.Or(request.In, s.startFolder()), s.nativeWindow()
	take := func(paths ...string) {
		if len(paths) > 0 {
			s.lastFolder = filepath.Dir(paths[0])
			chosen(paths)
		}
	}
	s.app.Jobs.Start(app.Job{Key: "choose"}, func(ctx context.Context, _ source.Progress) func() {
		switch paths, err := s.app.Choose(ctx, request); {
		case errors.Is(err, chooser.ErrUnavailable):
			return func() { ours(request.In, func(path string) { take(path) }) }
		case err != nil:
			return func() { s.Refuse(app.Capitalised(err.Error())) }
		default:
			return func() { take(paths...) }
		}
	})
}

func (s *Shell) nativeWindow() (handle uintptr) {
	if native, ok := s.frame.(driver.NativeWindow); ok {
		native.RunNative(func(system any) {
			if x11, ok := system.(driver.X11WindowContext); ok {
				handle = x11.WindowHandle
			}
		})
	}
	return handle
}

// startFolder is empty for the user's home.
func (s *Shell) startFolder() string {
	if s.lastFolder != "" {
		return s.lastFolder
	}
	for _, location := range s.app.Project().Source {
		if location.IsLocal() {
			return filepath.Dir(string(location))
		}
	}
	return ""
}
