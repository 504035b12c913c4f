package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var yamlExample = regexp.MustCompile("(?s)```yaml.*?```")

// The types that the YAML readers fill are not exported, so their keys are
// taken from the source.
func TestManualHasEveryKey(t *testing.T) {
	for _, file := range []struct {
		page, root string
		packages   []string
	}{
		{"settings.md", "config.file", []string{"internal/config"}},
		{"scenarios.md", "scenario.keys", []string{"internal/scenario"}},
		{"moderating/sfb.md", "sfb.scenarioFile", []string{"rules/sfb"}},
		{"moderating/civilwar.md", "civilwar.scenarioFile", []string{"rules/civilwar", "rules/civilwar/internal/ground"}},
		{"moderating/fullthrust.md", "fullthrust.scenarioFile", []string{"rules/fullthrust"}},
		{"moderating/ti2.md", "ti2.scenarioFile", []string{"rules/ti2", "rules/ti2/internal/box"}},
		{"moderating/ti2-box.md", "box.sheet", []string{"rules/ti2/internal/box"}},
		{"fleets.md", "yard.fleetFile", []string{"rules/fullthrust/internal/yard"}},
	} {
		pkg, _, _ := strings.Cut(file.root, ".")
		types := declaredTypes(t, file.packages)
		keys := types.keys(pkg, types[file.root])
		if len(keys) == 0 {
			t.Errorf("%s has no keys; was it renamed?", file.root)
		}
		code := inCode(t, "docs/"+file.page) + strings.Join(yamlExample.FindAllString(readSource(t, "docs/"+file.page), -1), "\n")
		for _, key := range keys {
			if !mentions(code, key) {
				t.Errorf("docs/%s lacks the key %q", file.page, key)
			}
		}
	}
}

// declarations holds types by their names, such as "config.file".
type declarations map[string]ast.Expr

// declaredTypes leaves out the types that read themselves, and so have no keys.
func declaredTypes(t *testing.T, packages []string) declarations {
	t.Helper()
	types := declarations{}
	var scalars []string
	for _, dir := range packages {
		for _, name := range findSource(t, dir+"/*.go") {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, readSource(t, name), parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			ast.Inspect(file, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.TypeSpec:
					types[path.Base(dir)+"."+node.Name.Name] = node.Type
				case *ast.FuncDecl:
					if node.Name.Name == "UnmarshalText" || node.Name.Name == "UnmarshalYAML" {
						scalars = append(scalars, path.Base(dir)+"."+node.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name)
					}
					return false
				}
				return true
			})
		}
	}
	for _, name := range scalars {
		delete(types, name)
	}
	return types
}

// keys lists the YAML keys of a type in a package, at every depth.
func (d declarations) keys(pkg string, typ ast.Expr) (keys []string) {
	switch typ := typ.(type) {
	case *ast.Ident:
		return d.keys(pkg, d[pkg+"."+typ.Name])
	case *ast.SelectorExpr:
		return d.keys(typ.X.(*ast.Ident).Name, typ.Sel)
	case *ast.StarExpr:
		return d.keys(pkg, typ.X)
	case *ast.ArrayType:
		return d.keys(pkg, typ.Elt)
	case *ast.MapType:
		return d.keys(pkg, typ.Value)
	case *ast.StructType:
		for _, field := range typ.Fields.List {
			var tag string
			if field.Tag != nil {
				tag = reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("yaml")
			}
			key, options, _ := strings.Cut(tag, ",")
			if key == "-" {
				continue
			}
			for _, name := range field.Names {
				if name.IsExported() && options != "inline" {
					keys = append(keys, cmp.Or(key, strings.ToLower(name.Name)))
				}
			}
			keys = append(keys, d.keys(pkg, field.Type)...)
		}
	}
	return keys
}
