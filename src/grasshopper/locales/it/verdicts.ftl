## A review's words, in the browser and the terminal

verdict-best = La migliore
verdict-fine = Altrettanto buona
verdict-slip = Imprecisione
verdict-mistake = Errore
verdict-blunder = Errore grave
review-costliest = I momenti più costosi
review-unfinished = La partita non è finita: è analizzata fin dove è arrivata.
review-luck-and-skill = Fortuna e abilità
review-par = Buon gioco con carte nella media
review-luck = Fortuna
review-choices = Scelte
review-points = Punti
