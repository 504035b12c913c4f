package outbox

import (
	"context"
	"fmt"
	"log/slog"
	"time"
)

const (
	day           = 24 * time.Hour
	sentTally     = "sent"
	practiceTally = "sent for practice"
	// practiceShare divides a quota, to give what practice games may take of it.
	practiceShare = 5
)

// Paused is Flush's error while mail waits for the sending quota or the
// provider's throttle. To flush again before Until costs nothing.
type Paused struct {
	Until time.Time
	Reply error // the provider's refusal; nil if the quota is that of umpire.yaml
	since time.Time
}

func (p *Paused) Error() string {
	until := p.Until.Format(time.RFC3339)
	if p.Reply == nil {
		return "the sending quota is used up until " + until
	}
	return "the provider holds the account back, so the next try is at " + until + ": " + p.Reply.Error()
}

// holds is false too if the clock has been put back.
func (p *Paused) holds(now time.Time) bool {
	return p != nil && now.Before(p.Until) && !now.Before(p.since)
}

// nextRoom returns when a tally next has room in a share of each quota.
func (o *Outbox) nextRoom(ctx context.Context, tally string, share int, now time.Time) (time.Time, error) {
	until, quota := now, o.account.Quota
	for window, most := range map[time.Duration]int{time.Minute: quota.PerMinute, day: quota.PerDay} {
		if most == 0 {
			continue
		}
		room, err := o.store.NextRoom(ctx, tally, now, window, max(most/share, 1))
		if err != nil {
			return now, fmt.Errorf("counting the mail sent: %w", err)
		}
		if room.After(until) {
			until = room
		}
	}
	return until, nil
}

func (o *Outbox) hasRoomForPractice(ctx context.Context) (bool, error) {
	now := o.now()
	until, err := o.nextRoom(ctx, practiceTally, practiceShare, now)
	return !until.After(now), err
}

// checkQuota returns a *Paused if one more mail would be one too many.
func (o *Outbox) checkQuota(ctx context.Context) error {
	now := o.now()
	until, err := o.nextRoom(ctx, sentTally, 1, now)
	if err != nil || !until.After(now) {
		return err
	}
	o.paused = &Paused{Until: until, since: now}
	level := slog.LevelDebug // keeping to the minute's quota is routine
	if until.Sub(now) > time.Minute {
		level = slog.LevelWarn
	}
	o.log.Log(ctx, level, "mail waits in the outbox", "cause", o.paused)
	return o.paused
}

func (o *Outbox) hasQuota() bool { return o.account.Quota.PerMinute > 0 || o.account.Quota.PerDay > 0 }
