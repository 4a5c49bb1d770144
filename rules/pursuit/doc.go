// Package pursuit holds the rules of vehicles on a course of segments, all
// moving at once. Rule numbers such as P4.2 and O1 refer to docs/pursuit.md, and
// P9 to docs/theatres.md.
//
// A Course is laid once and never changes. A State says where everyone is; a
// Seat is one driver's place in it, from which Orders are drafted, checked and
// forecast; Resolve plays a Round. Whole numbers decide everything.
package pursuit
