## Refusals

coach-tutorial-off-script = Le tutoriel ne continue pas avec { $move } ici.
coach-not-your-turn = Tu peux demander un conseil quand c’est ton tour.
coach-no-hints = L’hôte n’a pas autorisé les conseils pour ta place.
coach-no-such-seat = Il n’y a pas de place { $seat } dans cette partie : les places vont de 0 à { $last }.
coach-no-such-position = La partie n’est pas allée jusqu’à cette position.
coach-nothing-played = Rien n’a encore été joué dans cette partie. Reviens après la première manche.
coach-no-such-review = Cette analyse n’est pas, ou plus, sur le serveur. Rouvre la partie ou son fichier.
coach-review-not-ready = L’analyse de cette partie n’est pas encore prête.
coach-bad-tally = Les chiffres enregistrés d’une partie sont endommagés.
coach-no-such-day = Il n’y a pas de donne du jour pour cette date.
coach-busy = Le coach s’occupe d’autres joueurs. Réessaie dans un instant.
coach-interrupted = Le coach a été interrompu. Réessaie.
challenge-cut = Ce lien est tronqué. Redemande-le, et copie-le en entier.
challenge-damaged = Quelque chose a été modifié dans ce lien. Redemande-le.
challenge-newer = Ce lien vient d’un Grasshopper plus récent. Mets d’abord celui-ci à jour.
challenge-needs-bots = Seule la partie d’une personne contre des robots peut être envoyée comme défi.
challenge-no-take-back = Dans un défi, on ne peut reprendre aucun coup.

## A hint in the terminal

coach-play = Joue { $card }.
coach-bid = Annonce { $bid }.
coach-chance = { $bid } : { $percent } %
coach-chances = Chances de réussir chaque annonce : { $chances }

## A review in the terminal

coach-reviewing = Analyse en cours
coach-round = Manche { $round }, atout { $trump }, main { $hand }
coach-at-bid = annonce
coach-at-trick = pli { $trick }
coach-loss = { $verdict } : { $best } vaut { $loss } de plus
coach-moment = Manche { $round }, { $place }, { $move } :
coach-good-choices = { $name } : { $good } choix sans faute sur { $choices }.
