//go:build linux

// Package xvfb runs programs on a virtual screen of their own, for the real-window tests and the benchmarks.
// It needs Xvfb and xdotool, and xclip for the clipboard.
package xvfb

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// The screen holds a window of the default size at its corner.
const (
	width    = 1280
	height   = 800
	patience = 20 * time.Second
)

// Screen is a running X server.
type Screen struct {
	server  *exec.Cmd
	display string
	folder  string
	mapped  []byte
	pixels  []byte
}

// Start starts a server that keeps its picture in a folder.
func Start(folder string) (*Screen, error) {
	s := &Screen{folder: folder}
	s.server = exec.Command("Xvfb",
		"-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-fbdir", folder, "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	ready, err := s.server.StdoutPipe()
	if err == nil {
		err = s.server.Start()
	}
	if err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(ready).ReadString('\n')
	s.display = ":" + strings.TrimSpace(number)
	if err == nil {
		err = s.mapPicture()
	}
	if err != nil {
		s.Stop()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	return s, nil
}

// mapPicture maps the server's XWD file: a header, a table of colours, and four bytes a pixel.
func (s *Screen) mapPicture() error {
	const colourCountAt, colourSize = 76, 12
	file, err := os.Open(filepath.Join(s.folder, "Xvfb_screen0"))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s.mapped, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return err
	}
	headerSize := binary.BigEndian.Uint32(s.mapped)
	colours := binary.BigEndian.Uint32(s.mapped[colourCountAt:])
	s.pixels = s.mapped[headerSize+colourSize*colours:]
	return nil
}

// Stop ends the server.
func (s *Screen) Stop() {
	_ = syscall.Munmap(s.mapped)
	_ = s.server.Process.Signal(syscall.SIGTERM)
	_ = s.server.Wait()
}

// Command gives a command that runs on the screen, in the light theme, with its settings under a home folder.
func (s *Screen) Command(ctx context.Context, home, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = append(os.Environ(),
		"DISPLAY="+s.display, "HOME="+home,
		"FYNE_THEME=light", "FYNE_SCALE=1", "FYNE_DISABLE_DPI_DETECTION=1",
		// With a bus, the desktop's own file dialog would open.
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(s.folder, "no-bus"),
		"XDG_CONFIG_HOME="+filepath.Join(home, "config"), "XDG_CACHE_HOME="+filepath.Join(s.folder, "cache"))
	return command
}

// Run runs a tool on the screen and gives its output.
func (s *Screen) Run(tool string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	output, err := s.Command(ctx, s.folder, tool, args...).Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w", tool, strings.Join(args, " "), err)
	}
	return string(output), err
}

// Focus gives the keyboard to a window, as a window manager would.
func (s *Screen) Focus(title string) error {
	_, err := s.Run("xdotool", "search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")
	return err
}

func (s *Screen) row(area image.Rectangle, y int) []byte {
	return s.pixels[4*(y*width+area.Min.X) : 4*(y*width+area.Max.X)]
}

// ShowsText reports whether an area has dark marks on a light ground.
func (s *Screen) ShowsText(area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := s.row(area, y)
		dark := 0
		for green := 1; green < len(row); green += 4 {
			if row[green] < 0x80 {
				dark++
			}
		}
		if dark > 5 && dark < area.Dx()/2 {
			return true
		}
	}
	return false
}

// Checksum changes when an area's picture does.
func (s *Screen) Checksum(area image.Rectangle) uint32 {
	var sum uint32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		sum = crc32.Update(sum, crc32.IEEETable, s.row(area, y))
	}
	return sum
}

// Await reports whether a condition comes to hold within a time.
func Await(limit time.Duration, holds func() bool) bool {
	for start := time.Now(); time.Since(start) < limit; time.Sleep(2 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
