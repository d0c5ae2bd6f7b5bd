package sheet

import (
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"changelens/ui/internal/look"
)

func shown(t *testing.T, zoom float32, draw func(*Pen) float32) *Sheet {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.New(look.Light, zoom))
	window, s := app.NewWindow(""), New(draw)
	window.SetPadded(false)
	window.SetContent(NewGroup(fyne.Size{}, func(float32, float32) { s.Place(Box{W: 200, H: 100}) }, s))
	window.Resize(fyne.NewSize(400, 400))
	return s
}

func mouseAt(at fyne.Position) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
}

func click(s *Sheet, down, up fyne.Position) {
	s.MouseDown(mouseAt(down))
	s.MouseUp(mouseAt(up))
	s.Tapped(nil)
}

func rows(count *int) func(*Pen) float32 {
	return func(p *Pen) float32 {
		first, end := p.Rows(*count, 20)
		for i := first; i < end; i++ {
			p.Text(0, float32(i)*20+10, strconv.Itoa(i), look.Plain, p.Colours.Text)
		}
		return float32(*count) * 20
	}
}

func TestOnlyWhatIsInViewIsDrawnAndScrollingStaysInRange(t *testing.T) {
	count := 100_000
	s := shown(t, 1, rows(&count))
	s.ScrollTo(1e9)
	if lines := s.Lines(); len(lines) != 5 || lines[4].Text != "99999" {
		t.Errorf("at the end it shows %v", lines)
	}
	count = 3
	s.Redraw()
	if s.Top() != 0 || len(s.Lines()) != 3 {
		t.Errorf("after its content shrank it is at %v and shows %v", s.Top(), s.Lines())
	}
}

func TestRevealScrollsAsLittleAsItCan(t *testing.T) {
	count := 50
	s := shown(t, 1, rows(&count))
	for _, step := range []struct{ row, top float32 }{{2, 0}, {10, 120}, {8, 120}, {1, 20}} {
		s.Reveal(step.row*20, step.row*20+20)
		if s.Top() != step.top {
			t.Errorf("row %v puts the top at %v, want %v", step.row, s.Top(), step.top)
		}
	}
}

func TestTheThumbCanBeDraggedToTheEnd(t *testing.T) {
	count := 50
	s := shown(t, 1, rows(&count))
	s.MouseDown(mouseAt(fyne.NewPos(196, 5)))
	s.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(196, 300)}})
	if s.Top() != 900 {
		t.Errorf("the top is at %v", s.Top())
	}
}

func buttons(pressed *[]string) func(*Pen) float32 {
	return func(p *Pen) float32 {
		control := func(label string, style Style) Control {
			return Control{Label: label, Style: style, Do: func() { *pressed = append(*pressed, label) }}
		}
		return p.Flow(Box{W: p.Width}, control("Fire", Button), Control{Label: "Only text", Style: Link}, control("Vent", Link), control("Lid", Check))
	}
}

func TestAClickMustEndWhereItBeganAtAnyZoom(t *testing.T) {
	var pressed []string
	s := shown(t, 1.5, buttons(&pressed))
	fire, vent := s.Targets()[0].Middle, s.Targets()[1].Middle
	click(s, fire, vent)
	click(s, vent, vent)
	if !slices.Equal(pressed, []string{"Vent"}) {
		t.Errorf("pressed %v", pressed)
	}
}

func TestControlsHaveRolesAndTabVisitsEach(t *testing.T) {
	var pressed []string
	var roles []Role
	s := shown(t, 1, buttons(&pressed))
	s.Focus()
	for _, target := range s.Targets() {
		roles = append(roles, target.Role)
		s.TypedRune(' ')
		s.TypedKey(&fyne.KeyEvent{Name: fyne.KeyTab})
	}
	if !slices.Equal(pressed, []string{"Fire", "Vent", "Lid"}) || !slices.Equal(roles, []Role{RoleButton, RoleLink, RoleCheckbox}) || s.AcceptsTab() {
		t.Errorf("pressed %v, which are %v", pressed, roles)
	}
}

func TestASecondPressNearbyIsDoubleButAThirdIsNot(t *testing.T) {
	count := 3
	s := shown(t, 1, rows(&count))
	var doubles []bool
	s.OnPress = func(press Press) { doubles = append(doubles, press.Double) }
	for _, x := range []float32{50, 90, 91, 91} {
		click(s, fyne.NewPos(x, 10), fyne.NewPos(x, 10))
	}
	if !slices.Equal(doubles, []bool{false, false, true, false}) {
		t.Errorf("got %v", doubles)
	}
}

func TestWhatIsUnderTheMouseStaysLitWhenAClickAddsControls(t *testing.T) {
	var s *Sheet
	var hasBack, isLit bool
	s = shown(t, 1, func(p *Pen) float32 {
		if hasBack {
			p.Spot(Box{W: 20, H: 20}, RoleButton, "Back", func() {})
		}
		isLit = p.Spot(Box{X: 40, W: 20, H: 20}, RoleButton, "Go", func() {
			hasBack = true
			s.Redraw()
		})
		return 20
	})
	at := s.Targets()[0].Middle
	s.MouseMoved(mouseAt(at))
	click(s, at, at)
	if !hasBack || !isLit {
		t.Errorf("clicked is %v, and lit is %v", hasBack, isLit)
	}
}
