package ecosystem

import (
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/exports"
)

// codeReader is an Ecosystem that can tell what a copy's code offers.
type codeReader interface {
	// Exports takes the copy of a pin, and reads nothing until it is asked. It may give nil.
	Exports(pin lock.Pin, found installed.Copy) *exports.Copy
}

// Exports gives what a pin's copy offers, or nil if that cannot be told.
func Exports(of Ecosystem, pin lock.Pin, found installed.Copy) *exports.Copy {
	reader, readsCode := of.(codeReader)
	// Outside a registry, one version number may stand for any code.
	isReleased := pin.Origin != lock.Repository && pin.Origin != lock.LocalPath
	if !readsCode || !isReleased || !found.Is(pin) {
		return nil
	}
	return reader.Exports(pin, found)
}
