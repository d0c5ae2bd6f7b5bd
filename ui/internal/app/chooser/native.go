//go:build windows || (darwin && cgo)

package chooser

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/sqweek/dialog"
)

func choose(ctx context.Context, request Request) ([]string, error) {
	var path string
	ended := make(chan error, 1)
	// These dialogs cannot be closed from outside, so at the end of ctx one is only abandoned.
	go func() {
		runtime.LockOSThread()
		var err error
		path, err = show(request)
		ended <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-ended:
		if errors.Is(err, dialog.ErrCancelled) {
			return nil, nil
		} else if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		return []string{path}, nil
	}
}

func show(request Request) (string, error) {
	switch request.Want {
	case Folder:
		return dialog.Directory().Title(request.Title).SetStartDir(request.In).Browse()
	case Save:
		return dialog.File().Title(request.Title).SetStartDir(request.In).SetStartFile(request.Name).Save()
	}
	return dialog.File().Title(request.Title).SetStartDir(request.In).Load()
}
