package lettering

// linesKept bounds each generation of a cache.
const linesKept = 600

// recent is a cache of two generations: what was not asked for during a whole generation is dropped.
type recent[K comparable, V any] struct {
	young, old map[K]V
	drop       func(V)
}

func (c *recent[K, V]) get(key K, build func() V) V {
	if value, ok := c.young[key]; ok {
		return value
	}
	value, ok := c.old[key]
	if delete(c.old, key); !ok {
		value = build()
	}
	if c.young == nil || len(c.young) >= linesKept {
		for _, stale := range c.old {
			if c.drop != nil {
				c.drop(stale)
			}
		}
		c.old, c.young = c.young, map[K]V{}
	}
	c.young[key] = value
	return value
}
