package report

import (
	"encoding/json"

	"changelens/assets"
	"changelens/model/report/internal/sarif"
)

// writeSARIF gives a result for each place. What belongs to no line is a notification.
func writeSARIF(out *output, d *Document) {
	run := sarif.Run{
		Tool:        sarif.Tool{Driver: sarif.Driver{Name: assets.Name, Version: assets.Version}},
		Invocations: []sarif.Invocation{{Succeeded: true, Notifications: notifications(d)}},
		Results:     []sarif.Result{},
	}
	for _, r := range rules {
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarif.Rule{ID: r.id, Description: sarif.Say(r.meaning)})
	}
	var locator sarif.Locator
	for _, a := range d.alerts() {
		run.Results = append(run.Results, resultOf(a, &locator))
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	out.err = encoder.Encode(sarif.NewLog(run))
}

func resultOf(a alert, locator *sarif.Locator) sarif.Result {
	if a.pin.Name != "" {
		a.at.line = locator.LineOf(a.at.path, a.pin)
	}
	text := joinSome(": ", a.about, a.text)
	result := sarif.Result{
		Rule:      a.rule.id,
		Level:     a.rule.level,
		Message:   sarif.Say(text),
		Locations: []sarif.Location{locator.At(a.at.path, a.at.line)},
	}
	if a.accepted != "" {
		// GitHub takes no notice of a suppression, so the level falls too.
		result.Level = "note"
		result.Message = sarif.Say(text + " Accepted: " + sentence(oneLine(a.accepted)))
		result.Suppressions = []sarif.Suppression{{Kind: "external", Justification: a.accepted}}
	}
	return result
}

func notifications(d *Document) []sarif.Notification {
	all := []sarif.Notification{{Level: "note", Message: sarif.Say(joinWords(d.summary, d.preface()))}}
	for _, caveat := range d.caveats() {
		all = append(all, sarif.Notification{Level: "warning", Message: sarif.Say(caveat)})
	}
	return all
}
