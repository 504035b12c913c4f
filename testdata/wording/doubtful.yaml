# Mails that are easy to misread. Each must be understood, or else asked about.
- {in: ti2-political, typed: "Can I play Thugs on Hacan?", means: "NOTE\nA question.\nEND", asked: true}
