// Workout does all that makes a Go function stop and resume, or jump, and prints what came of it.
package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"
)

type link struct {
	next  *link
	small int8
	share float32
	name  string
}

// chain goes deep enough for the stack to move, and makes garbage enough to be collected on the way.
func chain(n int) *link {
	if n == 0 {
		return nil
	}
	garbage = make([]byte, 500+n%1000)
	return &link{chain(n - 1), int8(n), float32(math.Sqrt(float64(n))), strconv.Itoa(n)}
}

var garbage []byte

func survive(name string, mishap func()) {
	defer func() {
		_, _, line, _ := runtime.Caller(3)
		fmt.Println(name, recover(), line)
	}()
	mishap()
}

func collatz(n uint32) (steps int) {
again:
	switch {
	case n == 1:
		return steps
	case n%2 == 0:
		n /= 2
	default:
		n = 3*n + 1
		runtime.Gosched()
	}
	steps++
	goto again
}

func main() {
	sum := crc32.NewIEEE()
	for l := chain(10000); l != nil; l = l.next {
		fmt.Fprint(sum, l.small, l.share, l.name)
	}
	fmt.Println("chain", sum.Sum32())

	steps := make([]int, 300)
	var all sync.WaitGroup
	for i := range steps {
		all.Go(func() { steps[i] = collatz(uint32(i + 1)) })
	}
	all.Wait()
	for part := range slices.Chunk(slices.Sorted(slices.Values(steps)), 100) {
		time.Sleep(time.Millisecond)
		fmt.Println(part)
	}

	survive("nil", func() { fmt.Println(chain(0).name) })
	survive("index", func() { fmt.Println(steps[len(garbage)]) })
	survive("division", func() { fmt.Println(1 / steps[0]) })
	fmt.Println("done")
}
