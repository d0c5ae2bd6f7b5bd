package planlist

import (
	"changelens/model/gate"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
)

// VerdictInk gives the colour of a verdict.
func VerdictInk(verdict gate.Verdict, colours *look.Palette) look.Colour {
	switch verdict {
	case gate.VerdictAffectsYou:
		return colours.Red
	case gate.VerdictBreaking:
		return colours.Purple
	case gate.VerdictRoutine:
		return colours.Green
	}
	return colours.Amber
}

// VerdictNotice gives the banner that a screen leads with.
func VerdictNotice(verdict gate.Verdict, summary string) app.Notice {
	notice := app.Notice{IsVerdict: true, Tone: app.Warning, Headline: summary}
	switch verdict {
	case gate.VerdictAffectsYou:
		notice.Tone = app.Alarm
	case gate.VerdictRoutine:
		notice.Tone = app.Info
	}
	return notice
}
