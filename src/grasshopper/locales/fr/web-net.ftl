net-unreachable = Impossible de joindre le jeu. Vérifie la connexion, et que le jeu tourne encore sur son ordinateur.
net-too-large = C’est trop gros pour être envoyé.
net-cannot-store = Ce navigateur ne retiendra pas ta partie. Pour garder ta place, enregistre son lien privé : il se trouve sous « Joueurs ».
