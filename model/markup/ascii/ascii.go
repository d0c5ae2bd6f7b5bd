// Package ascii tests single bytes, for scanners that have no need to decode their text.
package ascii

// IsDigit accepts 0 to 9.
func IsDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsLetter accepts a to z in either case.
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// IsLower accepts a to z.
func IsLower(b byte) bool { return 'a' <= b && b <= 'z' }

// IsUpper accepts A to Z.
func IsUpper(b byte) bool { return 'A' <= b && b <= 'Z' }

// IsAlphanumeric accepts letters and digits.
func IsAlphanumeric(b byte) bool { return IsDigit(b) || IsLetter(b) }

// IsWord accepts letters, digits and the underscore.
func IsWord(b byte) bool { return IsAlphanumeric(b) || b == '_' }

// IsName accepts the bytes of a word, and the hyphen.
func IsName(b byte) bool { return IsWord(b) || b == '-' }

// IsHex accepts the digits of a hash, which is written in lower case.
func IsHex(b byte) bool { return IsDigit(b) || 'a' <= b && b <= 'f' }

// IsSpace accepts a space, a tab and a line feed.
func IsSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\n' }

// Lower gives a letter in lower case. What it gives for other bytes is never a letter.
func Lower(b byte) byte { return b | 0x20 }

// OneOf reports whether b is among the marks.
func OneOf(b byte, marks string) bool {
	for i := range len(marks) {
		if marks[i] == b {
			return true
		}
	}
	return false
}

// Span counts the leading bytes that pass a test.
func Span(text string, passes func(byte) bool) int {
	for i := range len(text) {
		if !passes(text[i]) {
			return i
		}
	}
	return len(text)
}

// All reports whether every byte passes a test.
func All(text string, passes func(byte) bool) bool { return Span(text, passes) == len(text) }

// Leading gives the leading bytes that pass a test.
func Leading(text string, passes func(byte) bool) string { return text[:Span(text, passes)] }

// LeadingDigits gives the number that opens the text, or "".
func LeadingDigits(text string) string { return Leading(text, IsDigit) }
