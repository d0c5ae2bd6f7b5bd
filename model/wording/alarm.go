package wording

import "strings"

// alarm is what a phrase may warn of.
type alarm uint8

const (
	// harmless phrases hide the others: "line breaking" breaks nothing.
	harmless alarm = iota
	// breaks is a mark that needs no more proof.
	breaks
	// breaksIfMark is the bare word, which counts as a label or in brackets.
	breaksIfMark
	// breaksUnlessMended also describes faults: "fix a breaking change".
	breaksUnlessMended
	// floor speaks of a lowest version, and counts if that is raised.
	floor
	// demand counts if a language or runtime and its version follow.
	demand
	// narrows takes away all but what it names.
	narrows
	// foretells an end, without saying "deprecated" of anything.
	foretells
	exposes
	// exposesIfMended counts where something is fixed or prevented.
	exposesIfMended
)

var alarmPhrases = newPhrasebook([]phraseRow[alarm]{
	{harmless, []string{"line|word|page|circuit|tie|cache breaking",
		"security issue|vulnerability reporting|template|policy", "vulnerability reporting|scan|scans|scanner|scanning|check|checks",
	}},
	{breaks, []string{
		"action|actions is|are? required", "action_required|action-required", "action|actions needed",
		"bc break|breaks", "bc-break", "semver-major", "semver major",
		"not be? fully? backward|backwards compatible", "not be? fully? backward-compatible|backwards-compatible",
		"before you? upgrading|upgrade", "prior to upgrading|upgrade", "do not upgrade to|if|until|unless", "must now", "now must",
		"isn't|aren't backward|backwards compatible", "isn't|aren't backward-compatible|backwards-compatible",
		"users|operators|administrators|admins|you must update|migrate|switch|rebuild|regenerate|recreate|re-create",
		"will need to update|migrate|switch|rebuild|regenerate|recreate|re-create",
	}},
	{breaksUnlessMended, []string{
		"breaking api|behavior|behaviour|behavioral|format|config|configuration|cli? change|changes", "breaking-change", "api|abi break|breaks",
		"backward|backwards|forward|forwards incompatible|incompatibility", "backward-incompatible|backwards-incompatible", "incompatible api? change|changes",
		"break|breaks|breaking the? backward|backwards|api|abi|binary|source? compatibility", "potentially|technically|possibly breaking",
		"may|might|will|could|can break .. existing|users|clients|code|scripts|setups|configurations|consumers|deployments|applications",
	}},
	{breaksIfMark, []string{"breaking|incompatible|important|attention"}},
	{narrows, []string{"now only support|supports"}},
	{foretells, []string{
		"now emit|emits|raise|raises|issue|issues|trigger|triggers a? deprecationwarning|futurewarning",
		"now emit|emits|raise|raises|issue|issues|trigger|triggers|print|prints|log|logs a? deprecation warning|warnings",
		"last|final release|version|series to|that|which|with? support|supports|supporting", "support .. will end",
	}},
	{floor, []string{"minimum|minimal|msrv|baseline"}},
	{demand, []string{"require|requires|required|requiring|requirement", "needs"}},
	{exposes, []string{
		"security issue|issues|vulnerability|vulnerabilities|fix|fixes|bug|bugs|flaw|flaws|hole|advisory|advisories|problem|problems",
		"security release|releases|patch|patches|update|updates", "unsound|unsoundness|vulnerability",
		"vulnerable to|dependency|dependencies|version|versions", "soundness issue|issues|bug|bugs|hole|fix|fixes",
	}},
	{exposesIfMended, []string{
		"timing|replay|downgrade attack|attacks", "vulnerabilities|xss|redos|denial-of-service|soundness", "denial of service", "path|directory traversal",
		"sql|command|header|code|shell|html|crlf injection", "remote|arbitrary code execution", "request smuggling",
		"open redirect", "backtracking protection", "prototype pollution", "privilege escalation", "authentication|authorization bypass",
		"leaking|leaked credentials|secrets|passwords", "credential|credentials|password leak|leaks|leakage", "ssrf|xxe", "csrf in", "heap|stack buffer overflow",
	}},
})

