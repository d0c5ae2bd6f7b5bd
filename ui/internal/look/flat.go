package look

import (
	"reflect"

	"fyne.io/fyne/v2"
)

// FlattenMenuBar hides the shadow around a window's menu bar. That is eight pictures, most of them outside the window,
// which Fyne would draw at each repaint. Only a method with types that Fyne keeps to itself leads to it.
func FlattenMenuBar(canvas fyne.Canvas) {
	walk := reflect.ValueOf(canvas).MethodByName("WalkTrees")
	if !walk.IsValid() {
		return
	}
	visitor := walk.Type().In(0)
	hide := reflect.MakeFunc(visitor, func(nodeAndPlace []reflect.Value) []reflect.Value {
		object := nodeAndPlace[0].Interface().(interface{ Obj() fyne.CanvasObject }).Obj()
		isAtCorner := nodeAndPlace[1].IsZero()
		if isAtCorner && reflect.TypeOf(object).String() == "*widget.Shadow" {
			object.Hide()
		}
		return nil
	})
	walk.Call([]reflect.Value{hide, reflect.Zero(visitor)})
}
