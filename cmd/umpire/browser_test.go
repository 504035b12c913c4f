//go:build servers

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const phoneWidth, deskWidth = 375, 1280

// A browser is Chromium on a phone, with scripts turned off. It checks every
// page that it comes to.
type browser struct {
	t        *testing.T
	ctx      context.Context
	keyboard bool // it has no pointer
	shot     []string
}

func startBrowser(t *testing.T) *browser {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatalf("%v; install Debian's chromium", err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.StartTimeout(2*time.Minute), chromedp.Flag("no-sandbox", os.Getuid() == 0))
	for _, flag := range []string{
		"disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run", "hide-scrollbars",
		"ignore-certificate-errors", // a test makes its own
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, giveUp := context.WithTimeout(context.WithoutCancel(t.Context()), 10*time.Minute)
	ctx, free := chromedp.NewExecAllocator(ctx, options...)
	ctx, quit := chromedp.NewContext(ctx)
	var console sync.WaitGroup
	t.Cleanup(func() { quit(); free(); giveUp(); console.Wait() })

	b := &browser{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(phoneWidth, 800))
	_, err = chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.check(err)
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for m, err := range messages {
			// The wrong link is asked for on purpose, and for a bare picture the browser guesses at an icon.
			expected := strings.HasSuffix(m.URL, wrongLink) || strings.HasSuffix(m.URL, "/favicon.ico")
			if err == nil && !expected && !strings.Contains(m.Text, formRefused) {
				t.Errorf("the console at %s: %s", m.URL, m.Text)
			}
		}
	})
	return b
}

const wrongLink = "/seat/wrong"

// formRefused is what the console says of a page that gives a form back.
const formRefused = "status of 422"

func (b *browser) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

// ask evaluates an expression from outside the page, as the inspector does.
func ask[T any](b *browser, format string, args ...any) T {
	b.t.Helper()
	answer, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	b.check(err)
	return answer
}

func (b *browser) open(address string) { b.t.Helper(); b.arrive(chromedp.Navigate(address)) }

// arrive takes a step that leads to a page.
func (b *browser) arrive(step chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, step)
	b.check(err)
	if faults := ask[[]string](b, "%s", audit); len(faults) > 0 {
		b.t.Errorf("%s: %s", ask[string](b, "document.title"), strings.Join(faults, "; "))
	}
}

// audit lists what would hinder a reader on a phone, or with a screen reader.
const audit = `(() => {
	const faults = [], all = selector => [...document.querySelectorAll(selector)];
	const fault = (what, selector, bad) => all(selector).filter(bad).forEach(e => faults.push(what + ": " + e.outerHTML.slice(0, 100)));
	if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");
	if (all("h1").length != 1 || all("main").length != 1) faults.push("not one h1 and one main");
	if (getComputedStyle(document.body).display != "flex") faults.push("no style sheet");
	fault("a script", "script", () => true);
	fault("a broken picture", "img", e => !e.naturalWidth || !e.hasAttribute("alt"));
	fault("a link to no part of the page", "a[href^='#']", e => !document.getElementById(e.hash.slice(1)));
	fault("no label", "textarea, select, input:not([type=hidden])", e => !e.labels.length);
	fault("out of the keyboard's reach", "table", e => !e.closest(".scroller[tabindex='0'][aria-label], .scroller[tabindex='0'][aria-labelledby]"));
	return faults;
})()`

func (b *browser) text() string { return ask[string](b, `document.querySelector("main").innerText`) }

func (b *browser) sees(words ...string) {
	b.t.Helper()
	text := b.text()
	for _, want := range words {
		if !strings.Contains(text, want) {
			b.t.Fatalf("%q is not on the page:\n%s", want, text)
		}
	}
}

func (b *browser) misses(words ...string) {
	b.t.Helper()
	text := b.text()
	for _, unwanted := range words {
		if strings.Contains(text, unwanted) {
			b.t.Fatalf("%q is on the page:\n%s", unwanted, text)
		}
	}
}

// reach returns the step that works the control which an expression finds.
func (b *browser) reach(control, key string) chromedp.Action[chromedp.Void] {
	b.t.Helper()
	if !ask[bool](b, "!!%s", control) {
		b.t.Fatalf("there is no %s on the page:\n%s", control, b.text())
	}
	if !b.keyboard {
		type point struct{ X, Y float64 }
		at := ask[point](b, `(e => { e.scrollIntoView({block: "center"}); const r = e.getClientRects()[0]; return {X: r.x + r.width/2, Y: r.y + r.height/2} })(%s)`, control)
		return chromedp.MouseClickXY(at.X, at.Y)
	}
	const mostTabs = 100
	for range mostTabs {
		b.do(chromedp.KeyEvent(kb.Tab))
		if ask[bool](b, `(e => e == document.activeElement && getComputedStyle(e).outlineStyle != "none")(%s)`, control) {
			return chromedp.KeyEvent(key)
		}
	}
	b.t.Fatalf("the Tab key never rings %s", control)
	return nil
}

// press works the link or button whose words begin so.
func (b *browser) press(words string) {
	b.t.Helper()
	b.arrive(b.reach(fmt.Sprintf(`[...document.querySelectorAll("a, button")].find(e => e.innerText.startsWith(%q))`, words), kb.Enter))
}

// write types over whatever the page's text box holds.
func (b *browser) write(text string) {
	b.t.Helper()
	b.do(b.reach(`document.querySelector("textarea")`, kb.End), chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	if b.keyboard {
		b.do(chromedp.KeyEvent(text))
		return
	}
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}) // as a phone's keyboard does
	b.check(err)
}

// shoot saves the first page of each name at both widths and in the dark,
// if UMPIRE_SCREENSHOTS names a folder.
func (b *browser) shoot(name string) {
	b.t.Helper()
	dir := os.Getenv("UMPIRE_SCREENSHOTS")
	if dir == "" || slices.Contains(b.shot, name) {
		return
	}
	b.shot = append(b.shot, name)
	b.check(os.MkdirAll(dir, 0o755))
	for _, look := range []struct {
		name, scheme string
		width        int64
	}{{"desk", "light", deskWidth}, {"dark", "dark", deskWidth}, {"phone", "light", phoneWidth}} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}},
		})
		b.check(err)
		b.do(chromedp.EmulateViewport(look.width, 800))
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		b.check(err)
		b.check(os.WriteFile(filepath.Join(dir, filepath.Base(b.t.Name())+"-"+name+"-"+look.name+".png"), picture, 0o644))
	}
}
