package theory

import (
	"slices"
	"sync"

	"nimgraph/graph"
	"nimgraph/label"
)

// Search labels p by backward induction, with no shortcut. The graph is kept
// for a while, so that later positions in it cost only a look-up.
func (s *Solver) Search(p graph.Position) (label.Label, error) {
	found, id, err := s.search(p)
	if err != nil {
		return ofOutcome(0), err
	}
	return found.labels.Of(id), nil
}

// search returns a labelled graph that holds p, and p's number in it.
func (s *Solver) search(p graph.Position) (*searched, int64, error) {
	if found, id := s.cache.find(s, p); found != nil {
		return found, id, nil
	}
	s.cache.building.Lock()
	defer s.cache.building.Unlock()
	if found, id := s.cache.find(s, p); found != nil {
		return found, id, nil
	}
	g, err := graph.Build(s.game, p, s.limits)
	if err != nil {
		return nil, 0, err
	}
	found := &searched{s, g, label.Solve(g, s.play)}
	s.cache.add(found, s.limits)
	return found, 0, nil
}

type searched struct {
	owner  *Solver
	graph  *graph.Graph
	labels *label.Labels
}

// A cache holds the latest graphs of a Solver and of its parts. Together they
// are no larger than the limits allow one graph to be.
type cache struct {
	building sync.Mutex // one search at a time, since each may fill the limits
	mu       sync.RWMutex
	graphs   []*searched // newest first
}

// maxGraphs keeps a look-up quick.
const maxGraphs = 64

func (c *cache) find(owner *Solver, p graph.Position) (*searched, int64) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, old := range c.graphs {
		if old.owner == owner {
			if id, ok := old.graph.ID(p); ok {
				return old, id
			}
		}
	}
	return nil, 0
}

func (c *cache) add(fresh *searched, limits graph.Limits) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.graphs = slices.DeleteFunc(c.graphs, func(old *searched) bool {
		_, within := fresh.graph.ID(old.graph.Position(0))
		return within && old.owner == fresh.owner
	})
	c.graphs = slices.Insert(c.graphs, 0, fresh)
	positions, moves := 0, 0
	for i, kept := range c.graphs {
		// A long position takes the room of several short ones.
		positions += kept.graph.Len() * (1 + len(kept.graph.Position(0))/64)
		moves += kept.graph.Moves()
		if i > 0 && (i == maxGraphs || limits.Check(positions, moves) != nil) {
			c.graphs = slices.Delete(c.graphs, i, len(c.graphs))
			return
		}
	}
}
