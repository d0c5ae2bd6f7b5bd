package model

import (
	"strconv"
	"strings"
	"time"

	"changelens/model/markup/ascii"
)

// versionClass orders the sorts of version, oldest first.
type versionClass uint8

const (
	unversioned versionClass = iota
	// revision is a count such as r110, which a project had before its numbers.
	revision
	numbered
	dated
	unreleased
)

// Version names a release. The zero value is "Unversioned".
// It has an order of its own, because dates, 1.0b1 and "Unreleased" must sort together.
type Version struct {
	text    string
	class   versionClass
	numbers []int
	suffix  string
	// stage is below zero for a pre-release, and above it for a repackaging.
	stage int
	epoch int
	// debian says that the version is in dpkg's order, where 1.0-1 follows 1.0.
	debian bool
	// before is set where a changelog shows that the version is older than its numbers say.
	before *Version
}

const (
	unknownStage = -3
	repackaged   = 1
	maxDigits    = 14
)

var stages = map[string]int{
	"dev": -6, "snapshot": -6, "nightly": -6, "canary": -6,
	"alpha": -5, "beta": -4,
	"next": -2, "pre": -2, "preview": -2, "m": -2,
	"rc": -1, "cr": -1,
	"post": repackaged, "p": repackaged, "patch": repackaged, "hotfix": repackaged, "sp": repackaged,
	"ee": repackaged, "ce": repackaged, "final": repackaged, "ga": repackaged, "release": repackaged,
	"stable": repackaged, "lts": repackaged,
}

var shortStages = map[string]string{"a": "alpha", "b": "beta", "c": "rc"}

// Unreleased is the version of notes that no release has shipped yet.
func Unreleased() Version { return Version{class: unreleased} }

// ParseVersion reads a version such as v1.2.3-rc.1, 3.0.0beta2, 1!2.0, 1:2.3-1, r110, 2024-03-01 or Unreleased.
func ParseVersion(text string) (Version, bool) {
	switch {
	case strings.EqualFold(text, "unreleased"):
		return Unreleased(), true
	case strings.EqualFold(text, "unversioned"):
		return Version{}, true
	case len(text) == len(time.DateOnly) && text[4] == '-':
		if day, err := time.Parse(time.DateOnly, text); err == nil {
			return Version{text: text, class: dated, numbers: []int{day.Year(), int(day.Month()), day.Day()}}, true
		}
	}
	if count, isRevision := strings.CutPrefix(text, "r"); isRevision {
		numbers, rest := cutNumbers(count)
		if len(numbers) != 1 || rest != "" {
			return Version{}, false
		}
		return Version{text: text, class: revision, numbers: numbers}, true
	}
	if _, rest := cutEpoch(text, ':'); rest != text {
		return ParseDebianVersion(text)
	}
	if text != "" && ascii.Lower(text[0]) == 'v' {
		text = strings.TrimPrefix(text[1:], ".")
	}
	v := Version{text: text, class: numbered}
	var rest string
	v.epoch, rest = cutEpoch(text, '!')
	v.numbers, rest = cutNumbers(rest)
	tooLong := len(rest) > 1 && rest[0] == '.' && ascii.IsDigit(rest[1])
	if len(v.numbers) == 0 || tooLong || !isSuffix(rest) {
		return Version{}, false
	}
	v.suffix = strings.ToLower(rest)
	v.stage = stageOf(v.suffix)
	return v, true
}

// isSuffix reports whether the text may follow a version's numbers.
func isSuffix(text string) bool {
	if text == "" {
		return true
	}
	return ascii.All(text, isSuffixByte) && ascii.IsAlphanumeric(text[len(text)-1]) && !strings.Contains(text, "..")
}

func isSuffixByte(b byte) bool { return ascii.IsAlphanumeric(b) || ascii.OneOf(b, "-._~+") }

