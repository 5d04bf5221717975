## Around the tutorial

tutorial-title = Apprendre à jouer
tutorial-offer = Première visite ? Je te montre le jeu en cinq minutes.
tutorial-offer-yes = Montre-moi
tutorial-skip = Passer
tutorial-you = Toi
tutorial-next = Suite
tutorial-progress = Étape { $step } sur { $steps }
tutorial-play = Jouer une vraie partie
tutorial-again = Recommencer

## What the guide says, in words for a child of eight

tutorial-hello = Salut ! On joue avec Lili et Momo. Chacun pose une carte sur la table, et la meilleure gagne.
tutorial-trick = Lili a joué un 9 et Momo un 12. Le plus grand nombre gagne, peu importe la couleur. Joue ton 17 !
tutorial-trick-taken = Tu gagnes ces trois cartes ! Ça s’appelle prendre un pli. À la prochaine manche, chacun a deux cartes.
tutorial-equal = Momo a joué un 15, et tu as un 15 aussi. Qui gagne alors ? Joue-le pour voir !
tutorial-steer-equal = Garde ce petit 2, il a un secret ! Essaie d’abord ton 15.
tutorial-equal-first = Momo prend le pli. Quand les nombres sont égaux, la carte posée en premier gagne.
tutorial-trump = Un 20 ! Mais chaque manche a une super couleur : l’atout. Ici, c’est le vert. Joue ton 2 vert !
tutorial-trump-taken = Même un tout petit atout bat les autres couleurs ! La carte retournée montre toujours quel est l’atout.
tutorial-bidding = Avant chaque manche, tu devines combien de plis tu prendras. C’est ton annonce. Jusqu’ici, je l’ai faite pour toi.
tutorial-bid-one = L’atout est rouge. Tu as un gros atout et deux petites cartes. Combien de plis vas-tu prendre ?
tutorial-steer-more = Ton 19 rouge est si fort qu’il prendra presque sûrement un pli. Essaie 1 !
tutorial-steer-fewer = Quel courage ! Mais ton 2 et ton 5 sont trop petits. Seul le 19 rouge est fort. Essaie 1 !
tutorial-add-up = Additionne les annonces : 1 + 2 + 1 font 4. Mais il n’y a que 3 plis, il faudra te battre pour le tien !
tutorial-who-leads = Lili a annoncé 2, plus que les autres. Qui annonce le plus joue en premier à chaque pli : on dit entamer.
tutorial-led-trump = Lili a commencé par un atout. Tu dois alors jouer un atout aussi, si tu en as. Le plus fort gagne !
tutorial-enough = Voilà le pli que tu as annoncé. N’en prends plus ! Trop de plis, c’est raté, comme pas assez.
tutorial-any-card = Cette fois, la première carte n’est pas un atout : tu peux jouer celle que tu veux. Choisis !
tutorial-last-card = Bien joué ! Pose maintenant ta dernière carte.
tutorial-exact = Tu as annoncé 1 et pris 1. Pile ! Ça fait 10 points, plus 1 par pli : 11 points.
tutorial-zero = Voici le meilleur : annonce 0, ne prends aucun pli, et tu gagnes 20 points ! Tu n’as pas d’atout, essaie.
tutorial-steer-zero = Lili veut les deux plis, et le zéro rapporte plus. Essaie 0 !
tutorial-shed = Un atout jaune est sur la table : tu ne peux pas gagner ce pli. Vite, jette ta carte dangereuse !
tutorial-steer-shed = Attention ! Il te resterait ton 19, qui pourrait prendre le pli suivant. Jette le 19 maintenant.
tutorial-duck = Malin ! Ton 19 aurait pris ce pli. Ton petit 3 ne risque rien.
tutorial-zero-kept = Aucun pli. Tu as tenu ton zéro : 20 points !
tutorial-lone-trump = Une seule carte cette fois, et c’est un gros atout. Qu’annonces-tu ?
tutorial-steer-lone-trump = Seul un atout plus fort bat ton 15 bleu : il prendra presque sûrement le pli. Essaie 1 !
tutorial-you-lead = Lili a aussi annoncé 1, mais tu l’as dit avant. À toi d’entamer !
tutorial-trumped = Oh non, Lili avait un atout plus fort ! Tu as annoncé 1 et pris 0. Même une bonne annonce peut rater.
tutorial-grasshopper = Une annonce ratée donne juste 1 point par pli, et une sauterelle comme moi. Chacune coûte 5 points à la fin.
tutorial-blind = La dernière manche se joue à l’aveugle : personne ne regarde sa carte ! Devine : 0 ou 1 ?
tutorial-blind-kept = Ta carte était un 6, donc pas de pli. Bien deviné : encore 20 points !
tutorial-blind-missed = Ta carte était un 6, donc pas de pli. Une sauterelle de plus, mais c’est juste le hasard !
tutorial-done = Tu as le plus de points, tu gagnes ! Tu connais tout le jeu. Dans une vraie partie, on va jusqu’à 10 cartes.
