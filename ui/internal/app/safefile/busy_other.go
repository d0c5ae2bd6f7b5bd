//go:build !windows

package safefile

func isBusy(error) bool { return false }
