package ui

import "fyne.io/fyne/v2"

// stopHooks is the part of Fyne's lifecycle that its interface leaves out.
type stopHooks interface {
	OnStopped() func()
	SetOnStopped(func())
	SetOnStoppedHookExecuted(func())
}

// showAndRun calls the toolkit's hooks for stopping itself. Fyne 2.7.1 has another goroutine queue them for the UI thread
// just as that stops reading its queue, and on a busy machine can then wait for them for ever.
func showAndRun(toolkit fyne.App, window fyne.Window) {
	if hooks, ok := toolkit.Lifecycle().(stopHooks); ok && hooks.OnStopped() != nil {
		defer hooks.OnStopped()()
		hooks.SetOnStopped(nil)
		hooks.SetOnStoppedHookExecuted(nil)
	}
	window.ShowAndRun()
}
