package lettering

// linesKept bounds each generation of a cache.
const linesKept = 600

// recent is a cache of two generations: what was not asked for during a whole generation is dropped.
type recent[K comparable, V any] struct {
	young, old map[K]V
	drop       func(V)
}

func (c *recent[K, V]) get(key K, build func() V) V {
	value, ok := c.find(key)
	if !ok {
		value = build()
		c.put(key, value)
	}
	return value
}

func (c *recent[K, V]) find(key K) (value V, ok bool) {
	if value, ok = c.young[key]; ok {
		return value, true
	}
	if value, ok = c.old[key]; ok {
		delete(c.old, key)
		c.put(key, value)
	}
	return value, ok
}

func (c *recent[K, V]) put(key K, value V) {
	if c.young == nil || len(c.young) >= linesKept {
		for _, stale := range c.old {
			if c.drop != nil {
				c.drop(stale)
			}
		}
		c.old, c.young = c.young, map[K]V{}
	}
	c.young[key] = value
}
