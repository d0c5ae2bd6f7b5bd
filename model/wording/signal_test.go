package wording

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var signalCases = map[Signals][]string{
	Removal: {
		"The --old-buoys flag has been removed.",
		"Removed the tide_seconds metric.",
		"The moor command is no longer supported, use dock.",
		"dockd: drop the deprecated night shift",
		"Harbour.moor() was renamed to Harbour.dock().",
		"The TideMark condition has been renamed to TideLevel.",
		"tide_mean is now called tide_average.",
		"The TideTables gate is always on and can no longer be specified.",
		"We have dropped support for wooden hulls.",
		"Remove tide table (TT) support",
		"Add --beacons and remove --buoys",
		"The pilot no longer accepts the --depth option.",
		"Night mooring removed",
		"Tug APIs scheduled for removal by 2.0 are no longer served to pilots.",
		"Got rid of the --buoys option",
		"The TideTables gate has been removed, since the TideTables feature is always on.",
		"Replaced tide_mean with the tide_average metric.",
		"New berths will no longer have the beta depth label.",
		"The tug image no longer has support for rafts.",
		"rename the max_draught option to depth (while keeping the old one for now)",
		"Since its deprecation in 1.2, the moor_all method did nothing, and has been removed.",
		"The pilot now only supports v2 charts.",
		"Harbour.Berths has been made private.",
		"Remove moor, use dock instead",
		"The --buoys flag is gone.",
		"deps: winch@2.0.0\nFaster ropes\nRemove the slack option",
	},
	Deprecation: {
		"Fix and deprecate Harbour.moor",
		"Deprecate the fog collector",
		"The --buoys flag will be deprecated and removed in a future release.",
		"fs: runtime deprecate fog horns",
		"Harbour.moor() now emits a DeprecationWarning.",
		"This is the last release to support rafts.",
		"Support for rafts will end in the spring.",
		"The --buoys flag is being replaced with beacons.",
		"The --buoys flag is deprecated and will be removed in v3.0.",
		"Marked Harbour.moor as deprecated",
		"The TideTables gate will no longer be accepted in 2.7.",
		"The logbook format is slated for removal.",
		"Add --beacons, which replaces --buoys, which has been deprecated.",
		"Emit a deprecation warning when moor is called",
		"Night mooring may be removed in a future release.",
	},
	Removal | Deprecation: {"Night mooring has been deprecated and removed.", "Removed --buoys. The --beacons flag is deprecated."},
	Removal | Breaking:    {"Drop Node 14", "Drop EOL Python 3.7", "Drop support for Python 3.8", "Ruby 2.6 is no longer supported."},
	Breaking: {
		"Typed charts. (Breaking change)",
		"The gauge shows fathoms [BC BREAK]",
		"(SEMVER-MAJOR) refuse a zero draught",
		"One call to sail. This is NOT backward compatible!",
		"(Potentially breaking) Berths count from one",
		"[breaking] Berths count from one",
		"Empty the logbook before upgrading.",
		"ACTION_REQUIRED: set a draught",
		"This may break existing scripts.",
		"Do not upgrade if your tugs are at sea.",
		"Callers must now pass a tide.",
		"IMPORTANT: the depth is in metres",
		"Bump MSRV to 1.74",
		"This version of the pilot needs Go 1.23.",
		"Raise the baseline to Java 17",
		"This isn't backward compatible.",
		"Operators must migrate their charts.",
		"You will need to rebuild the logbook.",
		"This is an ABI break.",
		"The minimum supported Go version is now 1.24.",
		"Now requires Node.js 20 or later",
		"Java 17 is now required.",
	},
	Security: {
		"Update the winch for GHSA-2222-cccc-9999",
		"See RUSTSEC-2099-0001.",
		"Rebuilt because of GO-2099-1234",
		"Closes PYSEC-2099-12",
		"ci: mitigate CVE-2099-12345",
		"This release mends a security issue in the gate.",
		"Rope::split was unsound.",
		"Avoid leaking passwords into the logbook",
		"Fix prototype pollution in the chart merger",
		"Prevent SSRF through beacons",
		"See ghsa-cccc-cccc-cccc",
		"Close an open redirect in the gate",
		"Prevent path traversal in chart names",
		"The gate no longer has a security hole.",
	},
	0: {
		"Ropes are removed from the queue once they are tied.",
		"Removed the finalizer from berths",
		"Remove the limitation on draught",
		"Removed a noisy warning about --buoys",
		"Remove unused helper functions",
		"Remove the placeholder",
		"Replaced the ropeHelper function with knots.Tie",
		"Replace use of the --buoys flag with --beacons",
		"The draught field was deprecated in 1.2 and has stayed empty.",
		"Fix the CSRF token's lifetime",
		"Remove the dependency on tide_tables",
		"docs: remove the --buoys flag from the guide",
		"Fix a crash when the --buoys flag is removed",
		"The --buoys flag will not be removed.",
		"The --buoys flag should be removed from your units.",
		"The --buoys flag was accidentally removed.",
		"Allow users to add and remove labels",
		"Add Queue.remove() and the --drop option",
		"Berths marked for deletion are skipped.",
		"Ships are no longer left adrift.",
		"Replaced the deprecated rope package in the tests.",
		"Deprecated flags are listed last.",
		"The v2 API is not yet deprecated.",
		"The gauge forgets obsolete readings.",
		"Tugs now skip the pier, since piers were removed in 1.4.",
		"A non-breaking change to the gate.",
		"There are no breaking changes.",
		"Berths are faster, no further action required",
		"Revert the breaking change to berths",
		"See the guide for any breaking changes.",
		"An important fix for tugs",
		"We inadvertently removed support for rafts.",
		"The example changed from --depth=1 to --depth=2",
		"Fix line breaking in the logbook",
		"The pilot now checks the tide before upgrading a berth.",
		"Allow setting the minimum TLS version",
		"Lower the MSRV to 1.60",
		"Charts no longer require Python 3.9.",
		"Add security groups to piers",
		"Report CPU vulnerabilities as a gauge",
		"Ship CARGO-2099-1234 has docked",
	},
}

