package expr

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	lang "github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/vm"
	"golang.org/x/text/width"
)

// compile returns the program and the words in its text.
func compile(text string, env any, names string) (*vm.Program, []string, error) {
	r := &rewriter{nimSums: map[int]bool{}}
	source, err := r.rewrite(text)
	if err != nil {
		return nil, nil, fmt.Errorf("the expression %q does not compile: %w", text, err)
	}
	options := []lang.Option{
		lang.Env(env), lang.Patch(r),
		// Untyped, since the library overlooks mistakes in the arguments of a typed patch.
		lang.Function("nimsum", nimSum),
		lang.Function("$whole", func(v ...any) (any, error) { return whole(v[0]) }),
		lang.Function("$==", func(v ...any) (any, error) { return equal(v[0], v[1]) }),
		// The same input must give the same answer on any day.
		lang.DisableBuiltin("now"),
	}
	for _, op := range arithmetic {
		options = append(options, lang.Function("$"+op, func(v ...any) (any, error) { return calculate(op, v[0], v[1]) }))
	}
	program, err := lang.Compile(source, options...)
	if err != nil {
		return nil, nil, fmt.Errorf("the expression %q does not compile: %s. It may use %s, with + - * / %% ** ^ == < and or not", text, cause(err), names)
	}
	return program, r.words, nil
}

// A rewriter turns our dialect into expr-lang's, first as text and then as a
// syntax tree.
type rewriter struct {
	nimSums map[int]bool // the offsets of the .. operators that stand for ^
	words   []string
}

var token = regexp.MustCompile(`(?s)"[^"]*"|'[^']*'|let\s+\w+\s*=|count\s*\(|[\pL_]\w*|[=!<>]=|<>|//|.`)

var synonyms = map[string]string{
	"=": "==", "≠": "!=", "<>": "!=", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "×": "*", "·": "*",
	"∧": " and ", "∨": " or ", "¬": " not ", "\u00a0": " ", "count": "nonEmpty", "True": "true", "False": "false",
}

func (r *rewriter) rewrite(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", errors.New("it is empty")
	}
	var b strings.Builder
	for _, word := range token.FindAllString(width.Fold.String(text), -1) {
		r.words = append(r.words, word)
		switch word {
		case "^", "⊕", "xor":
			// The library's ^ is a power and binds like one. Its range operator
			// binds as the nim-sum should: below + and above comparison.
			r.nimSums[utf8.RuneCountInString(b.String())+1] = true
			word = " .. "
		case "//":
			return "", errors.New("// would begin a comment; to divide and round down, write floor(n/2)")
		case "mod":
			return "", errors.New("write a remainder with %, as in (x + y) % 2")
		}
		if other, ok := synonyms[word]; ok {
			word = other
		}
		b.WriteString(word)
	}
	return b.String(), nil
}

// Visit implements ast.Visitor.
func (r *rewriter) Visit(node *ast.Node) {
	n, ok := (*node).(*ast.BinaryNode)
	if !ok {
		return
	}
	call := func(name string, arguments ...ast.Node) ast.Node {
		return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: arguments}
	}
	switch n.Operator {
	case "..":
		if r.nimSums[n.Location().From] {
			ast.Patch(node, call("nimsum", n.Left, n.Right))
		} else {
			n.Left, n.Right = call("$whole", n.Left), call("$whole", n.Right)
		}
	case "==":
		ast.Patch(node, call("$==", n.Left, n.Right))
	case "!=":
		ast.Patch(node, &ast.UnaryNode{Operator: "not", Node: call("$==", n.Left, n.Right)})
	case "+", "-", "*", "/", "%", "**":
		ast.Patch(node, call("$"+n.Operator, n.Left, n.Right))
	}
}
