//go:build unix

package main

import (
	"errors"
	"os"
	"runtime"
	"syscall"
)

// peakMemory returns the most bytes that a process had resident.
func peakMemory(state *os.ProcessState) (float64, error) {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	switch {
	case !ok:
		return 0, errors.New("the system did not report the memory used")
	case runtime.GOOS == "darwin":
		return float64(usage.Maxrss), nil
	}
	return 1024 * float64(usage.Maxrss), nil
}
