package store

import (
	"bytes"
	"errors"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// The first byte of a packed column says how the rest is kept.
const (
	asItIs    = 0
	zstandard = 2
)

// Each of these keeps its tables for good, so there is one of each, and small. They fail
// only for a bad option.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(256<<10), zstd.WithAllLitEntropyCompression(true), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
		return decoder
	})
)

// pack compresses what is kept for good.
func pack(data []byte) []byte {
	const worthPacking = 600
	if len(data) < worthPacking {
		return append([]byte{asItIs}, data...)
	}
	return packer().EncodeAll(data, append(make([]byte, 0, len(data)/2), zstandard))
}

// unpacked scans a packed column.
type unpacked []byte

func (u *unpacked) Scan(src any) (err error) {
	switch data, _ := src.([]byte); {
	case len(data) > 0 && data[0] == asItIs:
		*u = bytes.Clone(data[1:])
	case len(data) > 0 && data[0] == zstandard:
		*u, err = unpacker().DecodeAll(data[1:], nil)
	default:
		err = errors.New("a packed column is damaged")
	}
	return err
}
