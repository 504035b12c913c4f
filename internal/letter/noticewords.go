package letter

import (
	"strings"
	"sync"

	"example.org/umpire/rules/lazy"
)

// What disclaimers speak of. No one term makes a disclaimer: players use them too.
const (
	secrecy terms = 1 << iota
	purpose
	notifying
	deleting
	forbidding
	viruses
	clicking
	email
	privilege
	addressee
	mistake
	liability
	company

	// legal are the terms that have no place in a game's own messages.
	legal = privilege | addressee | mistake | liability | company
)

// vocabulary has the stems of each term in the major languages.
var vocabulary = sync.OnceValue(func() map[terms][]string {
	return map[terms][]string{
		secrecy:    stems("confidenti,vertraulich,confidencia,riservat,confidenzial,vertrouwelijk,konfidenti,fortrolig,poufn,sigilos,конфиденциальн,机密,保密,機密"),
		purpose:    stems("intended only,intended solely,intended for,intended exclusively,solely for,sole use,exclusive use,ausschließlich,exclusiv,esclusiv,uitsluitend,endast avse,wyłącznie,исключительно,仅供,仅限"),
		notifying:  stems("notify,the sender,contact us,absender,expéditeur,expediteur,remitente,notifiqu,comuníque,remetente,mittente,afzender,avsändaren,nadawc,отправител,发件人,送信者"),
		deleting:   stems("delete,destroy,löschen,vernichten,détruire,supprim,elimin,elimín,destru,bórre,borre,apag,cancell,distrugg,verwijder,vernietig,radera,usuni,удали,删除,削除,破棄"),
		forbidding: stems("prohibit,forbidden,unauthori,unlawful,disclos,disseminat,distribut,must not copy,nicht gestattet,untersagt,unbefugt,unerlaubt,interdit,prohibid,proibid,vietat,verboden,niet toegestaan,förbjud,zabronion,запрещ,禁止"),
		viruses:    stems("virus,vírus,viren,malware,phishing,вирус,病毒"),
		clicking:   stems("click,klick,cliqu,clicca,haga clic,klik,content is safe"),
		email:      stems("e-mail,email,attachment,files transmitted,electronic m,courriel,pièces jointes,correo,adjunto,anexo,anhäng,allegat,bijlage,e-post,załącznik,вложени,электронн,邮件,メール"),
		privilege:  stems("privileged,privilégi,privilegiad,legally,proprietary,applicable law,copyright,rechtlich,secret professionnel,legalmente,por ley,por lei,d.lgs,gdpr,wettelijk,prawnie"),
		addressee:  stems("intended recipient,addressee,named recipient,recipient(s),individual or entity,person or entity,individual named,adressat,empfänger,destinata,destinatá,geadresseerde,mottagare,adresat,адресат,получател,收件人,宛先,受信者"),
		mistake:    stems("in error,by mistake,irrtümlich,versehentlich,par erreur,por error,por engano,por erro,per errore,abusievelijk,per abuis,onterecht,av misstag,omyłk,по ошибке,ошибочно,误收,错误,誤って"),
		liability:  stems("liabilit,liable,no responsibility,views or opinions,views expressed,opinions expressed,not necessarily,be guaranteed,warranty,haftung,responsabili,aansprakelijk,rechten worden ontleend,ответственност"),
		company:    stems("registered office,registered in,company number,company no,registration n,vat n,regulated by,be monitored,may monitor,handelsregister,amtsgericht,geschäftsführ,siège social,the organi"),
	}
})

func stems(list string) []string { return strings.Split(list, ",") }

