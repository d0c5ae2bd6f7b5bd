package jsonform

import (
	"changelens/model"
	"changelens/model/impact"
)

type event struct {
	Version     string       `json:"version"`
	Stage       string       `json:"stage"`
	Announced   bool         `json:"announced"`
	Basis       impact.Basis `json:"basis"`
	Default     string       `json:"default,omitempty"`
	Programs    []string     `json:"programs"`
	Replacement string       `json:"replacement,omitempty"`
	Changes     []change     `json:"changes"`
}

// Life writes a subject's life.
func (s *Stream) Life(life *impact.Life) {
	member(s, "subject", life.Name)
	member(s, "sort", life.Sort.String())
	if life.Reach != "" {
		member(s, "reference_reaches", life.Reach)
	}
	listMember(s, "events", life.Events, eventOf)
	listMember(s, "other_changes", life.Others(), mentionOf)
}

func eventOf(e impact.Event) event {
	return event{
		Version:     e.Version,
		Stage:       e.Stage.String(),
		Announced:   e.Announced,
		Basis:       e.Basis,
		Default:     string(e.Default),
		Programs:    neverNil(e.Programs),
		Replacement: e.Replacement,
		Changes:     formsOf(e.Mentions, mentionOf),
	}
}

func mentionOf(mention model.Mention) change { return changeOf(mention.Note) }
