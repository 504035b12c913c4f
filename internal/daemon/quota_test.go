package daemon_test

import "testing"

func TestAUsedUpQuotaIsNoFailure(t *testing.T) {
	r := newRig(t)
	r.cfg.SMTP.Quota.PerDay = 1
	got := 0
	for range 2 {
		_, d := r.process()
		r.must(d.Once(t.Context()))
		anns, err := r.ann.Fetch(t.Context())
		r.must(err)
		bobs, err := r.bob.Fetch(t.Context())
		r.must(err)
		got += len(anns) + len(bobs)
	}
	if got > 1 {
		t.Errorf("%d mails went, with a quota of one", got)
	}
}
