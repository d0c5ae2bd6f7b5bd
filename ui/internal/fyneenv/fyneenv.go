// Package fyneenv sets what Fyne reads from the environment in its own init functions.
// Go initialises this package before them, because it needs only os and its path sorts first.
package fyneenv

import "os"

func init() {
	// Fyne keeps a texture for each line of text for a minute, a gigabyte after paging through a long list.
	// At ten seconds or less it would walk the whole window in every idle frame.
	setDefault("FYNE_CACHE", "11s")

	// Fyne takes C.UTF-8 for a language, and logs errors even for a subcommand.
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			if len(locale) > 1 && locale[:2] == "C." {
				setDefault("LANGUAGE", "en")
			}
			break
		}
	}
}

func setDefault(name, value string) {
	if os.Getenv(name) == "" {
		_ = os.Setenv(name, value) // it fails only for a malformed name
	}
}
