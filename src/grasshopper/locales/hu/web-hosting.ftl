net-passphrase = Jelszó
net-passphrase-text = A szerver gazdája tudja. Csak egyszer kell beírnod.
net-passphrase-send = Tovább
review-place = Mások előbb kérték. A helyed a sorban: { $place }.
