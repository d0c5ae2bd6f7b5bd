//go:build !windows

package browser

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// patience is how long an opener may take to fail. One that still runs by then is waiting for the browser that it started.
var patience = 3 * time.Second

func start(ctx context.Context, address string) error {
	openers := [][]string{{"xdg-open"}, {"gio", "open"}}
	if runtime.GOOS == "darwin" {
		openers = [][]string{{"open"}}
	}
	for _, opener := range openers {
		if _, err := exec.LookPath(opener[0]); err == nil {
			return run(ctx, exec.Command(opener[0], append(opener[1:], address)...))
		}
	}
	return fmt.Errorf("%w: %s is not installed", ErrNoBrowser, openers[0][0])
}

func run(ctx context.Context, opener *exec.Cmd) error {
	// In its own session the browser is safe from a Ctrl+C meant for us, and a text browser cannot take our terminal.
	opener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := opener.Start(); err != nil {
		return fmt.Errorf("%w: %w", ErrNoBrowser, err)
	}
	ended := make(chan error, 1)
	go func() { ended <- opener.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return fmt.Errorf("%w: %s ended with %w", ErrNoBrowser, opener.Args[0], err)
		}
		return nil
	case <-time.After(patience):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
