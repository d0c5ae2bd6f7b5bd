package saved

import (
	"encoding/json"
	"strings"

	"changelens/model/search"
	"changelens/model/source"
)

// The chains of migrations. A new format adds a step to its chain, and freezes here the type that it replaces.
var (
	settingsMigrations = []migration{step(settingsFrom1)}
	reviewMigrations   = []migration{step(reviewFrom1), onlyAddsKeys}
)

// onlyAddsKeys is the step to a format that an older release would read, and then write without the new keys.
func onlyAddsKeys(encoded []byte) ([]byte, error) { return encoded, nil }

type settings1 struct {
	Source source.Source   `json:"source"`
	View   view1           `json:"view"`
	Recent []source.Source `json:"recent"`
	// Appearance is passed on as written, so that what it leaves out keeps its default.
	Appearance json.RawMessage `json:"appearance"`
}

type view1 struct {
	Browse    filter1 `json:"browse"`
	Upgrading bool    `json:"upgrading"`
	InPlan    filter1 `json:"in_plan"`
	From      string  `json:"from"`
	To        string  `json:"to"`
	Part      string  `json:"part"`
}

type filter1 struct {
	Text  string       `json:"text"`
	Ticks search.Ticks `json:"ticks"`
}

type migratedSettings1 struct {
	Settings
	Appearance json.RawMessage `json:"appearance"`
}

// settingsFrom1 makes the one view of format 1 the last source's own.
func settingsFrom1(old settings1) migratedSettings1 {
	settings := Settings{Source: old.Source, Recent: old.Recent, Screens: Screens{Screen: "browse"}}
	if old.View.Upgrading {
		settings.Screen = "upgrade"
	}
	if v := old.View; len(old.Source) > 0 {
		settings.SetScreensOf(old.Source, Screens{settings.Screen, map[string]Route{
			"browse":  {Text: v.Browse.Text, Ticks: v.Browse.Ticks},
			"upgrade": {Text: v.InPlan.Text, Ticks: v.InPlan.Ticks, From: v.From, To: v.To, Part: v.Part},
		}})
	}
	return migratedSettings1{settings, old.Appearance}
}

type review1 struct {
	Source source.Source   `json:"source"`
	Watch  []string        `json:"watch"`
	Marks  map[string]bool `json:"marks"`
}

// reviewFrom1 keeps each mark's text. Those that name a place can only be anchored once their library is loaded.
func reviewFrom1(old review1) review {
	migrated := review{owner: owner{Source: old.Source}, Watch: old.Watch}
	for text, set := range old.Marks {
		at := anchor{Name: text}
		if strings.HasPrefix(text, "pr ") || strings.HasPrefix(text, "text ") {
			at = anchor{Format1: text}
		}
		migrated.Marks.put("", at, mark{Annotation: Annotation{Reviewed: set}})
	}
	return migrated
}
