## A review's words, in the browser and the terminal

verdict-best = Le meilleur
verdict-fine = Aussi bien
verdict-slip = Imprécision
verdict-mistake = Erreur
verdict-blunder = Grosse erreur
review-costliest = Les moments les plus coûteux
review-unfinished = La partie n’est pas finie : elle est analysée jusqu’où elle est allée.
review-luck-and-skill = Chance et talent
review-par = Bon jeu avec des cartes moyennes
review-luck = Chance
review-choices = Choix
review-points = Points
