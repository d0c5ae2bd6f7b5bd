package unread

import (
	"cmp"
	"os"
	"slices"
	"strings"
)

// baseImages gives the images that a Dockerfile builds on or copies from, with its arguments filled in.
func baseImages(text string) []string {
	var images []string
	arguments := map[string]string{}
	stages := map[string]bool{"scratch": true}
	add := func(image string) {
		image = os.Expand(image, func(reference string) string {
			name, fallback, _ := strings.Cut(reference, ":-")
			return cmp.Or(arguments[name], fallback, "$"+name)
		})
		isStageNumber := strings.Trim(image, "0123456789") == ""
		if !stages[strings.ToLower(image)] && !isStageNumber {
			images = append(images, image)
		}
	}
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		words := strings.Fields(line)
		if len(words) < 2 {
			continue
		}
		switch rest := words[1:]; strings.ToUpper(words[0]) {
		case "ARG":
			for _, word := range rest {
				name, value, _ := strings.Cut(word, "=")
				arguments[name] = cmp.Or(strings.Trim(value, `"'`), arguments[name])
			}
		case "FROM":
			rest = slices.DeleteFunc(rest, func(word string) bool { return strings.HasPrefix(word, "--") })
			// Any other count of words is not Docker's FROM, but a line of a script.
			if len(rest) == 1 || len(rest) == 3 && strings.EqualFold(rest[1], "AS") {
				add(rest[0])
			}
			if len(rest) == 3 {
				stages[strings.ToLower(rest[2])] = true
			}
		case "COPY":
			for _, word := range rest {
				if image, found := strings.CutPrefix(word, "--from="); found {
					add(image)
				}
			}
		}
	}
	return images
}
