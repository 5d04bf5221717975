net-passphrase = Mot de passe
net-passphrase-text = La personne qui gère ce serveur le connaît. Il ne se saisit qu’une fois.
net-passphrase-send = Continuer
review-place = D’autres ont demandé avant. Place dans la file : { $place }.
