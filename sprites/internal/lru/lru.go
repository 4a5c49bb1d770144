// Package lru keeps values in order of use, so that the stalest can be dropped.
package lru

import "container/list"

type entry[K comparable, V any] struct {
	key   K
	value V
	cost  int
}

// Cache maps keys to values and totals their cost. Its owner decides when to evict.
type Cache[K comparable, V any] struct {
	order   list.List
	entries map[K]*list.Element
	cost    int
}

// New returns an empty cache.
func New[K comparable, V any]() *Cache[K, V] {
	return &Cache[K, V]{entries: map[K]*list.Element{}}
}

// Get returns the key's value and counts that as a use.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	e, ok := c.entries[key]
	if !ok {
		return value, false
	}
	c.order.MoveToFront(e)
	return e.Value.(entry[K, V]).value, true
}

// Put stores a value under a key that the cache does not hold.
func (c *Cache[K, V]) Put(key K, value V, cost int) {
	c.entries[key] = c.order.PushFront(entry[K, V]{key, value, cost})
	c.cost += cost
}

// Cost returns the total cost of the values held.
func (c *Cache[K, V]) Cost() int { return c.cost }

// Evict removes and returns the least recently used value. The cache must not be empty.
func (c *Cache[K, V]) Evict() V {
	stalest := c.order.Remove(c.order.Back()).(entry[K, V])
	delete(c.entries, stalest.key)
	c.cost -= stalest.cost
	return stalest.value
}
