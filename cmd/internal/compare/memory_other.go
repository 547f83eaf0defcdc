//go:build !unix

package main

import (
	"errors"
	"os"
)

func peakMemory(*os.ProcessState) (float64, error) {
	return 0, errors.New("memory can be measured only on Linux and macOS")
}
