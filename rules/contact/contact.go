// Package contact answers questions of overlap and line of sight. It is the only
// user of resolv, to which it hands whole-number corners that cannot graze.
package contact

import "sync"

// resolvMu guards every call into resolv, which keeps scratch space in globals.
var resolvMu sync.Mutex
