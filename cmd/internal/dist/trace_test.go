package dist

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/io"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

var traced = []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}

// instant is a time by the clock, and by the processor time that the page's thread has had. Other programs on the
// machine stretch only the first.
type instant struct{ clock, processor time.Duration }

func (i instant) since(earlier instant) instant {
	return instant{i.clock - earlier.clock, i.processor - earlier.processor}
}

// task is a stretch for which the page could neither draw nor take input.
type task struct {
	begin, end instant
	// marks are what the page gave console.timeStamp in it.
	marks []string
}

func (t task) length() instant { return t.end.since(t.begin) }

// traceEvent is an entry of Chromium's trace. Times are in microseconds; those with a T are in processor time.
type traceEvent struct {
	Name               string
	Pid, Tid           int
	Ts, Dur, Tts, Tdur float64
	Args               struct{ Data struct{ Message string } }
}

func microseconds(clock, processor float64) instant {
	return instant{time.Duration(clock * 1e3), time.Duration(processor * 1e3)}
}

// tasksDuring returns, in order, the tasks of the thread on which the page leaves marks.
func (b *tab) tasksDuring(play func()) (tasks []task) {
	events := b.trace(play)
	slices.SortStableFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.Ts, b.Ts) })
	first := slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == "TimeStamp" })
	if first < 0 {
		b.t.Fatal("the trace has none of the page's marks")
	}
	for _, e := range events {
		switch {
		case e.Pid != events[first].Pid || e.Tid != events[first].Tid:
		case e.Name == "RunTask":
			tasks = append(tasks, task{begin: microseconds(e.Ts, e.Tts), end: microseconds(e.Ts+e.Dur, e.Tts+e.Tdur)})
		case e.Name == "TimeStamp" && len(tasks) > 0:
			last := &tasks[len(tasks)-1]
			last.marks = append(last.marks, e.Args.Data.Message)
		}
	}
	return tasks
}

func (b *tab) trace(play func()) []traceEvent {
	ctx, cancel := context.WithCancel(b.ctx)
	defer cancel()
	ended := chromedp.Events(ctx, tracing.TracingComplete)
	must(chromedp.Call(ctx, tracing.Start, tracing.StartParams{
		TransferMode: tracing.StartTransferModeReturnAsStream,
		TraceConfig:  &tracing.TraceConfig{IncludedCategories: traced, ExcludedCategories: []string{"*"}},
	}))
	play()
	must(chromedp.Call(ctx, tracing.End, cdp.Empty{}))
	var text []byte
	for end, err := range ended {
		if err != nil || end.DataLossOccurred {
			b.t.Fatalf("the trace is not whole: %v", err)
		}
		for part := (io.ReadResult{}); !part.EOF; text = append(text, part.Data...) {
			part = must(chromedp.Call(ctx, io.Read, io.ReadParams{Handle: end.Stream}))
		}
		break
	}
	var trace struct{ TraceEvents []traceEvent }
	if err := json.Unmarshal(text, &trace); err != nil {
		b.t.Fatal(err)
	}
	return trace.TraceEvents
}
