// Package wasmcache gives go-graphviz a cache that cannot crash it.
//
// go-graphviz compiles Graphviz while it is initialised, keeps the result under
// the temporary folder, and panics if that cache is another user's, damaged or
// not writable. This package is initialised first, and points the temporary
// folder at a checked cache of the user's own, or at no cache at all.
//
// It comes first because Go initialises ready packages in the order of their
// paths, and go-graphviz waits for path/filepath, which sorts after us. So
// import nothing here that needs os. A test pins the order.
package wasmcache

import (
	"hash/crc32"
	"os"
	"runtime"
	"time"
)

// Each cache is a folder with a name of its own, filled by one process and then
// sealed with a checksum. Only sealed ones are shared, so copies of the program
// that start together never meet in a file.
const (
	sealName   = "/seal"
	roomNeeded = 16 << 20
)

var state struct {
	variable, old string
	wasSet        bool
	root, cache   string
	warm          bool
}

func init() {
	state.variable = "TMPDIR"
	if runtime.GOOS == "windows" {
		state.variable = "TMP"
	}
	state.old, state.wasSet = os.LookupEnv(state.variable)
	// No folder can be made under the null device, so nothing is cached there.
	folder := os.DevNull
	if home, err := os.UserCacheDir(); err == nil {
		state.root = home + "/nimgraph/graphviz-1"
		if state.cache = choose(); state.cache != "" {
			folder = state.cache
		}
	}
	_ = os.Setenv(state.variable, folder)
}

func choose() string {
	if cache := sealedCache(); cache != "" {
		// Another kind of processor would add a file of its own.
		if state.warm = true; hasRoom(cache, 0) {
			return cache
		}
		return ""
	}
	if os.MkdirAll(state.root, 0o700) != nil || !hasRoom(state.root, roomNeeded) {
		return ""
	}
	cache, _ := os.MkdirTemp(state.root, "")
	return cache
}

// sealedCache returns a sound cache, and clears away the damaged and abandoned.
func sealedCache() string {
	entries, _ := os.ReadDir(state.root)
	for _, entry := range entries {
		cache := state.root + "/" + entry.Name()
		seal, err := os.ReadFile(cache + sealName)
		if err == nil && matches(cache, string(seal)) {
			return cache
		}
		if info, statErr := entry.Info(); err == nil || statErr == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.RemoveAll(cache)
		}
	}
	return ""
}

func hasRoom(folder string, size int) bool {
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return false
	}
	block := make([]byte, min(size, 1<<16))
	for written := 0; written < size && err == nil; written += len(block) {
		_, err = probe.Write(block)
	}
	closeErr := probe.Close()
	_ = os.Remove(probe.Name())
	return err == nil && closeErr == nil
}

// files lists the compiled files in a cache.
func files(cache string) []string {
	const nameLength = 64 // a SHA-256 in hex; files being written have longer names
	var paths []string
	versions, _ := os.ReadDir(cache + "/go-graphviz")
	for _, version := range versions {
		folder := cache + "/go-graphviz/" + version.Name()
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if len(entry.Name()) == nameLength {
				paths = append(paths, folder+"/"+entry.Name())
			}
		}
	}
	return paths
}

// A seal is the checksums of a cache's files, in no order.
func checksum(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return "none"
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = file.WriteTo(sum)
	return string(sum.Sum(nil))
}

// matches reports whether every checksum in the seal is that of a file. A file
// beyond those has just been added by a process that is about to seal it.
func matches(cache, seal string) bool {
	found := map[string]bool{}
	for _, path := range files(cache) {
		found[checksum(path)] = true
	}
	for i := 0; i+crc32.Size <= len(seal); i += crc32.Size {
		if !found[seal[i:i+crc32.Size]] {
			return false
		}
	}
	return len(seal) > 0 && len(seal)%crc32.Size == 0
}

// Restore puts the temporary folder back and seals the cache. Call it once
// go-graphviz has been initialised.
func Restore() {
	if state.wasSet {
		_ = os.Setenv(state.variable, state.old)
	} else {
		_ = os.Unsetenv(state.variable)
	}
	if state.cache == "" {
		return
	}
	paths := files(state.cache)
	if !state.warm && (len(paths) == 0 || sealedCache() != "") {
		_ = os.RemoveAll(state.cache)
		return
	}
	if old, _ := os.ReadFile(state.cache + sealName); len(old) == crc32.Size*len(paths) {
		return
	}
	file, err := os.CreateTemp(state.cache, "sealing")
	if err != nil {
		return
	}
	for _, path := range paths {
		_, _ = file.WriteString(checksum(path))
	}
	_ = file.Close()
	_ = os.Rename(file.Name(), state.cache+sealName)
}
