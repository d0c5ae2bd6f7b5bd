package report

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// secrets match a credential. Their first group is what comes before it.
var secrets = []*regexp.Regexp{
	regexp.MustCompile(`(://)[^/?#\s]+(@)`),
	regexp.MustCompile(`(?i)([?&][\w-]*(?:token|key|secret|password|signature|sig)=)[^&#\s"']*[^&#\s"':.,)]()`),
	regexp.MustCompile(`\b(gh[pousr]_|github_pat_|glpat-|npm_)[A-Za-z0-9][\w-]*\d[\w-]{8,}()`),
}

// shareable takes the home folder and credentials out of text that comes from this machine, such as a message or a
// line of the user's code. A changelog's own text is public, and does not go through it.
func shareable(text string) string {
	if strings.ContainsAny(text, "@=_-") {
		for _, secret := range secrets {
			text = secret.ReplaceAllString(text, "${1}…${2}")
		}
	}
	return withoutHome(text)
}

func allShareable(texts []string) []string {
	all := make([]string, len(texts))
	for i, text := range texts {
		all[i] = shareable(text)
	}
	return all
}

// withoutHome writes ~ for the home folder, whose name is often a person's.
func withoutHome(text string) string {
	home, err := os.UserHomeDir()
	home = filepath.Clean(home)
	if err != nil || filepath.Dir(home) == home {
		return text
	}
	return replacePath(replacePath(text, home), filepath.ToSlash(home))
}

// replacePath leaves a longer name alone: /home/ann is no part of /home/anna, or of /mnt/home/ann.
func replacePath(text, home string) string {
	var done strings.Builder
	for {
		before, after, found := strings.Cut(text, home)
		if !found {
			return done.String() + text
		}
		isInName := before != "" && isNameByte(before[len(before)-1]) || after != "" && isNameByte(after[0])
		if isInName {
			done.WriteString(before + home)
		} else {
			done.WriteString(before + "~")
		}
		text = after
	}
}

func isNameByte(b byte) bool {
	isLetter := 'a' <= b|0x20 && b|0x20 <= 'z'
	isDigit := '0' <= b && b <= '9'
	return isLetter || isDigit || b == '-' || b == '_'
}

// portable leaves a file outside the checkout only its folder and name, since the rest tells of one machine.
func portable(file string) string {
	if !filepath.IsAbs(file) && !strings.HasPrefix(file, "~/") {
		return file
	}
	return "…/" + filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
}
