package letter

import (
	"strings"
	"testing"
)

const (
	head    = "From: Ann <ann@example.org>\nTo: games@example.org\nSubject: Re: g1\nMessage-ID: <1@example.org>\n"
	ref     = "Ref: ump-abcdefghijklmnopqrstuvwx23"
	order   = "TO Xerxes: apricot"
	outlook = "From: Umpire <games@example.org>\nSent: Monday, March 1, 2027 12:00 PM\nTo: Ann\nSubject: g1\n\n"
)

var standard = Limits{Mail: 25 << 20, Text: 256 << 10, Nesting: 20}

func read(t *testing.T, kind, body string) *Letter {
	t.Helper()
	l, err := Read([]byte(head+"Content-Type: "+kind+"\n\n"+body), standard)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// wantReply checks the new text, and that the word "stale" went to the history.
func wantReply(t *testing.T, l *Letter, text string) {
	t.Helper()
	if l.Text != text || !strings.Contains(l.Quoted, "stale") {
		t.Errorf("Text = %q, want %q\nQuoted = %q", l.Text, text, l.Quoted)
	}
}

func TestAttributions(t *testing.T) {
	for name, attribution := range map[string]string{
		"Gmail":         "On Mon, Mar 1, 2027 at 12:00\u202fPM Umpire <games@example.org> wrote:",
		"Gmail wrapped": "On Mon, Mar 1, 2027 at 12:00 PM Umpire of the Long Name <\ngames@example.org>\nwrote:",
		"Gmail no verb": "пн, 1 мар. 2027 г. в 12:00, Umpire <games@example.org>:",
		"Apple":         "> On Mar 1, 2027, at 12:00, Umpire <games@example.org> wrote:",
		"Thunderbird":   "On 3/1/27 12:00, Umpire wrote:",
		"Proton":        "------- Original Message -------\nOn Monday, March 1st, 2027 at 12:00, Umpire <games@example.org> wrote:",
		"Gnus":          "Umpire <games@example.org> writes:",
		"Horde":         "Quoting Umpire <games@example.org>:",
		"terse":         "Umpire wrote:",
		"German":        "Am Mo., 1. März 2027 um 12:00 Uhr schrieb Umpire <\ngames@example.org>:",
		"French":        "Le lun. 1 mars 2027 à 12:00, Umpire <games@example.org> a\nécrit\u00a0:",
		"Spanish":       "El lun, 1 mar 2027 a las 12:00, Umpire (<games@example.org>)\nescribió:",
		"Italian":       "Il giorno lun 1 mar 2027 alle ore 12:00 Umpire ha scritto:",
		"Portuguese":    "Em seg., 1 de mar. de 2027 às 12:00, Umpire escreveu:",
		"Dutch":         "Op ma 1 mrt 2027 om 12:00 schreef Umpire:",
		"Swedish":       "Den mån 1 mars 2027 kl 12:00 skrev Umpire:",
		"Finnish":       "ma 1. maalisk. 2027 klo 12.00 Umpire (games@example.org)\nkirjoitti:",
		"Polish":        "W dniu 1.03.2027 o 12:00, Umpire pisze:",
		"Russian":       "01.03.2027 12:00 пользователь \"Umpire\" <\ngames@example.org> написал:",
		"Chinese":       "在 2027年3月1日，12:00，Umpire 写道：",
		"Japanese":      "2027年3月1日(月) 12:00 Umpire <games@example.org>:",
		"Korean":        "2027년 3월 1일 (월) 오후 12:00, Umpire <games@example.org>님이 작성:",
	} {
		t.Run(name, func(t *testing.T) {
			quote := attribution + "\n\n> stale\n"
			wantReply(t, read(t, "text/plain", order+"\n"+quote), order)
			wantReply(t, read(t, "text/plain", "On to Richmond at 2:00\n"+quote), "On to Richmond at 2:00")
			wantReply(t, read(t, "text/plain", quote+order), order)
			wantReply(t, read(t, "text/plain", quote+order+"\n> more\n\n\nPASS\n"), order+"\n\nPASS")
		})
	}
}

func TestUnprefixedQuotes(t *testing.T) {
	for name, introduction := range map[string]string{
		"Outlook":          outlook,
		"Outlook classic":  "-----Original Message-----\n" + outlook,
		"Outlook web":      "________________________________\n" + outlook,
		"Outlook doubled":  strings.ReplaceAll(outlook, "\n", "\n\n"),
		"no address":       "From: Umpire\nSent: 01 March 2027 12:00\nTo: Ann\nSubject: g1\n",
		"no subject":       "From: games@example.org\nSent: today\n",
		"bold":             "*From:* Umpire [mailto:games@example.org]\n*Sent:* Monday\n*Subject:* g1\n",
		"subject first":    "Subject: g1\nFrom: games@example.org\nTo: ann@example.org\nDate: Mon, 1 Mar 2027\n",
		"German":           "Von: Umpire\nGesendet: Montag, 1. März 2027 12:00\nAn: Ann\nBetreff: g1\n",
		"French":           "De\u00a0: Umpire <games@example.org>\nEnvoyé\u00a0: lundi\nÀ\u00a0: Ann\nObjet\u00a0: g1\n",
		"Spanish":          "-----Mensaje original-----\nDe: Umpire\nEnviado el: lunes\nPara: Ann\nAsunto: g1\n",
		"Swedish":          "Från: Umpire\nSkickat: den 1 mars 2027 12:00\nTill: Ann\nÄmne: g1\n",
		"Russian":          "От: Umpire\nОтправлено: 1 марта 2027 г.\nКому: Ann\nТема: g1\n",
		"Chinese":          "发件人：Umpire\n发送时间：2027年3月1日\n收件人：Ann\n主题：g1\n",
		"Yahoo":            "    On Monday, March 1, 2027 at 12:00:00 PM EST, Umpire <games@example.org> wrote:  \n",
		"Samsung":          "-------- Original message --------From: Umpire <games@example.org> Date: 3/1/27 ",
		"Gmail forward":    "---------- Forwarded message ---------\nFrom: Bob <bob@example.org>\nDate: Mon, Mar 1, 2027\n\n",
		"Apple forward":    "Begin forwarded message:\n\n",
		"a quote in quote": outlook + "older\n" + outlook,
	} {
		t.Run(name, func(t *testing.T) {
			wantReply(t, read(t, "text/plain", order+"\n"+introduction+"TO Xerxes: stale\n"), order)
		})
	}
}

func TestAnOrderRunIntoTheIntroduction(t *testing.T) {
	wantReply(t, read(t, "text/plain", order+" On Mon, Mar 1, 2027 at 12:00 PM Umpire <games@example.org> wrote:\n> stale"), order)
	wantReply(t, read(t, "text/plain", order+"-------- Original message --------From: Umpire\nstale"), order)
}

func TestOurFooterEndsAnUnprefixedQuote(t *testing.T) {
	wantReply(t, read(t, "text/plain", outlook+"stale\n"+ref+"\n\n"+order), order)
	// Below a quote within a quote, the text may be the earlier writer's.
	wantReply(t, read(t, "text/plain", order+"\n"+outlook+"hello\n\n"+outlook+ref+"\nstale"), order)
}

func TestWhatOnlyLooksLikeAQuote(t *testing.T) {
	for _, text := range []string{
		"Sent: 2:00pm  To: General Hood  From: Longstreet\nAttack.",
		"Sent: 2:00pm\nTo: General Hood\nFrom: Longstreet\nAttack.",
		"From: Longstreet\nSent: 2:00pm\nTo: General Hood\nSubject: the hill\nAttack.",
		"PRESS TO ALL\nFrom: The Emperor\nTo: All\nSubject: Peace\n\nLay down your arms.\nEND",
		"On July 2, 1863 at 2:00pm, General Lee wrote:\nAttack.",
		"PRESS TO ALL\nOur ally wrote:\nwe march\n--\nand so do we\nEND",
		"Fire.\n________________\nMove.\n----------\nPASS",
		"Sent from my headquarters\nSent with a courier",
		"SOP\n    1. “Fire” – at will →\n\n\tthen turn\nEND",
	} {
		if l := read(t, "text/plain", text); l.Text != text {
			t.Errorf("Text = %q, want %q", l.Text, text)
		}
		for _, quote := range []string{"\n" + outlook + "stale\n" + ref, "\n\n" + outlook + "stale", "\nOn 1 Mar, Umpire wrote:\n> stale"} {
			wantReply(t, read(t, "text/plain", text+quote), text)
		}
	}
	dispatch := "Sent: 2:00pm\nTo: General Hood\nFrom: Longstreet"
	wantReply(t, read(t, "text/plain", dispatch+"\n\n"+outlook+"stale"), dispatch)
	wantReply(t, read(t, "text/plain", "TO Xerxes: as you wrote:\n> stale"), "TO Xerxes: as you wrote:")
}

func TestSignatures(t *testing.T) {
	for _, c := range []struct{ body, text, signature string }{
		{"PASS\n-- \nAnn\nCANCEL", "PASS", "Ann\nCANCEL"},
		{"PASS\n--\nAnn", "PASS", "Ann"},
		{"-- \nAnn\n\nOn 1 Mar, Umpire wrote:\n> stale\nPASS", "PASS", "Ann"},
		{"Sent from my iPhone\nPASS", "PASS", "Sent from my iPhone"},
		{"PASS\n\nGet Outlook for iOS<https://aka.ms/o0ukef>", "PASS", "Get Outlook for iOS<https://aka.ms/o0ukef>"},
		{"PASS\nVon meinem iPad gesendet", "PASS", "Von meinem iPad gesendet"},
		{"PASS\nEnvoyé de mon iPhone", "PASS", "Envoyé de mon iPhone"},
		{"Attack.\n>From the north.\nPASS", "Attack.\nFrom the north.\nPASS", ""},
	} {
		if l := read(t, "text/plain", c.body); l.Text != c.text || l.Signature != c.signature {
			t.Errorf("%q: Text %q, Signature %q", c.body, l.Text, l.Signature)
		}
	}
}

func TestHTML(t *testing.T) {
	const block = `<b>From:</b> Umpire &lt;games@example.org&gt;<br><b>Sent:</b> Monday<br><b>Subject:</b> g1`
	for name, c := range map[string]struct{ body, text string }{
		"Gmail":           {`<div>TO&nbsp;Xerxes: <b>apri</b>cot</div><div class="gmail_quote">On Monday Umpire wrote:<blockquote>stale</blockquote></div>`, order},
		"Gmail between":   {`<div class="gmail_quote"><blockquote class="gmail_quote">stale</blockquote><div>PASS</div><blockquote>b</blockquote>WAIT</div>`, "PASS\n\nWAIT"},
		"Gmail bare":      {`PASS<div class="x_gmail_quote">stale</div>WAIT`, "PASS\n\nWAIT"},
		"Gmail indent":    {`<blockquote style="margin:0 0 0 40px;border:none">PASS</blockquote><blockquote>stale</blockquote>`, "PASS"},
		"Gmail signature": {`PASS<br><span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature">Ann</div><blockquote>stale`, "PASS"},
		"Apple":           {`<div id="AppleMailSignature">PASS</div><blockquote type="cite">stale</blockquote>WAIT`, "PASS\n\nWAIT"},
		"Thunderbird":     {`<div class="moz-cite-prefix">On 3/1/27 12:00, Umpire wrote:<br></div><blockquote type="cite">stale</blockquote><p>PASS</p>`, "PASS"},
		"Yahoo":           {`<div>PASS</div><div class="ydp12yahoo_quoted"><div>On Monday Umpire wrote:</div><div>stale</div></div>`, "PASS"},
		"Proton":          {`PASS<div class="protonmail_quote">Umpire wrote:<blockquote class="protonmail_quote">stale</blockquote></div>`, "PASS"},
		"Outlook":         {"<p class=MsoNormal>SOP<o:p></o:p></p>\n<p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal>END</p><div style='border-top:solid #E1E1E1 1.0pt'><p>" + block + `</p></div><p>stale</p>`, "SOP\n\nEND"},
		"Outlook web":     {`<div>PASS</div><div id="appendonsend"></div><hr><div id="x_divRplyFwdMsg">Oddi wrth: Umpire</div><div>stale</div>`, "PASS"},
		"Outlook below":   {`<div id="divRplyFwdMsg">` + block + `</div><p>stale</p><p>` + ref + `</p><div>PASS</div>`, "PASS"},
		"layout": {
			"<head><title>t</title><style>p{}</style></head><!-- c --><div style='display: none'>x</div><pre>a\n  b</pre><div>&nbsp; c\n  d</div>" +
				"<ol start=3><li>e<li>f</ol><ul><li>g</ul><table><tr><td>h</td><td>i</td></tr></table><div>&gt; stale</div>",
			"a\n  b\n  c d\n3. e\n4. f\n- g\nh i",
		},
	} {
		t.Run(name, func(t *testing.T) { wantReply(t, read(t, "text/html", c.body), c.text) })
	}
}
