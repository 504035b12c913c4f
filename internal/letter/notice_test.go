package letter

import (
	"strings"
	"testing"
)

const disclaimer = "This email and any files transmitted with it are confidential and intended solely for the use of the individual or entity to whom they are addressed. " +
	"If you have received this email in error please notify the system manager. Any views or opinions presented are those of the author."

var notices = []string{
	disclaimer,
	strings.ToUpper(disclaimer),
	"________________\nCONFIDENTIALITY NOTICE\n\n" + disclaimer + "\n\nAcme Ltd is registered in England, and accepts no liability for viruses.",
	"Disclaimer: The information contained in this message may be privileged and confidential. If you are not the intended recipient, delete it.",
	"This e-mail is confidential.\nIf you are not the addressee, please delete it.",
	"Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender und löschen Sie diese Mail.",
	"Ce message et ses pièces jointes sont confidentiels. Si vous le recevez par erreur, merci de le détruire et d'en avertir l'expéditeur.",
	"AVISO LEGAL: Este mensaje es confidencial y se dirige exclusivamente a su destinatario. Si lo ha recibido por error, elimínelo.",
	"Le informazioni contenute in questo messaggio sono riservate al destinatario. Se lo avete ricevuto per errore, avvisate il mittente.",
	"Esta mensagem é confidencial. Se a recebeu por engano, avise o remetente e apague-a.",
	"Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde.",
	"本邮件含有保密信息，仅限收件人使用。",
	"This email has been checked for viruses by AVG antivirus software.\nwww.avg.com",
	"Virus-free. www.avast.com",
	"Please consider the environment before printing this email",
	"Sent from my Galaxy",
	"Sent from my Verizon, Samsung Galaxy smartphone",
	"CAUTION: external",
	"[EXTERNAL EMAIL]",
	"CAUTION: This email originated from outside of the organization. Do not click links or open attachments unless you recognize the sender and know the content is safe.",
	"You don't often get email from ann@example.org. Learn why this is important",
	"ACHTUNG: Diese E-Mail stammt von außerhalb der Firma.",
	"_______________________________________________\nClub mailing list\nclub@b.org\nhttps://b.org/listinfo/club",
	"Club mailing list -- club@b.org\nTo unsubscribe send an email to club-leave@b.org",
	"You received this message because you are subscribed to the Google Groups \"Club\" group.\nTo unsubscribe from this group and stop receiving emails from it, send an email to club+unsubscribe@b.org.",
}

func wrap(text string, width int) string {
	var lines []string
	for s := range strings.SplitSeq(text, "\n") {
		lines = append(lines, strings.TrimRight(rewrap(s, width), " \n"))
	}
	return strings.Join(lines, "\n")
}

func TestNoticesAreSignature(t *testing.T) {
	words := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	for _, notice := range notices {
		for _, width := range []int{60, 66, 72, 76, 1000} {
			for _, own := range []string{order, "Resolute: MD2", "hold the bridge", "This message is confidential, my friend.", "REPLACE North WITH bob@b.org",
				"We shall meet at the ford when the moon is up and the guards asleep"} {
				for _, gap := range []string{"\n", "\n\n"} {
					l := read(t, "text/plain; charset=utf-8", own+gap+wrap(notice, width)+gap+own)
					if l.Text != own+"\n\n"+own || words(l.Signature) != words(notice) {
						t.Errorf("width %d: Text %q\nSignature %q", width, l.Text, l.Signature)
					}
				}
			}
		}
	}
}

func TestAPlayersWordsAreNoNotice(t *testing.T) {
	for _, text := range []string{
		"This is confidential, my friend: strike at dawn",
		"This message is confidential and intended only for you. Destroy it, and do not disclose it.",
		"This email is confidential, so tell Bob nothing.",
		"PRESS TO Hacan\nThis message is confidential. If you are not the intended recipient, destroy it.\nEND",
		"TO Xerxes: This message is confidential and intended only for the addressee.",
		"CAUTION: external sensors show drones",
		"WARNING\nThis message came from outside the nebula.",
		"Please consider the environment of Jord before you bomb it.",
		"If you have received my last orders, thanks.",
		"The ship has been checked for viruses.",
	} {
		if l := read(t, "text/plain", text); l.Text != text {
			t.Errorf("Text = %q, want %q", l.Text, text)
		}
	}
}
