package graph

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"math/bits"
)

// A store numbers positions in the order in which they are added.
//
// Most positions fit in one word, a short key, which is both what is compared
// and what is kept. The others are kept as varints and found by their hash.
type store struct {
	slots []slot   // open addressing, at most 5/8 full
	shift uint     // 64 - log2(len(slots))
	keys  []uint64 // by number: a short key, or isLong plus an offset in long
	long  []byte
}

// A slot splits its key so that it takes 12 bytes rather than 16.
type slot struct {
	low, high uint32
	next      int32 // the position's number plus one; 0 in an empty slot
}

func (s slot) key() uint64 { return uint64(s.high)<<32 | uint64(s.low) }

const (
	isLong     = 1 << 63
	lengthBits = 5
	valueBits  = 63 - lengthBits
	minSlots   = 16
)

// widths holds the bits that each number gets in a short key, by length.
var widths = func() (w [1 << lengthBits]uint8) {
	for n := 1; n < len(w); n++ {
		w[n] = uint8(valueBits / n)
	}
	return w
}()

// The seed decides only where a key sits in the table, never its number.
var seed = maphash.MakeSeed()

func shortKey(p Position) (key uint64, ok bool) {
	if len(p) >= len(widths) {
		return 0, false
	}
	width := widths[len(p)] & 63
	var all uint64
	for _, n := range p {
		all |= uint64(n)
		key = key<<width | uint64(n)
	}
	return key<<lengthBits | uint64(len(p)), all>>width == 0
}

func appendLong(b []byte, p Position) []byte {
	for _, n := range p {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

func longKey(long []byte) uint64 { return maphash.Bytes(seed, long) | isLong }

// keyOf returns p's key and, if that is a hash, the bytes that it stands for.
func keyOf(p Position) (key uint64, long []byte) {
	if key, ok := shortKey(p); ok {
		return key, nil
	}
	long = appendLong(nil, p)
	return longKey(long), long
}

func (s *store) len() int { return len(s.keys) }

func (s *store) home(key uint64) uint64 {
	return (key ^ key>>29) * 0x9E3779B97F4A7C15 >> (s.shift & 63)
}

// find returns the number of a position, or -1.
func (s *store) find(key uint64, long []byte) int32 {
	mask := uint64(len(s.slots) - 1)
	for i := s.home(key); ; i = (i + 1) & mask {
		at := s.slots[i]
		if at.next == 0 || at.key() == key && (key < isLong || bytes.Equal(s.bytes(at.next-1), long)) {
			return at.next - 1
		}
	}
}

// add returns the number of a position, giving it the next one if it is new.
func (s *store) add(key uint64, long []byte) int32 {
	if id := s.find(key, long); id >= 0 {
		return id
	}
	if key < isLong {
		s.keys = append(s.keys, key)
	} else {
		s.keys = append(s.keys, isLong|uint64(len(s.long)))
		if need := len(s.long) + binary.MaxVarintLen64 + len(long); need > cap(s.long) {
			// append would grow by quarters, leaving several times the size as garbage.
			s.long = append(make([]byte, 0, 2*need), s.long...)
		}
		s.long = append(binary.AppendUvarint(s.long, uint64(len(long))), long...)
	}
	s.place(slot{uint32(key), uint32(key >> 32), int32(len(s.keys))})
	if 8*len(s.keys) > 5*len(s.slots) {
		old := s.slots
		s.makeSlots(2 * len(old))
		for _, at := range old {
			if at.next != 0 {
				s.place(at)
			}
		}
	}
	return int32(len(s.keys) - 1)
}

func (s *store) place(at slot) {
	i := s.home(at.key())
	for s.slots[i].next != 0 {
		i = (i + 1) & uint64(len(s.slots)-1)
	}
	s.slots[i] = at
}

func (s *store) makeSlots(n int) {
	s.slots = make([]slot, n)
	s.shift = uint(64 - bits.TrailingZeros(uint(n)))
}

// reset empties the store in time proportional to what it held.
func (s *store) reset() {
	if s.slots == nil || len(s.slots) > 64*max(len(s.keys), minSlots) {
		s.makeSlots(minSlots)
	} else if len(s.keys) > 0 {
		clear(s.slots)
	}
	s.keys, s.long = s.keys[:0], s.long[:0]
}

func (s *store) bytes(id int32) []byte {
	b := s.long[s.keys[id]&^isLong:]
	n, size := binary.Uvarint(b)
	return b[size : size+int(n)]
}

// entry returns what find and add take for the position numbered id.
func (s *store) entry(id int32) (key uint64, long []byte) {
	if s.keys[id] < isLong {
		return s.keys[id], nil
	}
	long = s.bytes(id)
	return longKey(long), long
}

// position decodes the position numbered id, reusing p's memory.
func (s *store) position(id int32, p Position) Position {
	p = p[:0]
	if key := s.keys[id]; key < isLong {
		n := int(key % (1 << lengthBits))
		width := int(widths[n])
		for i := n - 1; i >= 0; i-- {
			p = append(p, int(key>>(lengthBits+i*width)&(1<<width-1)))
		}
		return p
	}
	for b := s.bytes(id); len(b) > 0; {
		n, size := binary.Uvarint(b)
		p, b = append(p, int(n)), b[size:]
	}
	return p
}
