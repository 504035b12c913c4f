package lazy_test

import (
	"bytes"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A lazy pattern that is wrong would otherwise panic only when some mail first needs it.
func TestEveryConstantPatternCompiles(t *testing.T) {
	fset, found := token.NewFileSet(), 0
	for dir, files := range parseUsers(t, fset) {
		for call, pattern := range constantPatterns(fset, dir, files) {
			found++
			if _, err := regexp.Compile(pattern); err != nil {
				t.Errorf("%v: %v", fset.Position(call), err)
			}
		}
	}
	if found == 0 {
		t.Error("found no pattern")
	}
}

// parseUsers parses each of the module's packages that calls lazy.Regexp, by folder.
func parseUsers(t *testing.T, fset *token.FileSet) map[string][]*ast.File {
	paths, users := map[string][]string{}, map[string][]*ast.File{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		dir := filepath.Dir(path)
		paths[dir] = append(paths[dir], path)
		source, err := os.ReadFile(path)
		if bytes.Contains(source, []byte("lazy.Regexp(")) {
			users[dir] = nil
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for dir := range users {
		for _, path := range paths[dir] {
			file, err := parser.ParseFile(fset, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			users[dir] = append(users[dir], file)
		}
	}
	return users
}

// constantPatterns finds the patterns that are made of a package's own constants.
func constantPatterns(fset *token.FileSet, dir string, files []*ast.File) map[token.Pos]string {
	// With no importer most of the package fails its check, but the constants are worked out.
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	_, _ = (&types.Config{Error: func(error) {}}).Check(dir, fset, files, info)
	patterns := map[token.Pos]string{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "lazy.Regexp" {
				if value := info.Types[call.Args[0]].Value; value != nil {
					patterns[call.Pos()] = constant.StringVal(value)
				}
			}
		}
	}
	return patterns
}
