//go:build !linux

package pace

func askForLargePages() {}
