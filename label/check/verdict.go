package check

import (
	"fmt"
	"slices"
	"strings"

	"nimgraph/label"
)

// Verdict returns three sentences: how many mistakes there are, what was judged
// under which rules, and whether the start is proved.
func (r *Result) Verdict() []string {
	tally := r.tally()
	return []string{
		strings.ToUpper(tally[:1]) + tally[1:] + ".",
		fmt.Sprintf("Judged as %s: %s, %s and %s drawn.", r.rules(),
			counted(r.Positions, "position"), counted(r.Arrows, "arrow"), counted(r.Labels, "label")),
		r.judge.proofSentence(),
	}
}

// Summary returns the verdict in one line, for a list of drawings.
func (r *Result) Summary() string {
	proof, starts := "not proved", fmt.Sprintf("%d starts", len(r.Starts))
	if r.ProvesStart {
		proof = "proved"
	}
	if len(r.Starts) == 1 {
		starts = "start " + r.judge.text(r.judge.starts[0])
	}
	line := fmt.Sprintf("%s; %s %s (%s; %s, %s, %s)", r.tally(), starts, proof, r.rules(),
		counted(r.Positions, "position"), counted(r.Arrows, "arrow"), counted(r.Labels, "label"))
	for _, h := range r.Hints {
		line += "; hint: " + string(h.Kind)
	}
	return line
}

// tally keeps what is false apart from what is only left out.
func (r *Result) tally() string {
	gaps := 0
	for _, f := range r.Findings[:r.Errors] {
		gaps += oneIf(slices.Contains([]Kind{MissingMove, MissingLabel, Unjustified}, f.Kind))
	}
	first, left := r.Errors-r.Following-gaps, counted(gaps, "gap")
	if r.judge.errorsCut {
		left = "over " + left
	}
	mistakes := counted(first, "mistake")
	if r.Following > 0 {
		mistakes += fmt.Sprintf(", and %d more as a consequence", r.Following)
	}
	switch {
	case r.OK():
		return "no mistakes"
	case first == 0:
		return "nothing false, but " + left
	case gaps > 0:
		return mistakes + ", besides " + left
	}
	return mistakes
}

func (r *Result) rules() string {
	rules := r.Game + ", normal play"
	if r.Play == label.Misere {
		rules = r.Game + ", misère play"
	}
	if r.Ordered {
		rules += ", piles in order"
	}
	if known := r.judge.options.Known; known != nil {
		rules += ", taking " + Printable(known.String()) + " as known"
	}
	return rules
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (j *judge) proofSentence() string {
	open := slices.DeleteFunc(slices.Clone(j.starts), func(p *place) bool { return p.proved })
	switch {
	case len(j.starts) == 0:
		return "Nothing is proved, since no node is a position of this game."
	case len(j.starts) == 1 && len(open) == 0:
		return fmt.Sprintf("The start %s is proved to be %v.", j.text(j.starts[0]), j.starts[0].truth.Outcome)
	case len(j.starts) == 1:
		return fmt.Sprintf("The start %s is not proved.", j.text(open[0]))
	case len(open) == 0:
		return fmt.Sprintf("All %d starts are proved.", len(j.starts))
	case len(open) == 1:
		return fmt.Sprintf("Of the %d starts, %s is not proved.", len(j.starts), j.text(open[0]))
	}
	return fmt.Sprintf("Of the %d starts, %s are not proved.", len(j.starts), j.list(open, "and"))
}
