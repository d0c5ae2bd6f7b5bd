//go:build !linux

package terminal

func askForLargePages() {}
