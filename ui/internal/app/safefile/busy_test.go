package safefile

import (
	"errors"
	"io/fs"
	"testing"
	"time"
)

func TestOnlyABusyFileIsTriedAgainAndNotForEver(t *testing.T) {
	busy := errors.New("another program has it open")
	for name, c := range map[string]struct {
		failure   error
		failures  int
		wantTries int
		want      error
	}{
		"busy for a moment": {busy, 2, 3, nil},
		"busy for ever":     {busy, 100, 5, busy},
		"missing":           {fs.ErrNotExist, 100, 1, fs.ErrNotExist},
	} {
		tries := 0
		try := func() error {
			tries++
			if tries > c.failures {
				return nil
			}
			return c.failure
		}
		err := retry(try, func(err error) bool { return errors.Is(err, busy) }, 10*time.Millisecond)
		if !errors.Is(err, c.want) || tries != c.wantTries {
			t.Errorf("%s: got %v after %d tries", name, err, tries)
		}
	}
}
