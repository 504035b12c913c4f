package daemon

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// keepLean gives memory back once a burst of work is over. Left to itself, Go
// would keep it for minutes.
func keepLean(ctx context.Context) {
	const (
		every = 2 * time.Second
		burst = 16 << 20 // allocated since memory was last given back
		calm  = 1 << 20  // allocated since the last look
	)
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	for given, seen := uint64(0), uint64(0); sleep(ctx, every); {
		metrics.Read(sample)
		total := sample[0].Value.Uint64()
		if total-given > burst && total-seen < calm {
			runtime.GC() // a sync.Pool outlasts one collection
			debug.FreeOSMemory()
			given = total
		}
		seen = total
	}
}
