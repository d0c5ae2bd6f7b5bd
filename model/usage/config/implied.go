package config

import (
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/profile"
)

// readVolume reads the key that gives a volume its type, in a pod's list or in a PersistentVolume.
func (r *Reader) readVolume(at int) {
	row := &r.Rows[at]
	if row.Value != "" && row.Value[0] != '{' {
		return
	}
	holder := r.keyAbove(at)
	isListed := strings.HasSuffix(holder, "olumes")
	if !isListed && holder != "spec" {
		return
	}
	if entry := r.Entry(profile.Volume(row.Key)); entry != nil && (isListed || r.kindAround(at) == "PersistentVolume") {
		r.add(entry.Subject, at, Context{Near: true})
	}
}

// keyAbove gives the key that a row stands under, or "". JSON gives a list's item a row of its own.
func (r *Reader) keyAbove(at int) string {
	parent := r.Rows[at].Parent
	if parent >= 0 && r.Rows[parent].Key == "" {
		parent = r.Rows[parent].Parent
	}
	if parent < 0 {
		return ""
	}
	return r.Rows[parent].Key
}

// readPort reads the port of a probe, a container or a service, where the file says which program listens on it.
func (r *Reader) readPort(at int) {
	entry := r.Entry(profile.Port(r.Rows[at].Scalar()))
	if entry == nil {
		return
	}
	r.flag = entry
	if program := r.listener(at); program != "" {
		r.add(entry.Subject, at, Context{Owner: Owner{Program: program}, Near: true})
	}
}

// listener gives the project's program that a port is of: by its container, the key above it, or a service's selector.
func (r *Reader) listener(port int) string {
	const mostSteps = 4
	at := r.Rows[port].Parent
	for steps := 0; at >= 0 && steps < mostSteps; steps++ {
		if arguments := r.Siblings(at, "args"); len(arguments) > 0 {
			if owner := r.rememberedOwner(arguments[0]); owner != unknown {
				return owner.Program
			}
		}
		if len(r.Siblings(at, "command"))+len(r.Siblings(at, "image")) > 0 {
			return r.containerOwner(at).Program
		}
		if program := r.programCalled(r.Rows[at].Key); program != "" {
			return program
		}
		if selectors := r.Siblings(at, "selector"); len(selectors) > 0 {
			return r.selected(selectors[0])
		}
		at = r.Rows[at].Parent
	}
	return ""
}

func (r *Reader) selected(selector int) string {
	for _, text := range spelling.Tokens(r.textUnder(selector)) {
		if program := r.Programs.Own(text); program == text {
			return program
		}
	}
	return ""
}
