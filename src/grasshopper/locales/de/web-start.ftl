## The start page

start-tagline = Sag an, wie viele Stiche du machst. Gar keiner ist am besten!
start-name = Dein Name
start-quick = Schnelle Partie
start-quick-about = Du und drei Bots, 20 Runden.
start-custom = Eigene Partie
start-group-learn = Lernen und besser werden
start-group-real = Mit echten Karten
start-door-host = Zusammen spielen
start-door-join = Mit Code beitreten
start-door-paste = Mit Link beitreten
start-door-tutorial = Spielen lernen
start-door-rules = Regeln
start-door-practice = Rätsel
start-door-daily = Partie des Tages
start-door-review = Analyse
start-door-progress = Werde ich besser?
start-door-pad = Punkteblock
start-door-season = Saison

## This browser's games

start-unfinished = Weiterspielen
start-finished = Beendete Partien
start-in-lobby = Wartet auf den Start
start-resume = Runde { $round } von { $rounds }
start-waits-turn = Du bist dran
start-waits-clock = Du bist dran: Die Zeit läuft ab
start-waits-question = Eine Frage an dich
start-paused = Pause
start-rematch = Eine Revanche wartet
start-lost-gone = Nicht mehr auf dem Server
start-lost-refused = Nicht mehr dein Platz
start-lost-damaged = Auf dem Server beschädigt
start-unreachable = Der Server ist nicht erreichbar. Seine Partien können schon weiter sein.
start-review = Diese Partie analysieren
start-show-more = Mehr zeigen
start-forget = Diese Partie entfernen
start-forget-warning = Dieser Browser vergisst die Partie und deinen Platz darin, und die Saison zählt sie nicht mehr. Die anderen behalten ihre.
start-forget-confirm = Entfernen

## A custom game

start-bot = Bot { $number }
start-first-dealer = Wer gibt zuerst? (Wer am jüngsten ist)
start-by-lot = Auslosen
start-deal = Karten geben
