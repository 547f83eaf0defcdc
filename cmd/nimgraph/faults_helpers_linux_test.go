package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
	"unsafe"
)

// nobody runs the program when the tests run as root, whom no permission stops.
const nobody = 65534

// A machine is a folder that holds the installed program and its users' files.
type machine struct{ root, program string }

func installOnMachine(t *testing.T) machine {
	parent := ""
	if os.Geteuid() == 0 {
		parent = "/tmp" // root's own TMPDIR may be closed to others
	}
	root, err := os.MkdirTemp(parent, "nimgraph-faults")
	succeed(t, err)
	t.Cleanup(func() { os.RemoveAll(root) })
	goCommand(t, ".", []string{"GOBIN=" + root}, "install", ".")
	m := machine{root, filepath.Join(root, "nimgraph")}
	succeed(t, os.Chmod(m.root, 0o755))
	succeed(t, os.Chmod(m.program, 0o755))
	return m
}

// folder makes an empty folder that belongs to the program's user.
func (m machine) folder(t *testing.T) string {
	folder, err := os.MkdirTemp(m.root, "")
	succeed(t, err)
	if os.Geteuid() == 0 {
		succeed(t, os.Chown(folder, nobody, nobody))
	}
	return folder
}

// restrict changes a folder's permissions until the test ends.
func restrict(t *testing.T, folder string, mode os.FileMode) {
	succeed(t, os.Chmod(folder, mode))
	t.Cleanup(func() { _ = os.Chmod(folder, 0o700) })
}

// An account is somewhere to run the program, with an empty PATH.
type account struct {
	machine
	home, temp, work string
}

func (m machine) account(t *testing.T, home string) account {
	return account{m, home, m.folder(t), m.folder(t)}
}

type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
}

func (a account) command(t *testing.T, args ...string) *process {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, a.program, args...)}
	p.Dir, p.Stdout, p.Stderr = a.work, &p.stdout, &p.stderr
	p.Env = []string{"PATH=", "TMPDIR=" + a.temp}
	if a.home != "" {
		p.Env = append(p.Env, "HOME="+a.home)
	}
	if os.Geteuid() == 0 {
		p.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	return p
}

// withLittleRoom makes every write past 1 KB of a file fail, as on a full disk.
func (p *process) withLittleRoom() *process {
	p.Path, p.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 2 && exec "$0" "$@"`}, p.Args...)
	return p
}

// ends runs the process to its end, and requires its status and message.
func (p *process) ends(t *testing.T, status int, message string) {
	t.Helper()
	if p.Process == nil {
		succeed(t, p.Start())
	}
	_ = p.Wait()
	got, text := p.ProcessState.ExitCode(), p.stderr.String()
	if wait := p.ProcessState.Sys().(syscall.WaitStatus); wait.Signaled() {
		got = 128 + int(wait.Signal()) // as a shell reports it
	}
	if got != status || !strings.Contains(text, message) || strings.Contains(text, "goroutine") || strings.Contains(text, ".nimgraph-") {
		t.Fatalf("%v: got status %d and %q, want %d and %q", p.Args, got, text, status, message)
	}
}

// onTerminal sends the process's output to a new pseudo-terminal, and starts it.
// The result waits until the screen has shown the given text, and returns all of it.
func (p *process) onTerminal(t *testing.T) (await func(string) string) {
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	t.Cleanup(func() { master.Close() })
	var unlocked, number uint32
	_, _, unlockErr := syscall.Syscall(syscall.SYS_IOCTL, master.Fd(), syscall.TIOCSPTLCK, uintptr(unsafe.Pointer(&unlocked)))
	_, _, numberErr := syscall.Syscall(syscall.SYS_IOCTL, master.Fd(), syscall.TIOCGPTN, uintptr(unsafe.Pointer(&number)))
	if unlockErr != 0 || numberErr != 0 {
		t.Fatal(unlockErr, numberErr)
	}
	slave, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	succeed(t, err)
	defer slave.Close()
	p.Stdout, p.Stderr = slave, slave
	succeed(t, p.Start())
	var screen []byte
	return func(text string) string {
		t.Helper()
		for block := make([]byte, 4096); !bytes.Contains(screen, []byte(text)); {
			n, err := master.Read(block)
			if screen = append(screen, block[:n]...); err != nil {
				t.Fatalf("the terminal shows %q, and never %q", screen, text)
			}
		}
		return string(screen)
	}
}

// namesIn lists a folder, hidden files too.
func namesIn(t *testing.T, folder string) string {
	entries, err := os.ReadDir(folder)
	succeed(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return strings.Join(names, " ")
}
