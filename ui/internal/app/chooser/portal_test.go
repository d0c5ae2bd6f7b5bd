//go:build linux

package chooser

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// privateBus makes a new bus, which can start no service, the session's.
func privateBus(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	folder := t.TempDir()
	config := filepath.Join(folder, "bus.conf")
	check(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:path=`+folder+`/bus</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	output, err := daemon.StdoutPipe()
	check(t, err)
	check(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	address = strings.TrimSpace(address)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
	return address
}

const handle = dbus.ObjectPath(portalPath + "/request/test")

// standIn plays the portal.
type standIn struct {
	bus *dbus.Conn
	// asked gets each call, in words.
	asked chan string
}

func newStandIn(t *testing.T, version uint32, answer func(*standIn)) *standIn {
	t.Helper()
	bus, err := dbus.Connect(privateBus(t))
	check(t, err)
	t.Cleanup(func() { _ = bus.Close() })
	p := &standIn{bus, make(chan string, 2)}
	methods := map[string]any{}
	for _, method := range []string{"OpenFile", "SaveFile"} {
		methods[method] = func(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			if folder, ok := options["current_folder"].Value().([]byte); ok {
				options["current_folder"] = dbus.MakeVariant(string(folder))
			}
			delete(options, "handle_token")
			p.asked <- strings.Join([]string{method, parent, title, dbus.MakeVariant(options).String()}, " ")
			answer(p)
			return handle, nil
		}
	}
	check(t, bus.ExportMethodTable(methods, portalPath, chooserInterface))
	check(t, bus.ExportMethodTable(map[string]any{"Close": func() *dbus.Error { p.asked <- "Close"; return nil }}, handle, requestInterface))
	_, err = prop.Export(bus, portalPath, prop.Map{chooserInterface: {"version": {Value: version}}})
	check(t, err)
	_, err = bus.RequestName(portalName, 0)
	check(t, err)
	return p
}

// responding answers before the call returns, and after a response to another request.
func responding(code uint32, addresses ...string) func(*standIn) {
	return func(p *standIn) {
		results := map[string]dbus.Variant{}
		_ = p.bus.Emit(handle+"other", requestInterface+".Response", uint32(dismissed), results)
		if code == chosen {
			results["uris"] = dbus.MakeVariant(addresses)
		}
		_ = p.bus.Emit(handle, requestInterface+".Response", code, results)
	}
}

func TestEachDialogIsAskedForAndItsPathsAreDecoded(t *testing.T) {
	for want, request := range map[string]Request{
		`OpenFile x11:2a Open {"current_folder": <"/notes\x00">, "multiple": <true>}`: {Want: Files, Title: "Open", In: "/notes", X11Window: 42},
		`OpenFile  Scan {"directory": <true>}`:                                        {Want: Folder, Title: "Scan"},
		`SaveFile  Export {"current_name": <"plan.md">}`:                              {Want: Save, Title: "Export", Name: "plan.md"},
	} {
		p := newStandIn(t, 3, responding(chosen, "file:///c++/a%20b%23.md", "file:///caf%C3%A9"))
		paths, err := Choose(t.Context(), request)
		check(t, err)
		if got := <-p.asked; got != want || !slices.Equal(paths, []string{"/c++/a b#.md", "/café"}) {
			t.Errorf("asked %s, want %s; got %q", got, want, paths)
		}
	}
}

func TestADismissedDialogGivesNothing(t *testing.T) {
	defer func(was time.Duration) { soonest = was }(soonest)
	for code, least := range map[uint32]time.Duration{dismissed: time.Hour, 2: 0} {
		soonest = least
		newStandIn(t, 3, responding(code))
		if paths, err := Choose(t.Context(), Request{}); paths != nil || err != nil {
			t.Errorf("code %d gives %v, %v", code, paths, err)
		}
	}
}

func TestWithoutAWorkingPortalTheDialogIsUnavailable(t *testing.T) {
	defer func(was time.Duration) { soonest = was }(soonest)
	soonest = time.Hour
	for name, arrange := range map[string]func(){
		"no bus":          func() { t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+t.TempDir()+"/none") },
		"no portal":       func() { privateBus(t) },
		"an old portal":   func() { newStandIn(t, 2, responding(chosen, "file:///a")) },
		"nothing to show": func() { newStandIn(t, 3, responding(2)) },
		"a remote file":   func() { newStandIn(t, 3, responding(chosen, "sftp://example.com/a")) },
		"the portal ends": func() { newStandIn(t, 3, func(p *standIn) { _, _ = p.bus.ReleaseName(portalName) }) },
	} {
		arrange()
		if _, err := Choose(t.Context(), Request{Want: Folder}); !errors.Is(err, ErrUnavailable) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestTheEndOfTheContextEndsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	newStandIn(t, 3, func(*standIn) { time.AfterFunc(50*time.Millisecond, cancel) })
	if _, err := Choose(ctx, Request{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
