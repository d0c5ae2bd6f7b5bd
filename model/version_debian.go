package model

import (
	"cmp"
	"strconv"
	"strings"

	"changelens/model/markup/ascii"
)

// ParseDebianVersion reads [epoch:]upstream[-revision]. Such a version is compared with others as dpkg would.
func ParseDebianVersion(text string) (Version, bool) {
	epoch, rest := cutEpoch(text, ':')
	if ascii.LeadingDigits(rest) == "" || !ascii.All(rest, isDebianByte) {
		return Version{}, false
	}
	v := Version{text: text, class: numbered, epoch: epoch, debian: true}
	v.numbers, v.suffix = cutNumbers(rest)
	if len(v.numbers) == 0 { // a serial number too long to hold
		v.numbers = []int{0}
	}
	// A tilde in the revision marks a backport of the package, not a pre-release of what it holds.
	_, upstream, _ := v.debianParts()
	isBackport := strings.Contains(upstream, "~deb") || strings.Contains(upstream, "~bpo")
	if strings.Contains(upstream, "~") && !isBackport {
		v.stage = unknownStage
	}
	return v, true
}

func isDebianByte(b byte) bool { return ascii.IsAlphanumeric(b) || ascii.OneOf(b, "-.~+:") }

// cutEpoch reads the "2:" of Debian or the "2!" of Python.
func cutEpoch(text string, mark byte) (epoch int, rest string) {
	digits := ascii.Leading(text, ascii.IsDigit)
	if digits == "" || len(digits) > maxDigits || len(digits) == len(text) || text[len(digits)] != mark {
		return 0, text
	}
	epoch, _ = strconv.Atoi(digits)
	return epoch, text[len(digits)+1:]
}

func (v Version) debianParts() (epoch int, upstream, revision string) {
	_, upstream = cutEpoch(v.text, v.epochMark())
	if dash := strings.LastIndexByte(upstream, '-'); dash >= 0 {
		return v.epoch, upstream[:dash], upstream[dash+1:]
	}
	return v.epoch, upstream, ""
}

func compareDebian(a, b Version) int {
	epochA, upstreamA, revisionA := a.debianParts()
	epochB, upstreamB, revisionB := b.debianParts()
	return cmp.Or(
		cmp.Compare(epochA, epochB),
		compareDebianPart(upstreamA, upstreamB),
		compareDebianPart(revisionA, revisionB),
	)
}

// compareDebianPart takes turns at the text between numbers, and at the numbers.
func compareDebianPart(a, b string) int {
	for a != "" || b != "" {
		for debianWeight(a) != 0 || debianWeight(b) != 0 {
			if order := cmp.Compare(debianWeight(a), debianWeight(b)); order != 0 {
				return order
			}
			a, b = a[1:], b[1:]
		}
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		numberA, numberB := ascii.LeadingDigits(a), ascii.LeadingDigits(b)
		if order := cmp.Or(cmp.Compare(len(numberA), len(numberB)), strings.Compare(numberA, numberB)); order != 0 {
			return order
		}
		a, b = a[len(numberA):], b[len(numberB):]
	}
	return 0
}

// debianWeight orders by the first byte: a tilde, then the end or a digit, then letters, then the rest.
func debianWeight(text string) int {
	switch {
	case text == "" || ascii.IsDigit(text[0]):
		return 0
	case text[0] == '~':
		return -1
	case ascii.IsLetter(text[0]):
		return int(text[0])
	}
	return int(text[0]) + 256
}

// canonicalDebian leaves out what dpkg ignores: leading zeros, and a revision of zero.
func (v Version) canonicalDebian() string {
	epoch, upstream, revision := v.debianParts()
	text := strconv.Itoa(epoch) + ":" + withoutLeadingZeros(upstream)
	revision = withoutLeadingZeros(revision)
	if revision != "" && revision != "0" || strings.Contains(upstream, "-") {
		text += "-" + cmp.Or(revision, "0")
	}
	return text
}

func withoutLeadingZeros(text string) string {
	var out []byte
	inNumber := false
	for i := range len(text) {
		if text[i] == '0' && !inNumber && i+1 < len(text) && ascii.IsDigit(text[i+1]) {
			continue
		}
		out = append(out, text[i])
		inNumber = ascii.IsDigit(text[i])
	}
	return string(out)
}