// alarms gives the warnings that a sentence holds.
func (s sentence) alarms() Signals {
	var signals Signals
	if hasAdvisoryID(s.text) {
		signals |= Security
	}
	for i := 0; i < len(s.words); i++ {
		meaning, end := alarmPhrases.match(s, i)
		if end < 0 || s.words[i].is(name) && meaning == breaksUnlessMended && s.text[s.words[i].start-min(1, s.words[i].start)] == '\'' {
			continue
		}
		signals |= s.signalOf(meaning, span{i, end})
		i = end - 1
	}
	return signals
}

func (s sentence) signalOf(meaning alarm, phrase span) Signals {
	switch {
	case meaning == harmless || s.isDenied(phrase):
	case meaning == narrows:
		return Removal
	case meaning == foretells:
		return Deprecation
	case meaning == exposes, meaning == exposesIfMended && s.mends():
		return Security
	case meaning == breaks && (!s.word(phrase.from).is(subordinator) && s.word(phrase.from).lower != "prior" || s.instructs(phrase)),
		meaning == breaksIfMark && s.isMark(phrase),
		meaning == breaksUnlessMended && (s.isMark(phrase) || !s.isAboutMending(phrase)),
		meaning == floor && s.raisesFloor(phrase),
		meaning == demand && s.demandsRuntime(phrase):
		return Breaking
	}
	return 0
}

// nearby is how many words before a phrase a "no" still denies it.
const nearby = 4

func (s sentence) isDenied(phrase span) bool {
	for i := phrase.from - 1; i >= max(0, phrase.from-nearby) && s.words[i].stop == 0 && !s.words[i+1].opens; i-- {
		if w := s.words[i]; w.is(negation) && !w.is(repair) && s.words[i+1].lower != "longer" || s.words[i+1].lower == "longer" && s.word(phrase.from).lower != "security" || w.lower == "prevent" && s.word(phrase.from).lower == "breaking" {
			return s.word(phrase.from).lower != "before" && s.word(phrase.from).lower != "prior"
		}
	}
	return false
}

// isMark reports whether the phrase stands alone: as a label, in brackets, or in capitals.
func (s sentence) isMark(phrase span) bool {
	first, last := s.words[phrase.from], s.words[phrase.to-1]
	written := s.text[first.start:first.end]
	opens := phrase.from == 0 || first.opens || s.words[phrase.from-1].stop != 0
	closes := last.stop != 0 && last.stop != ',' || phrase.to == len(s.words)
	if first.lower == "important" || first.lower == "attention" {
		return opens && last.stop == ':' && written == strings.ToUpper(written)
	}
	return opens && closes && (first.lower != "incompatible" || first.opens || phrase.from == 0) || written == "BREAKING"
}

func (s sentence) mends() bool {
	for _, w := range s.words {
		if w.is(repair) || mendingWords[w.lower] {
			return true
		}
	}
	return false
}

var mendingWords = setOf("address addresses addressed mitigate mitigates mitigated patch patches patched protect protects protection prevention bypass potential possible close closes")

func (s sentence) isAboutMending(phrase span) bool {
	return s.has(span{0, phrase.from}, repair) || s.word(phrase.from-1).is(needless) || s.word(phrase.from-1).lower == "any" || s.word(phrase.from-2).lower == "subject" ||
		s.word(phrase.from-1).lower == "the" && phrase.from > s.afterLabel()+1 || s.hasWord(span{0, phrase.from}, "will") && s.hasWord(span{0, len(s.words)}, "future")
}

// instructs tells "back up before upgrading" from "the tool checks its health before upgrading".
func (s sentence) instructs(phrase span) bool {
	if s.words[phrase.to-1].lower == "upgrade" && s.words[phrase.to-2].lower != "you" && !s.has(span{0, len(s.words)}, advice) {
		return false
	}
	all, start := span{0, len(s.words)}, s.afterLabel()
	if s.hasWord(all, "now") && !s.has(all, advice) && !s.hasWord(all, "your") {
		return false
	}
	return !s.word(start).is(repair) || strings.HasPrefix(s.word(start).lower, "ensure")
}
