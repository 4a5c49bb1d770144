package bench

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const countsResources = true

func threadTime() time.Duration  { return clock(unix.CLOCK_THREAD_CPUTIME_ID) }
func processTime() time.Duration { return clock(unix.CLOCK_PROCESS_CPUTIME_ID) }

func clock(id int32) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(id, &now); err != nil {
		panic(err)
	}
	return time.Duration(now.Nano())
}

// queuedTime is how long this thread has stood ready to run while others had every core.
func queuedTime() time.Duration {
	var running, queued time.Duration
	// A kernel that does not keep the figure leaves it at 0, which flatters nobody.
	text, _ := os.ReadFile("/proc/thread-self/schedstat")
	_, _ = fmt.Sscan(string(text), &running, &queued)
	return queued
}

// resident is the process's memory in bytes: now, and at its most.
func resident() (now, peak int) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		panic(err)
	}
	bytes := func(name string) int {
		_, rest, _ := strings.Cut(string(status), name)
		kilobytes, err := strconv.Atoi(strings.Fields(rest)[0])
		if err != nil {
			panic(err)
		}
		return kilobytes << 10
	}
	return bytes("VmRSS:"), bytes("VmHWM:")
}