func TestSignals(t *testing.T) {
	for want, texts := range signalCases {
		for _, text := range texts {
			var got Signals
			for _, mark := range Marks(text, "") {
				got |= mark.Signals
			}
			if got != want {
				t.Errorf("%q: got %04b, want %04b", text, got, want)
			}
		}
	}
}

func TestCodeInMarkdownIsAName(t *testing.T) {
	if len(Marks("Removed moor", "Removed `moor`")) != 1 || len(Marks("Removed moor", "Removed moor")) != 0 {
		t.Error("only the backticks should make it a removal")
	}
}

// A cue with no stem in it would never be looked for, and a stem with no cue only costs time.
func TestCuesAndStemsAgree(t *testing.T) {
	texts := slices.Concat(spellingsOf(fateRules), spellingsOf(alarmRules))
	for _, text := range texts {
		if !stems.in(text + " ") {
			t.Errorf("%q has no word in stems", text)
		}
	}
	all := strings.ToLower(strings.Join(texts, " \n") + " xss. xss) xss, GO-20 " + strings.Join(advisoryPrefixes, " "))
	for _, stem := range slices.Concat(stems.lists...) {
		if !strings.Contains(all, stem) {
			t.Errorf("no cue has the stem %q", stem)
		}
	}
}

func TestHintsAreNotRuledOut(t *testing.T) {
	for setting, rules := range hintRules {
		for _, text := range spellingsOf(rules) {
			if !Setting(setting).mayHint(text + " ") {
				t.Errorf("%q would not be read", text)
			}
		}
	}
}

func spellingsOf[Meaning any](t *table[Meaning]) []string {
	var all []string
	for _, r := range t.rules {
		for _, pattern := range r.cue {
			all = append(all, spellings(newPhrase(pattern))...)
		}
	}
	return all
}

func spellings(p phrase) []string {
	if len(p) == 0 {
		return []string{""}
	}
	var all []string
	for _, rest := range spellings(p[1:]) {
		if p[0].optional || p[0].words == nil {
			all = append(all, rest)
		}
		for _, text := range p[0].words {
			all = append(all, strings.TrimSpace(text+" "+rest))
		}
	}
	return all
}

func TestAnyJumbleOfWordsIsRead(t *testing.T) {
	parts := strings.Fields(`( ) [ ] : ; , . - — " ' é “ () 1.2 --a`)
	for _, texts := range signalCases {
		parts = append(parts, strings.Fields(strings.Join(texts, " "))...)
	}
	slices.Sort(parts)
	random := rand.New(rand.NewPCG(3, 4))
	for range 30000 {
		var text strings.Builder
		for range 1 + random.IntN(10) {
			text.WriteString(parts[random.IntN(len(parts))] + [...]string{" ", " ", " ", " ", " ", "", "\n", ": "}[random.IntN(8)])
		}
		readAll(t, text.String())
	}
}

func FuzzReading(f *testing.F) {
	for _, texts := range signalCases {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(readAll)
}

func readAll(t *testing.T, text string) {
	SortOf(text)
	Implied(text, text, InMajor)
	TonesOf(text, text)
	Floors(text, text)
	for _, statement := range Statements(text, text) {
		if !strings.Contains(text, statement.About) || !strings.Contains(text, statement.Replacement) {
			t.Fatalf("%q: %+v is not from the text", text, statement)
		}
	}
	if excerpt := Excerpt(text, text, true); (excerpt == "") != (len(Marks(text, text)) == 0) || strings.Contains(excerpt, "\n") {
		t.Fatalf("%q: the excerpt is %q", text, excerpt)
	}
}
