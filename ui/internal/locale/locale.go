// Package locale keeps Fyne from taking C.UTF-8 for a language, over which it logs errors even for a subcommand.
// Fyne does so in an init function. This one runs earlier, as it needs only os and its path sorts first.
package locale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			if len(locale) > 1 && locale[:2] == "C." && os.Getenv("LANGUAGE") == "" {
				_ = os.Setenv("LANGUAGE", "en") // it fails only for a malformed name
			}
			return
		}
	}
}
