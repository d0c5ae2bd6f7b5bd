package model

import (
	"strconv"
	"strings"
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
		} else if word != "" && isLetter(word[0]) {
			words[i] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, " ")
}

// Plural gives a count with its noun: "1 change", "13,374 changes".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return Count(count) + " " + noun
}

// Count gives a number with commas between its thousands.
func Count(count int) string {
	digits := strconv.Itoa(count)
	for end := len(digits) - 3; end > 0; end -= 3 {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}
