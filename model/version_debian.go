package model

import (
	"cmp"
	"strconv"
	"strings"
)

// ParseDebianVersion reads [epoch:]upstream[-revision]. Such a version is compared with others as dpkg would.
func ParseDebianVersion(text string) (Version, bool) {
	epoch, rest := cutEpoch(text, ':')
	if rest == "" || !isDigit(rest[0]) || leading(rest, func(b byte) bool { return b == ':' || b != '_' && isSuffixByte(b) }) != rest {
		return Version{}, false
	}
	v := Version{text: text, class: numbered, epoch: epoch, debian: true}
	v.numbers, v.suffix = cutNumbers(rest)
	if len(v.numbers) == 0 { // a serial number too long to hold
		v.numbers = []int{0}
	}
	// A tilde in the revision marks a backport of the package, not a pre-release of what it holds.
	if _, upstream, _ := v.debianParts(); strings.Contains(upstream, "~") && !strings.Contains(upstream, "~deb") && !strings.Contains(upstream, "~bpo") {
		v.stage = unknownStage
	}
	return v, true
}

// cutEpoch reads the "2:" of Debian or the "2!" of Python.
func cutEpoch(text string, mark byte) (epoch int, rest string) {
	digits := leading(text, isDigit)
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
	return cmp.Or(cmp.Compare(epochA, epochB), compareDebianPart(upstreamA, upstreamB), compareDebianPart(revisionA, revisionB))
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
		numberA, numberB := leading(a, isDigit), leading(b, isDigit)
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
	case text == "" || isDigit(text[0]):
		return 0
	case text[0] == '~':
		return -1
	case isLetter(text[0]):
		return int(text[0])
	}
	return int(text[0]) + 256
}

// canonicalDebian leaves out what dpkg ignores: leading zeros, and a revision of zero.
func (v Version) canonicalDebian() string {
	epoch, upstream, revision := v.debianParts()
	text := strconv.Itoa(epoch) + ":" + withoutLeadingZeros(upstream)
	if revision = withoutLeadingZeros(revision); revision != "" && revision != "0" || strings.Contains(upstream, "-") {
		text += "-" + cmp.Or(revision, "0")
	}
	return text
}

func withoutLeadingZeros(text string) string {
	var out []byte
	inNumber := false
	for i := range len(text) {
		if text[i] == '0' && !inNumber && i+1 < len(text) && isDigit(text[i+1]) {
			continue
		}
		out, inNumber = append(out, text[i]), isDigit(text[i])
	}
	return string(out)
}
