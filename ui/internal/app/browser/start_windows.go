package browser

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sys/windows"
)

func start(_ context.Context, address string) error {
	wide, err := windows.UTF16PtrFromString(address)
	if err != nil {
		return ErrNotWeb
	}
	// The shell may hand the address to an extension that needs COM on this thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	if err := windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL); err != nil {
		return fmt.Errorf("%w: %w", ErrNoBrowser, err)
	}
	return nil
}
