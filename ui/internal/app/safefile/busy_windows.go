package safefile

import (
	"errors"

	"golang.org/x/sys/windows"
)

// isBusy takes a denied access too: that is how a rename over an open file fails.
func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) ||
		errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