// All but orderStart are matched against undecorated text.
var (
	// orderStart is "TO Xerxes", "PASS" or "Resolute: ".
	orderStart = anyOf(`\s*\p{Lu}{2,}(?:\s|$)`, `\s*(?:[\pL\d'-]+ ){0,2}[\pL\d'-]+: `)

	// noticeTitle stands above a notice, or at its start.
	noticeTitle = anyOf(
		`(?:(?:e-?mail|legal|important|confidentiality|privacy|security|privileged (?:and|&) confidential) )*(?:disclaimer|notice|statement|warning|note of confidentiality)(?: of confidentiality)?(?:\PL*$|\s*[:*\]–—-]+)`,
		`(?:confidential(?:ity)?(?: note)?|important|caution|attention|please note|external(?: e-?mail)?|achtung|vorsicht|(?:wichtiger |rechtlicher )?hinweis|vertraulichkeitshinweis|haftungsausschluss|avertissement|avis(?: de confidentialité)?|aviso(?: legal| de confidencialidade?)?|advertencia|precaución|atención|atenção|cuidado|attenzione|avviso|nota di riservatezza|let op|waarschuwing|varning|uwaga|внимание)(?:\PL*$|\s*[:!*\]–—-]+)`,
	)

	// aboutThisMail is how a disclaimer begins.
	aboutThisMail = mentioning("mail,messag,communic,comunica,transmission,electronic,correspondence,the information,nachricht,mitteilung,courri,mensa,correo,bericht,post,meddelande,wiadomoś,сообщение,письмо,информация,邮件,メール",
		`(?:(?:the|all|any) (?:\pL+ ){1,5}(?:in|of|with|by) )?this (?:e-?mail|mail|message|communication|transmission|electronic|correspondence)`,
		`the information (?:contained|transmitted|in)\b`,
		`(?:der inhalt dieser|diese|die in dieser|die information(?:en)? in dieser) (?:e-?mail|nachricht|mitteilung)`,
		`(?:(?:les informations contenues dans|le contenu de) )?(?:ce|cet|le présent) (?:message|courriel|e-?mail|courrier)`,
		`(?:(?:la información|el contenido|a informação|as informações|o conteúdo) (?:\pL+ ){0,3})?[dn]?(?:est[ea]|el presente) (?:mensaje|correo|e-?mail|mensagem|comunicación)`,
		`(?:(?:le informazioni|il contenuto) (?:\pL+ ){1,3})?(?:quest[oa]|(?:il |la )?presente) (?:messaggio|e-?mail|mail|comunicazione)`,
		`(?:(?:de informatie|de inhoud) (?:\pL+ ){1,3})?(?:dit|deze) (?:e-?mail|bericht)`,
		`(?:detta|denna|denne) (?:e-?post|e-?mail|meddelande)`, `(?:ta|niniejsza|treść tej) wiadomoś`,
		`(?:это|данное|настоящее) (?:электронное )?(?:сообщение|письмо)`, `информация, содержащаяся`,
		`[本此该](?:电子)?邮件`, `(?:この|本)(?:電子)?メール`,
	)
	// legalOpening is a later sentence of one, with which a short one may begin.
	legalOpening = mentioning("if you ,views,opinions,unauthori,privileged, sie,si vous,no es,ha recibido,não,ai sensi,registered in",
		`if you (?:are not the|have received|received|receive this)`, `(?:any|the) (?:views|opinions|unauthori[sz]ed)`, `privileged`,
		`wenn sie nicht der`, `sollten sie`, `si vous n.êtes pas`, `si (?:usted )?(?:no es|ha recibido)`, `se (?:você )?não (?:é|for)`, `ai sensi del`,
		`[\pL&., ]{1,60} (?:ltd|limited|plc|llp)\.? is (?:a company |a limited company )?registered in`,
	)

	// stockNotices are what no player has a use for.
	stockNotices = []wording{
		// Virus scanners.
		mentioning("vir,vír,checked,scanned,swept,certified,verified,protected by",
			`(?:this |the |outgoing )?(?:e-?mail|mail|message)(?: message| and (?:\pL+ ){1,2}\pL+)? (?:has been|have been|was|is) (?:checked|scanned|swept|certified|verified)\b.{0,80}(?:virus|malware|spam|security|mimecast|symantec|messagelabs)`,
			`no vir(?:us|uses) (?:was |were )?found in this`, `(?:checked|scanned|protected) by (?:avg|avast|norton|mcafee|eset|sophos|kaspersky|clamav|trend micro|barracuda|mailscanner)\b`,
			`(?:virus-free|virenfrei|sans virus|libre de virus|livre de vírus|privo di virus|virusvrij)\W+www\.`,
			`diese (?:e-?mail|nachricht) wurde .{0,60}viren`, `l.absence de virus dans ce`, `(?:ce|cet) (?:message|courriel|e-?mail) a été (?:vérifié|analysé).{0,60}virus`,
			`(?:el software de antivirus|este (?:correo|mensaje|e-?mail)[\pL ]* (?:ha sido|foi) (?:analizado|comprobado|verificado|escaneado)).{0,80}v[ií]rus`,
			`quest[ao] (?:e-?mail|messaggio) è stat[ao] (?:controllat|analizzat).{0,60}virus`, `(?:dit|deze) e-?mail\pL* is gecontroleerd op virus`,
		),
		// Pleas to save paper.
		mentioning("environment,print,umwelt,environnement,imprim,ambiente,stampare,milieu",
			`(?:p )?(?:please,? )?(?:consider|think (?:of|about)|respect|protect) (?:the|our|your) environment(?:al responsibility)?(?:\W*$|.{0,60}print)`,
			`(?:p )?(?:please,? )?(?:think before (?:you )?print|(?:do not|don.t) print this (?:e-?mail|message)|save (?:a tree|trees|paper)\b.{0,60}print|before printing\b.{0,60}environment)`,
			`(?:bitte )?(?:denken|prüfen) sie .{0,60}(?:umwelt.{0,60}druck|druck.{0,60}umwelt)`, `(?:pensez à l.environnement|avant d.imprimer|n.imprimez ce|merci de penser à l.environnement)`,
			`(?:por favor,? )?(?:antes de imprimir|(?:piense en|considere) el medio ambiente)`, `(?:rispetta l.ambiente|prima di stampare)`, `denk aan het milieu`,
		),
		// Gateways.
		mentioning("extern,mail,message,links,attachments,zjqcmqry,nachricht,sie erhalten,courriel,correo,messaggio",
			`extern(?:al|e|o|a)?(?: (?:e-?mail|mail|sender|message))?(?:\W*$|\W+(?:do not click|use caution|be careful|think before))`,
			`this (?:e-?mail|message|mail) (?:originated|originates|came|comes|is|was sent|was received|has come) (?:from )?(?:outside (?:of )?(?:the|your|our) (?:organi[sz]ation|company|university|network|institution)|an? (?:external|untrusted) (?:sender|source|e-?mail|address))`,
			`this e-?mail (?:originated|originates|came|is|was sent) (?:from )?outside\b`, `this is an external (?:e-?mail|message)`,
			`(?:do not|don.t) (?:click|open|follow) (?:on )?(?:any )?(?:links|attachments)`, `(?:you don.t|some people who received this message don.t) often get e-?mail from`, `zjqcmqryfpfptbanner`,
			`diese (?:e-?mail|nachricht) (?:stammt|kommt|wurde) von (?:außerhalb|einem externen)`, `sie erhalten nicht (?:oft|häufig)`,
			`(?:ce|cet) (?:courriel|e-?mail|message) provient d.{1,8}(?:extérieur|expéditeur externe)`, `este (?:correo|e-?mail)[\pL ]* (?:fuera|fora) d`,
			`quest[ao] (?:e-?mail|messaggio) proviene da(?:ll.esterno| un mittente esterno)`, `deze e-?mail (?:komt|is afkomstig) van buiten`,
		),
		// Lists.
		mentioning("list,receiv,subscri,this group,this discussion,groups.io,nachricht,message,désabonner,de baja,cancelar,abmelden",
			`[\pL\d_.-]+(?: [\pL\d_.-]+){0,2} mailing list(?:$| -- | \S+@| https?:)`, `you (?:have )?(?:received|are receiving|receive) (?:this|all) (?:messages?|e-?mail) (?:because you|sent to this group)`,
			`(?:to )?unsubscribe\b.{0,120}(?:@|https?:|www\.)`, `to (?:leave|post to|view) this (?:group|list|discussion)`, `groups\.io links`, `(?:list (?:archives?|info|help)|manage your subscription)\b.{0,80}(?:@|https?:)`,
			`sie erhalten diese nachricht, weil`, `vous recevez ce message,? car`, `(?:pour vous désabonner|para (?:darse de baja|cancelar (?:la|tu|a) (?:suscripción|inscrição))|(?:zum )?abmelden)\b.{0,120}(?:@|https?:)`,
		),
		// What clear-signing puts above the text.
		mentioning("pgp", `begin pgp signed message-+$`),
	}

	// noticeTail is a line that belongs to a notice only if it stands below one.
	noticeTail = anyOf(
		`(?:[\pL\d /#()]{1,40}: )?[<\[]?(?:https?://|www\.|mailto:)\S*(?: [<\[]\S+)?$`, `(?:(?:group owner|unsubscribe|post|help): )?\S+@\S+$`,
		`learn why this is important`, `report suspicious`, `for more information,? (?:please )?visit`, `thank you for your (?:co-?operation|compliance)`,
		`version: [\d.]+ `, `hash: sha\d+$`,
	)

	// wholeEnding is how a notice ends that has no full stop.
	wholeEnding = lazy.Regexp(`(?:this (?:e-?mail|message|mail)|software|printing|print|environment|organi[sz]ation|safe|important|https?:\S+|www\.\S+|@\S+)$`)
)
