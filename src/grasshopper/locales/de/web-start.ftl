## The start page

start-tagline = Sag an, wie viele Stiche du machst. Gar keiner ist am besten!
start-name = Dein Name
start-quick = Schnelle Partie
start-custom = Eigene Partie
start-rating = Wertung
start-daily-note = Schlägst du den Champion?
start-streak =
    { $count ->
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
start-mistakes = Meine Fehler
start-mistakes-note = { $count } zu lösen
start-group-alone = Allein gegen Bots
start-group-together = Mit anderen
start-group-learn = Lernen und besser werden
start-group-real = Mit echten Karten
start-door-host = Zusammen spielen
start-door-join = Mit Code beitreten
start-door-paste = Mit Link beitreten
start-door-challenge = Herausforderung öffnen
start-door-tutorial = Spielen lernen
start-door-rules = Regeln
start-door-practice = Üben
start-door-daily = Partie des Tages
start-challenge = Herausforderung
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
