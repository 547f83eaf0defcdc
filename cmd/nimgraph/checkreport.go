package main

import (
	"fmt"
	"strings"

	"nimgraph/label/check"
)

// A checkReport is the text of check's report for the terminal.
type checkReport struct {
	strings.Builder
	colored bool
}

// The colours of a report, as terminal codes.
const (
	inkMistake = "31"
	inkRight   = "32"
	inkHint    = "33"
	inkNote    = "2"
)

func (r *checkReport) ink(code, text string) string {
	if !r.colored {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (r *checkReport) verdict(result *check.Result, text string) string {
	if result.OK() {
		return r.ink(inkRight, text)
	}
	return r.ink(inkMistake, text)
}

// full writes every finding, and then the verdict.
func (r *checkReport) full(s submission, named bool) {
	for _, reading := range s.result.Readings {
		fmt.Fprintf(r, "%s: %s\n", s.name(), r.ink(inkNote, "note: "+reading))
	}
	findings := s.result.Grouped()
	for _, f := range findings {
		message := f.Message
		switch {
		case f.Severity == check.Note:
			message = r.ink(inkNote, "note: "+message)
		case !f.Follows:
			message = r.ink(inkMistake, message)
		}
		fmt.Fprintf(r, "%s: %s\n", s.at(f.Line), message)
	}
	if s.result.Truncated {
		fmt.Fprintf(r, "%s: %s\n", s.name(), r.ink(inkNote, "note: more moves are missing than the 100 counted here"))
	}
	for _, hint := range s.result.Hints {
		fmt.Fprintf(r, "%s: %s\n", s.name(), r.ink(inkHint, "hint: "+hint.Message))
	}
	verdict := s.result.Verdict()
	if named {
		r.WriteString(s.name() + ": ")
	} else if len(findings)+len(s.result.Readings)+len(s.result.Hints) > 0 {
		r.WriteString("\n")
	}
	fmt.Fprintf(r, "%s\n%s\n", r.verdict(s.result, verdict[0]), strings.Join(verdict[1:], "\n"))
}

// batch writes each drawing in one line, or in full, and then the total.
func (r *checkReport) batch(submissions []submission, details bool) {
	var counts [3]int
	proved := 0
	for _, s := range submissions {
		counts[s.status()]++
		switch {
		case s.err != nil:
			fmt.Fprintf(r, "%s: %s\n", s.name(), r.ink(inkHint, "not checked"))
		case details:
			r.full(s, true)
		default:
			fmt.Fprintf(r, "%s: %s\n", s.name(), r.verdict(s.result, s.result.Summary()))
		}
		if details {
			r.WriteString("\n")
		}
		if s.err == nil && s.result.ProvesStart {
			proved++
		}
	}
	if !details {
		r.WriteString("\n")
	}
	fmt.Fprintf(r, "Total %d: %d passed, %d failed, %d not checked; the start is proved in %d.\n", len(submissions), counts[0], counts[1], counts[2], proved)
	if !details && counts[1] > 0 {
		r.WriteString("To see the mistakes, add --details or check one file.\n")
	}
}
