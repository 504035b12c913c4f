package store

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"sync"
)

// The first byte of a packed column says how the rest is kept.
const (
	asItIs   = 0
	deflated = 1
)

// A flate.Writer is a megabyte of tables.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only for a bad level
	return w
}}

// pack compresses what is kept for good and seldom read.
func pack(data []byte) []byte {
	const worthPacking = 400
	w, ok := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	if !ok || len(data) < worthPacking {
		return append([]byte{asItIs}, data...)
	}
	packed := bytes.NewBuffer([]byte{deflated})
	w.Reset(packed)
	_, _ = w.Write(data) // a Buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// unpacked scans a packed column.
type unpacked []byte

func (u *unpacked) Scan(src any) (err error) {
	switch data, _ := src.([]byte); {
	case len(data) > 0 && data[0] == asItIs:
		*u = bytes.Clone(data[1:])
	case len(data) > 0 && data[0] == deflated:
		*u, err = io.ReadAll(flate.NewReader(bytes.NewReader(data[1:])))
	default:
		err = errors.New("a packed column is damaged")
	}
	return err
}
