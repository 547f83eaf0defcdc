// Package expr evaluates the expressions that users write about piles.
//
// The language is expr-lang's, changed where a mathematician would be misled:
// ^ and ⊕ are the nim-sum, = compares, % is never negative, and arithmetic that
// overflows is an error.
package expr

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	lang "github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"
)

// A Condition is a true-or-false statement about a position of piles.
type Condition struct {
	text    string
	program *vm.Program
	needs   int  // the piles that x, y and z call for
	onePile bool // it speaks of n
}

type conditionEnv struct {
	Piles []int `expr:"piles"`
	X     any   `expr:"x"`
	Y     any   `expr:"y"`
	Z     any   `expr:"z"`
	N     any   `expr:"n"`
	Total int   `expr:"total"`
	Count int   `expr:"nonEmpty"` // count is also a built-in function
}

// NewCondition compiles a condition on piles, x, y, z, total, count and nimsum(),
// or on n where there is one pile.
func NewCondition(text string) (*Condition, error) {
	program, names, err := compile(text, conditionEnv{}, "piles, x, y, z, total, count and nimsum(...)")
	if err != nil {
		return nil, err
	}
	c := &Condition{text: text, program: program, onePile: slices.Contains(names, "n")}
	for i, name := range []string{"x", "y", "z"} {
		if slices.Contains(names, name) {
			c.needs = i + 1
		}
	}
	return c, nil
}

// String returns the condition as it was typed.
func (c *Condition) String() string { return c.text }

// Holds evaluates the condition on piles, padded in front with zeros to length.
func (c *Condition) Holds(piles []int, length int) (bool, error) {
	env := conditionEnv{Piles: append(make([]int, max(length-len(piles), 0)), piles...)}
	firsts := []*any{&env.X, &env.Y, &env.Z}
	for i, n := range env.Piles {
		if i < len(firsts) {
			*firsts[i] = n
		}
		if env.Total += n; env.Total < 0 {
			return false, errOverflow
		}
		if n > 0 {
			env.Count++
		}
	}
	if len(env.Piles) == 1 {
		env.N = env.X
	}
	result, err := lang.Run(c.program, env)
	if err != nil {
		why := cause(err)
		if len(env.Piles) < c.needs {
			why = fmt.Sprintf("%c is pile number %d, and there is no such pile", 'w'+c.needs, c.needs)
		}
		if c.onePile && env.N == nil {
			why = "n is the size of the only pile; for several, write x, y, z or total"
		}
		return false, fmt.Errorf("the expression %q fails on the piles %v: %s", c.text, env.Piles, why)
	}
	holds, ok := result.(bool)
	if !ok {
		return false, fmt.Errorf("the expression %q gives %v, which is not true or false; compare it with something, as in x ^ y == 0", c.text, result)
	}
	return holds, nil
}

// A Rule lists the sizes that a pile of n may become.
type Rule struct {
	text    string
	program *vm.Program
}

type ruleEnv struct {
	N int `expr:"n"`
}

// NewRule compiles an expression in n that gives a size or a list of sizes.
func NewRule(text string) (*Rule, error) {
	program, _, err := compile(text, ruleEnv{}, "n, the size of the pile")
	return &Rule{text, program}, err
}

// Sizes returns what a pile of n may become, largest first and once each.
// Negative sizes and n itself are left out.
func (r *Rule) Sizes(n int) ([]int, error) {
	result, err := lang.Run(r.program, ruleEnv{n})
	var sizes []int
	if err == nil {
		sizes, err = wholes(result, true)
	}
	if err != nil {
		return nil, fmt.Errorf("the rule %q fails at n = %d: %s", r.text, n, cause(err))
	}
	sizes = slices.DeleteFunc(sizes, func(size int) bool { return size < 0 || size == n })
	slices.Sort(sizes)
	slices.Reverse(sizes)
	return slices.Compact(sizes), nil
}

// wholes returns the whole numbers in a number or a list. Lists within a list
// are refused if flat, where they would pass for splitting a pile.
func wholes(v any, flat bool) ([]int, error) {
	if v == nil && flat {
		return nil, nil
	}
	list := reflect.ValueOf(v)
	if list.Kind() != reflect.Slice {
		n, err := whole(v)
		return []int{n}, err
	}
	all := make([]int, 0, list.Len())
	for i := range list.Len() {
		item := list.Index(i).Interface()
		if flat && reflect.ValueOf(item).Kind() == reflect.Slice {
			return nil, errors.New("it has a list inside its list; write a range alone, as in n-3..n-1, or join lists with concat(a, b)")
		}
		some, err := wholes(item, flat)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

// cause drops the library's picture of the source, which shows our rewriting.
func cause(err error) string {
	message := err.Error()
	if located, ok := errors.AsType[*file.Error](err); ok {
		message = located.Message
	}
	if strings.HasPrefix(message, "interface conversion") {
		return "and, or, not and ?: need true or false, not a number; not binds tightly, so write not (x == y)"
	}
	return strings.NewReplacer(
		"nonEmpty", "count",
		"memory budget exceeded", "it makes a list of over a million numbers, which is the limit",
		"unexpected token EOF", "it ends too soon",
	).Replace(message)
}
