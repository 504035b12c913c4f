package letter

import (
	"example.org/umpire/rules/lazy"
)

// What mail programs write around people's words, in the major languages.
var (
	// wrote is the verb of "On Monday, Ann wrote:".
	wrote = lazy.Regexp(`(?i)(?:^|\PL)(?:wrote|writes|quoting|schrieb|a écrit|escribió|escreveu|ha scritto|va escriure|schreef|skrev|kirjoitti|napisał|napisała|pisze|napsal|napísal|írta|a scris|yazdı|έγραψε|написал|написала|написав|пишет|пише|menulis|đã viết)(?:\PL|$)|写道|寫道|書きました|のメール|작성|כתב|كتب|เขียนว่า|लिखा`)
	// opener is how such a line starts.
	opener = lazy.Regexp(`(?i)^[-\s]*(?:(?:on|am|le|el|em|il|op|den|på|w dniu|dnia|dne|στις|pada|vào|quoting|في|בתאריך)\s|在|\d|\pL{2,4}\.?,? \d)`)
	// datedOpener is such a start in the middle of a line.
	datedOpener = lazy.Regexp(`(?:On|Am|Le|El|Em|Il giorno|Op|Den|W dniu) (?:[\pL.]+,? ){0,2}\d`)
	clock       = lazy.Regexp(`\d[:.h]\d\d(?:\D|$)`)
	year        = lazy.Regexp(`(?:^|\D)20\d\d(?:\D|$)`)
	// gameTime is a time that no mail program writes: without a day, or in a past century.
	gameTime = lazy.Regexp(`(?i)^[^:]*:[\s*]*(?:\d+(?:[:.]\d\d)? ?(?:[ap]\.?m\.?)?|noon|dawn|dusk|midnight)$|[ ,]1[6-9]\d\d\b`)

	// separator is a line such as "-----Original Message-----".
	separator = lazy.Regexp(`(?i)[-_]{2,} ?(?:original (?:message|e-?mail)|reply message|ursprüngliche nachricht|original-?nachricht|message d['’]origine|message original|mail original|mensaje original|mensagem original|messaggio originale|oorspronkelijk bericht|origineel bericht|ursprungligt meddelande|originalmeddelande|oprindelig meddelelse|opprinnelig melding|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (?:zpráva|e-mail)|исходное сообщение|原始邮件|邮件原件|原始郵件|元のメッセージ|원본 메시지) ?[-_]{2,}`)
	forwarded = lazy.Regexp(`(?i)^[-\s]*(?:(?:begin )?forwarded message(?: from .*)?|(?:anfang der )?weitergeleiteten? nachricht|message transféré|début du message (?:réexpédié|transféré)|(?:inicio del )?mensaje reenviado|(?:início da )?mensagem (?:re)?encaminhada|(?:inizio )?messaggio inoltrato|(?:begin )?doorgestuurd bericht|vidarebefordrat (?:meddelande|brev)|пересылаемое сообщение|转发的?邮件|転送メッセージ) ?(?::|-{2,})$`)
	rule      = lazy.Regexp(`^\s*[-_=—]{8,}$`)

	// footer is a whole line that a phone or an app adds. It must name a device
	// or a maker: "Sent from my headquarters" is a player's.
	footer = lazy.Regexp(`(?i)^(?:(?:sent (?:from|with|via|using)|get|von meine[mr]|gesendet (?:von|mit)|envoyé (?:de|depuis|avec|à partir)|obtenir|télécharger|enviado (?:desde|do|de|con)|obtener|obter|inviato (?:da|dal|con)|ottieni|verstuurd vanaf|verzonden (?:vanaf|vanuit|met)|skickat från|sendt fra|wysłane z|отправлено (?:с|из)) (?:[\pL\d&,-]+ ){0,5}(?:iphone|ipad|ipod|android|blackberry|samsung|galaxy|pixel|huawei|xperia|smartphone|phone|mobile|tablet|outlook|gmail|yahoo|aol|proton ?mail|k-9|thunderbird|mail for|windows|bluemail|typeapp|fairemail|spark|superhuman|mailbird|zoho mail|tutanota|gmx|web\.de)(?:[ ,][\pL\d&®™ -]{1,30})?\.?(?: ?[<(]https?:\S+)?|outlook (?:für|voor) (?:ios|android)\b.*|发自我的 ?i(?:phone|pad)|i(?:phone|pad)から送信)$`)

	// ourFooter is the last line of every mail that Umpire sends.
	ourFooter = lazy.Regexp(`(?i)^[\s*_]*Ref:[\s*_]*ump-[a-z0-9]{26}[\s*_]*$`)
	// pictureMark is what a program leaves in plain text where a picture stood.
	pictureMark = lazy.Regexp(`\[(?:cid:|image: )[^\]]*\]`)
	// banner is a gateway's warning.
	banner = lazy.Regexp(`(?i)^\W*(?:caution|external|warning: this|attention: this|you don.t often get e-?mail)\b|outside (?:of )?(?:the|your|our) organi[sz]ation|click (?:on )?links|recogni[sz]e the sender|content is safe`)
	// linkAddress is the address that follows the words of a link.
	linkAddress = lazy.Regexp(` ?<https?:[^\s<>]*>`)
	// signOff is the line above a name at the foot of a mail.
	signOff = lazy.Regexp(`(?i)^(?:(?:(?:with )?(?:best|kind|kindest|warm|many) )?(?:regards|wishes|thanks)|best|cheers|thank you|(?:yours )?(?:sincerely|faithfully)|yours|(?:mit )?(?:\pL+ )?gr[üu](?:ß|ss)(?:en?)?|(?:bien )?cordialement|(?:un |cordiali )?salu(?:dos?|ti)|atentamente|atenciosamente|(?:met )?vriendelijke groet(?:en)?|med vänliga? hälsning(?:ar)?|pozdrawiam|с уважением)(?:[,.!].{0,30})?$`)
)
