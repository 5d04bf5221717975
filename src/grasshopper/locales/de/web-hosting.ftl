net-passphrase = Kennwort
net-passphrase-text = Wer diesen Server betreibt, kennt es. Du tippst es nur einmal.
net-passphrase-send = Weiter
review-place = Andere haben zuerst gefragt. Dein Platz in der Schlange: { $place }.