// cutNumbers reads numbers with dots between them, up to the first that is too long.
func cutNumbers(text string) (numbers []int, rest string) {
	const usualPlaces = 3
	if ascii.LeadingDigits(text) != "" {
		numbers = make([]int, 0, usualPlaces)
	}
	for rest = text; ; {
		digits := ascii.Leading(text, ascii.IsDigit)
		if digits == "" || len(digits) > maxDigits {
			return numbers, rest
		}
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
		rest = text[len(digits):]
		if !strings.HasPrefix(rest, ".") {
			return numbers, rest
		}
		text = rest[1:]
	}
}

func stageOf(suffix string) int {
	if suffix == "" {
		return 0
	}
	if suffix[0] == '+' {
		return repackaged
	}
	body := strings.TrimLeft(suffix, "-._~")
	word := ascii.Leading(body, ascii.IsLetter)
	// Java's 1.0-M1 is a milestone, but OpenSSL's 1.0.2m follows 1.0.2l.
	if stage, ok := stages[word]; ok && suffix != "m" {
		return stage
	}
	// Python's 1.0a1 comes before 1.0, but OpenSSL's 1.0.2a after 1.0.2.
	if short := shortStages[word]; short != "" && word != suffix {
		return stages[short]
	}
	if suffix[0] == '-' || suffix[0] == '~' {
		return unknownStage
	}
	return repackaged
}

// String gives the version as written, without a leading v.
func (v Version) String() string {
	switch v.class {
	case unversioned:
		return "Unversioned"
	case unreleased:
		return "Unreleased"
	default:
		return v.text
	}
}

// Label gives the version for display: v1.2.3, but 2024-03-01, 1:2.3-1 and Unreleased as they are.
func (v Version) Label() string {
	if v.class == numbered && !v.debian {
		return "v" + v.text
	}
	return v.String()
}

// Canonical gives one spelling for all versions that compare equal.
func (v Version) Canonical() string {
	if v.class != numbered {
		return v.String()
	}
	if v.debian {
		return v.canonicalDebian()
	}
	count := len(v.numbers)
	for count > 3 && v.numbers[count-1] == 0 {
		count--
	}
	const usualLength = 32
	numbers := make([]byte, 0, usualLength)
	for i := range max(count, 3) {
		numbers = strconv.AppendInt(append(numbers, '.'), int64(v.Number(i)), 10)
	}
	return v.epochPrefix() + string(numbers[1:]) + v.suffix
}

func (v Version) epochMark() byte {
	if v.debian {
		return ':'
	}
	return '!'
}

func (v Version) epochPrefix() string {
	if v.epoch == 0 {
		return ""
	}
	return strconv.Itoa(v.epoch) + string(v.epochMark())
}

// Number gives the major (0), minor (1) or patch (2) number; one that is not written is zero.
func (v Version) Number(place int) int {
	if place < len(v.numbers) {
		return v.numbers[place]
	}
	return 0
}

// Places says how many numbers are written: two for 1.27, none for Unreleased.
func (v Version) Places() int { return len(v.numbers) }

// Suffix gives what follows the numbers, such as "-rc.1".
func (v Version) Suffix() string { return v.suffix }

// IsDate reports whether the release is named by its day.
func (v Version) IsDate() bool { return v.class == dated }

// IsRevision reports whether the release is named by a count such as r110.
func (v Version) IsRevision() bool { return v.class == revision }

// IsPrerelease reports whether the version comes before the one with the same numbers.
func (v Version) IsPrerelease() bool { return v.stage < 0 }

// Line gives major.minor after any epoch, or the year of a date.
func (v Version) Line() string {
	switch v.class {
	case numbered:
		return v.epochPrefix() + strconv.Itoa(v.Number(0)) + "." + strconv.Itoa(v.Number(1))
	case dated:
		return strconv.Itoa(v.Number(0))
	case revision:
		return "Revisions"
	default:
		return v.String()
	}
}

// SharesLine reports whether two versions have the same Line.
func (v Version) SharesLine(other Version) bool {
	if v.class != numbered || other.class != numbered {
		return v.Line() == other.Line()
	}
	return v.epoch == other.epoch && v.Number(0) == other.Number(0) && v.Number(1) == other.Number(1)
}
