package web

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.org/umpire/internal/store"
)

func newRequestMetric() *prometheus.HistogramVec {
	return prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "umpire_http_request_duration_seconds",
		Help:    "Time taken to answer a request, by route pattern and status.",
		Buckets: []float64{.005, .02, .05, .2, 1, 5},
	}, []string{"route", "code"})
}

var (
	gamesMetric   = prometheus.NewDesc("umpire_games", "Games, by status.", []string{"status"}, nil)
	lettersMetric = prometheus.NewDesc("umpire_letters", "Incoming mail that is not dealt with.", []string{"status"}, nil)
	outboxMetric  = prometheus.NewDesc("umpire_outbox_mails", "Outgoing mail that is not sent.", []string{"status"}, nil)
	oldestMetric  = prometheus.NewDesc("umpire_outbox_oldest_seconds", "How long the oldest waiting mail has waited.", nil, nil)
	overdueMetric = prometheus.NewDesc("umpire_clock_overdue_seconds", "How long the most overdue game has waited for its clock.", nil, nil)
	scannedMetric = prometheus.NewDesc("umpire_mailbox_last_scan_timestamp_seconds", "When the last good scan of the mailbox began; 0 if none since the start.", nil, nil)
	healthyMetric = prometheus.NewDesc("umpire_healthy", "1 if /healthz would answer 200.", nil, nil)
)

// A monitor tells the operator how the service stands.
type monitor struct {
	*Site
	scanStatus func() store.ScanStatus
}

// monitorHandler answers /healthz and /metrics. It asks scanStatus how the reading of the
// mailbox stands.
func (s *Site) monitorHandler(scanStatus func() store.ScanStatus) http.Handler {
	l := monitor{s, scanStatus}
	registry := prometheus.NewRegistry()
	registry.MustRegister(l, s.requests, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", l.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 2}))
	return mux
}

func (monitor) Describe(to chan<- *prometheus.Desc) {
	for _, d := range []*prometheus.Desc{gamesMetric, lettersMetric, outboxMetric, oldestMetric, overdueMetric, scannedMetric, healthyMetric} {
		to <- d
	}
}

// Collect leaves out the counts, rather than give zeros, if the store fails.
func (l monitor) Collect(to chan<- prometheus.Metric) {
	gauge := func(d *prometheus.Desc, value float64, labels ...string) {
		to <- prometheus.MustNewConstMetric(d, prometheus.GaugeValue, value, labels...)
	}
	c, err := l.store.Counts(context.Background())
	if l.trouble(err) == "" {
		gauge(healthyMetric, 1)
	} else {
		gauge(healthyMetric, 0)
	}
	gauge(scannedMetric, float64(max(l.scanStatus().Scanned.Unix(), 0)))
	if err != nil {
		return
	}
	gauge(gamesMetric, float64(c.Forming), "forming")
	gauge(gamesMetric, float64(c.Playing), "playing")
	gauge(gamesMetric, float64(c.Paused), "paused")
	gauge(gamesMetric, float64(c.Finished), "finished")
	gauge(lettersMetric, float64(c.LettersWaiting), "waiting")
	gauge(lettersMetric, float64(c.LettersSetAside), "set_aside")
	gauge(outboxMetric, float64(c.MailsWaiting), "waiting")
	gauge(outboxMetric, float64(c.MailsFailed), "failed")
	gauge(oldestMetric, l.since(c.OldestMail).Seconds())
	gauge(overdueMetric, l.since(c.NextDue).Seconds())
}

// since is 0 for no time, and for one yet to come.
func (l monitor) since(t time.Time) time.Duration {
	if t.IsZero() {
		return 0
	}
	return max(l.referee.Now().Sub(t), 0)
}
