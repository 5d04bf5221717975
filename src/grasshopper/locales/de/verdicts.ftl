## A review's words, in the browser and the terminal

verdict-best = Am besten
verdict-fine = Genauso gut
verdict-slip = Ungenau
verdict-mistake = Fehler
verdict-blunder = Grober Fehler
review-costliest = Die teuersten Momente
review-unfinished = Die Partie ist nicht zu Ende und wird analysiert, so weit sie gespielt wurde.
review-luck-and-skill = Glück und Können
review-par = Gutes Spiel mit mittleren Karten
review-luck = Glück
review-choices = Entscheidungen
review-points = Punkte
