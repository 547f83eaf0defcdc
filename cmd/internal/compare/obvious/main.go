// Obvious solves Nim or Chomp as one would at first: a map from a position's
// text to its node, gonum's simple.DirectedGraph, and topo.Sort. It shares no
// code with nimgraph, so it checks nimgraph's answers as well as its speed.
//
//	obvious nim 20,25,30,35
//	obvious chomp 10x10
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: obvious nim|chomp START")
	}
	var numbers []int
	for field := range strings.SplitSeq(strings.ReplaceAll(os.Args[2], "x", ","), ",") {
		n, err := strconv.Atoi(field)
		if err != nil {
			log.Fatal(err)
		}
		numbers = append(numbers, n)
	}
	var g *simple.DirectedGraph
	if os.Args[1] == "chomp" {
		g = build(slices.Repeat(numbers[1:], numbers[0]), chomp)
	} else {
		g = build(slices.Sorted(slices.Values(numbers)), nim)
	}
	order, err := topo.Sort(g)
	if err != nil {
		log.Fatal(err)
	}
	grundy, moves := map[int64]int{}, 0
	for _, node := range slices.Backward(order) {
		seen := map[int]bool{}
		for to := g.From(node.ID()); to.Next(); moves++ {
			seen[grundy[to.Node().ID()]] = true
		}
		mex := 0
		for seen[mex] {
			mex++
		}
		grundy[node.ID()] = mex
	}
	fmt.Printf(`{"positions": %d, "moves": %d, "grundy": %d}`+"\n", len(order), moves, grundy[0])
}

func build(start []int, options func([]int) [][]int) *simple.DirectedGraph {
	g := simple.NewDirectedGraph()
	g.AddNode(simple.Node(0))
	ids, queue := map[string]int{text(start): 0}, [][]int{start}
	for from := 0; from < len(queue); from++ {
		for _, p := range options(queue[from]) {
			key := text(p)
			to, known := ids[key]
			if !known {
				to = len(queue)
				ids[key], queue = to, append(queue, p)
			}
			g.SetEdge(g.NewEdge(simple.Node(from), simple.Node(to)))
		}
	}
	return g
}

func text(position []int) string {
	var b []byte
	for _, n := range position {
		b = append(strconv.AppendInt(b, int64(n), 10), ',')
	}
	return string(b)
}

func nim(piles []int) (options [][]int) {
	for i, size := range piles {
		for left := range size {
			next := slices.Clone(piles)
			next[i] = left
			slices.Sort(next)
			options = append(options, next)
		}
	}
	return options
}

func chomp(rows []int) (options [][]int) {
	for row, length := range rows {
		for column := range length {
			if row == 0 && column == 0 {
				continue // the poisoned square
			}
			next := slices.Clone(rows)
			for i := row; i < len(next); i++ {
				next[i] = min(next[i], column)
			}
			options = append(options, next)
		}
	}
	return options
}
