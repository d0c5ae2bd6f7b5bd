//go:build !windows && !(darwin && cgo)

package chooser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// The desktop portal is called directly. The toolkit's client for it cannot close a dialog, waits for ever
// if the portal ends, and reads the folder "c++" as "c  ".
const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
	busName          = "org.freedesktop.DBus"
	ownerChanged     = "NameOwnerChanged"

	// firstWithFolders is the version of the portal from which it can ask for a folder.
	firstWithFolders = 3
	// patience is how long the portal may take to start and to take a request.
	patience = 5 * time.Second
)

// The codes of a response.
const (
	chosen = iota
	dismissed
)

// soonest is the least time in which a user could close a dialog. A portal with nothing to show gives up sooner,
// with the code that some desktops also use for Escape.
var soonest = 500 * time.Millisecond

func choose(ctx context.Context, request Request) ([]string, error) {
	paths, err := askPortal(ctx, request)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return paths, nil
}

func askPortal(ctx context.Context, request Request) ([]string, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return nil, err
	}
	defer func() { _ = bus.Close() }()
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)

	starting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	keepOpen := context.AfterFunc(starting, func() { _ = bus.Close() })
	handle, err := show(bus, request)
	keepOpen()
	if err != nil {
		return nil, err
	}
	shown := time.Now()
	for {
		select {
		case <-ctx.Done():
			bus.Object(portalName, handle).Call(requestInterface+".Close", dbus.FlagNoReplyExpected)
			return nil, ctx.Err()
		case signal, open := <-signals:
			if !open || signal.Name == busName+"."+ownerChanged && len(signal.Body) == 3 && signal.Body[2] == "" {
				return nil, errors.New("the portal has ended")
			}
			if signal.Path == handle {
				return pathsOf(signal, time.Since(shown))
			}
		}
	}
}

// show listens before it asks, as the response may come before the request's handle does.
func show(bus *dbus.Conn, request Request) (handle dbus.ObjectPath, err error) {
	if err := bus.Auth(nil); err != nil {
		return "", err
	}
	if err := bus.Hello(); err != nil {
		return "", err
	}
	portal := bus.Object(portalName, portalPath)
	var version uint32
	err = errors.Join(
		bus.AddMatchSignal(
			dbus.WithMatchSender(portalName),
			dbus.WithMatchInterface(requestInterface),
			dbus.WithMatchMember("Response"),
		),
		bus.AddMatchSignal(
			dbus.WithMatchSender(busName),
			dbus.WithMatchMember(ownerChanged),
			dbus.WithMatchArg(0, portalName),
		),
		portal.StoreProperty(chooserInterface+".version", &version),
	)
	if err != nil {
		return "", err
	}
	if request.Want == Folder && version < firstWithFolders {
		return "", errors.New("this portal cannot ask for a folder")
	}
	method := ".OpenFile"
	parent := ""
	options := map[string]dbus.Variant{"handle_token": dbus.MakeVariant("changelens")}
	switch request.Want {
	case Files:
		options["multiple"] = dbus.MakeVariant(true)
	case Folder:
		options["directory"] = dbus.MakeVariant(true)
	case Save:
		method = ".SaveFile"
		options["current_name"] = dbus.MakeVariant(strings.ToValidUTF8(request.Name, "_"))
	}
	if request.In != "" {
		options["current_folder"] = dbus.MakeVariant([]byte(request.In + "\x00"))
	}
	if request.X11Window != 0 {
		parent = fmt.Sprintf("x11:%x", request.X11Window)
	}
	err = portal.Call(chooserInterface+method, 0, parent, request.Title, options).Store(&handle)
	return handle, err
}

func pathsOf(response *dbus.Signal, after time.Duration) ([]string, error) {
	var code uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &code, &results); err != nil {
		return nil, err
	}
	if code > dismissed && after < soonest {
		return nil, errors.New("the portal showed no dialog")
	} else if code != chosen {
		return nil, nil
	}
	var paths []string
	addresses, _ := results["uris"].Value().([]string)
	for _, address := range addresses {
		if file, err := url.Parse(address); err == nil && file.Scheme == "file" {
			paths = append(paths, file.Path)
		}
	}
	if len(paths) == 0 {
		return nil, errors.New("the portal gave no local file")
	}
	return paths, nil
}
