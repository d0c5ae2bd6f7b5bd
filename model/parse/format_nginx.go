package parse

import (
	"strings"

	"changelens/model"
)

// nginxFormat has "Changes with nginx 1.2.3" and "*) Bugfix: …". Apache's and OpenSSL's older files are like it.
var nginxFormat = format{
	detect: func(s sample) bool {
		return strings.Contains(s.head, " *) ") && strings.Contains(s.head, "Changes ") && !s.isMarkdown()
	},
	read: readNginx,
}

var nginxTags = wordKinds(map[model.Kind]string{
	model.Bug:      "Bugfix, Workaround",
	model.Feature:  "Feature, Improvement",
	model.Changed:  "Change",
	model.Security: "Security, SECURITY",
})

func readNginx(lines []line) (*document, error) {
	d, err := readText(lines, markTitles, always(bulleted))
	if err != nil || !d.plain {
		return d, err
	}
	for _, l := range d.lines {
		if tag, _, _ := strings.Cut(l.body(), ":"); l.class == bulletLine && nginxTags[tag] != 0 {
			d.facts[l.number] = facts{kinds: nginxTags[tag]}
		}
	}
	return d, nil
}
