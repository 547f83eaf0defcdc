package drawing

import (
	"regexp"
	"strings"
)

type format int

const (
	formatText format = iota
	formatDOT
	formatMermaid
	formatMarkdown
	formatTikZ
	formatCSV
)

var (
	dotOpening     = regexp.MustCompile(`(?i)^(strict\s+)?(digraph(\s+("[^"]*"|[\pL\pN_]+))?\s*(\{|$|/[/*])|graph(\s+("[^"]*"|[\pL\pN_]+))?\s*\{)`)
	mermaidOpening = regexp.MustCompile(`(?i)^(flowchart(-elk)?\s*$|(flowchart(-elk)?|graph)\s+(TD|TB|BT|LR|RL)\s*(;|%%|$))`)
	mermaidOther   = regexp.MustCompile(`^((state|sequence|class|er)Diagram(-v2)?|mindmap|gitGraph)\s*$`)
	tikzOpening    = regexp.MustCompile(`^(\\(documentclass|usepackage|usetikzlibrary|newcommand|def|tikz|tikzset|tikzstyle|node|draw|path)\b|[^"#]*\\begin\s*\{(tikzpicture|forest|tikzcd)\})`)
	fenceOpening   = regexp.MustCompile("(?i)^(?:```+|~~~+)\\s*\\{?(mermaid|dot|graphviz)\\b")
)

func formatOf(ext, text string) format {
	byExtension := formatText
	switch ext {
	case ".dot", ".gv":
		byExtension = formatDOT
	case ".mmd", ".mermaid":
		byExtension = formatMermaid
	case ".tex", ".tikz", ".pgf", ".ltx":
		return formatTikZ
	case ".csv", ".tsv", ".tab":
		return formatCSV
	}
	// What is copied from a web page often keeps its fence.
	byContent := sniff(text)
	if byExtension == formatText || byContent == formatMarkdown {
		return byContent
	}
	return byExtension
}

// sniff tells the format by content.
func sniff(text string) format {
	found := formatText
	hasArrow, inComment := false, false
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if inComment || !hasArrow && found == formatText && strings.HasPrefix(line, "/*") {
			_, after, closed := strings.Cut(line, "*/")
			line, inComment = strings.TrimSpace(after), !closed
		}
		if line == "" || hasAnyPrefix(line, "#", "%", "//") {
			continue
		}
		switch {
		case isOneOf(line[0], "`~") && fenceOpening.MatchString(line):
			return formatMarkdown
		case found != formatText:
		case strings.Contains(line, `\`) && tikzOpening.MatchString(line):
			found = formatTikZ
		case hasArrow:
		case isOneOf(line[0]|0x20, "sdg") && dotOpening.MatchString(line):
			found = formatDOT
		case isLetter(line[0]) && len(line) < 1000 && (mermaidOpening.MatchString(line) || mermaidOther.MatchString(line)):
			found = formatMermaid
		default:
			hasArrow = containsArrow(line)
		}
	}
	if found == formatText && !hasArrow && looksLikeTable(text) {
		return formatCSV
	}
	return found
}
