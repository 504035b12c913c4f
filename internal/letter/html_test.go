package letter

import (
	"slices"
	"testing"
)

func TestHTMLIsLaidOutAsSeen(t *testing.T) {
	word := func(mark, text string) string {
		return "<p class=MsoListParagraph style='text-indent:-.25in;mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:\nIgnore'>" +
			mark + "<span style='font:7.0pt \"Times\"'>&nbsp;&nbsp; </span></span><![endif]>" + text + "<o:p></o:p></p>\n"
	}
	for name, c := range map[string]struct{ body, text string }{
		"Gmail":              {`<div dir="ltr">a<div><b>b:</b> c</div><div><br></div><div>d<br></div></div>`, "a\nb: c\n\nd"},
		"Thunderbird":        {"<p>a<br>\n  b</p>\n<p>c<br>\n</p>\n<p>d</p>", "a\nb\n\nc\n\nd"},
		"Outlook":            {`<p class="MsoNormal">a</p><p class="x_MsoNormal">b</p><p class=MsoNormal style="margin-bottom:12.0pt">c</p><p class=MsoNormal>d</p>`, "a\nb\nc\n\nd"},
		"Outlook web":        {`<style style="display:none;"><!-- P {margin-top:0;margin-bottom:0;} --></style><p>a</p><p>b</p><p><br></p><p>c</p>`, "a\nb\n\nc"},
		"Hotmail":            {`<style>.hmmessage P {margin:0px}</style><body class=hmmessage><p>a</p><p>b</p>`, "a\nb"},
		"Apple":              {`<style>p.p1 {margin: 0.0px 0.0px 0.0px 0.0px}</style><p class="p1">a</p><p class="p1">b</p><p>c</p>`, "a\nb\n\nc"},
		"no margins":         {`<p style="margin:0 0 0 2em">a</p><p style="margin: 0">b</p>`, "a\nb"},
		"Outlook indent":     {`a<blockquote style="margin-top:0;margin-bottom:0">b</blockquote>`, "a\nb"},
		"lists":              {`At Jord:<ul><li><p>a</p></li><li>b<ol type=a><li>c<li>d</ol></li><li></li></ul><ol><li value=7><div>e</div><li>f</ol>`, "At Jord:\n- a\n- b\n  a. c\n  b. d\n7. e\n8. f"},
		"Word's lists":       {word("1)", "a") + word("·", "b") + word("o", "c"), "1) a\n- b\n- c"},
		"Outlook's table":    {"<table><tr><td><p class=MsoNormal>a:</p></td>\n<td><p>b</p></td></tr><tr><td><p>c:</p></td><td>d<br></td><td><br></td></tr></table>e", "a: b\nc: d\ne"},
		"text in one cell":   {`<table><tr><td><div>a</div><div><br></div><div>b<br>c<br><br>d</div></td><td>e</td></tr></table>`, "a\n\nb\nc\n\nd\ne"},
		"hidden":             {`<style>.x{display:none} @media (max-width:9px){.y{display:none}}</style>a<i class=x>1</i><i hidden>2</i><div style="max-height:0;overflow:hidden">3</div><i style="font-size:0px">4<b class=y style="font-size:9pt">b</b></i>`, "ab"},
		"links":              {`see <a href="https://b.org/m">my map</a>, <a href="http://b.org/">b.org</a>, <a href="tel:0412">0412</a>, <a href="mailto:a@b.org">a@b.org</a>`, "see my map <https://b.org/m>, b.org, 0412, a@b.org"},
		"a link in a footer": {`a<div>Sent from <a href="https://b.org/x">Mail</a> for Windows</div>`, "a"},
		"emoji":              {`a <img alt="🚀" src="https://b.org/r.png">`, "a 🚀"},
	} {
		if l := read(t, "text/html; charset=utf-8", c.body); l.Text != c.text {
			t.Errorf("%s: Text = %q, want %q", name, l.Text, c.text)
		}
	}
}

func TestStruckOutText(t *testing.T) {
	for _, c := range []struct {
		body, text string
		struck     []string
	}{
		{`<div>a</div><div><strike>old <b>plan</b></strike><br></div><div>b</div>`, "a\nb", []string{"old plan"}},
		{`Hood: MD<s>2</s>4; <del>FIRE 1; </del>TURN <span style="text-decoration: underline line-through">left</span> right`, "Hood: MD4; TURN right", []string{"2", "FIRE 1;", "left"}},
		{`<s>a<br>b</s><ol><li><s>c</s><li>d</ol>`, "2. d", []string{"a", "b", "c"}},
		{`a<blockquote><s>b</s></blockquote><div id=divRplyFwdMsg>c</div><s>d</s>`, "a", nil},
	} {
		if l := read(t, "text/html", c.body); l.Text != c.text || !slices.Equal(l.Struck, c.struck) {
			t.Errorf("%s: Text %q, Struck %q", c.body, l.Text, l.Struck)
		}
	}
}
