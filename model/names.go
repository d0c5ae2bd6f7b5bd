package model

import (
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"changelens/model/markup/ascii"
)

var sigWords = map[string]string{
	"api": "API", "cli": "CLI", "aws": "AWS", "gcp": "GCP", "ui": "UI", "pm": "PM", "k8s": "K8s",
	"openstack": "OpenStack", "vmware": "VMware", "ibmcloud": "IBM Cloud",
}

// SIGLabel gives a SIG's name for display: "API Machinery" for "api-machinery".
func SIGLabel(id string) string {
	words := strings.Split(id, "-")
	for i, word := range words {
		if spelled, ok := sigWords[word]; ok {
			words[i] = spelled
		} else if word != "" && ascii.IsLetter(word[0]) {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, " ")
}

// Plural gives a count with its noun: "1 change", "13,374 changes".
func Plural(count int, noun string) string {
	return Count(count) + " " + english.PluralWord(count, noun, "")
}

// Count gives a number with commas between its thousands.
func Count(count int) string { return humanize.Comma(int64(count)) }

// Some lists names for a message, and counts those past the most: "a, b and 3 more".
func Some(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + Count(len(names)-most) + " more"
}
