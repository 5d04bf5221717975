net-passphrase = Parola d’ordine
net-passphrase-text = La conosce chi gestisce questo server. La scrivi una volta sola.
net-passphrase-send = Continua
review-place = Altri hanno chiesto prima. Il tuo posto in coda: { $place }.
