## Around the table

table-menu = Menü
table-players = Spieler
table-trick = Der Stich
table-hand = Deine Karten
table-trump = Trumpf
table-dealer = Geber
table-leader = Spielt aus
table-best = liegt vorn
table-no-bid = noch keine Ansage
table-points-short = { $points } P.
table-round-number = Runde { $round }
table-sum = Ansagen { $sum } von { $tricks }
table-sum-over = { $count } zu viel
table-sum-under = { $count } zu wenig
table-sum-even = geht auf
table-sum-spoken = Ansagen zusammen: { $sum }. Stiche in dieser Runde: { $tricks }.
table-last-trick = Letzter Stich
table-last-trick-of = Runde { $round } · Trumpf: { $trump }
table-no-last-trick = Es wurde noch kein Stich gemacht.
table-undo = Meinen Zug zurücknehmen
table-undo-warning = Die Partie gilt dann als Übung und zählt nicht.
table-undo-yes = Zurücknehmen
table-taken-back = Der Zug ist zurückgenommen.
table-practice = Übung
table-practice-note = Das war eine Übungspartie.

## The status line. $who is "you" when $name is the reader.

table-your-turn = Du bist dran!
table-paused = Die Partie macht Pause
table-blind-intro = Blindrunde: Niemand darf gucken
table-to-guess = Blindrunde: Rate 0 oder 1
table-blind-rule = Niemand darf seine Karte ansehen
table-round-over = Runde { $round } ist vorbei
table-deals =
    { $who ->
        [you] Du gibst
       *[other] { $name } gibt
    }
table-to-bid =
    { $who ->
        [you] Wie viele Stiche machst du?
       *[other] { $name } sagt an
    }
table-to-lead =
    { $who ->
        [you] Du bist dran: Spiel aus
       *[other] { $name } spielt aus
    }
table-to-play =
    { $who ->
        [you] Du bist dran: Leg eine Karte
       *[other] { $name } ist dran
    }
table-to-reveal =
    { $who ->
        [you] Und deine Karte ist …
       *[other] { $name } deckt auf …
    }
table-takes =
    { $who ->
        [you] Du machst den Stich
       *[other] { $name } macht den Stich
    }

## Bidding and playing

table-your-bid = Deine Ansage
table-bid = { $bid } ansagen
table-suggested = empfohlen
table-lifted = Angehoben: { $card }. Drück noch einmal, um sie zu spielen.
table-bids-first = Erst sagen alle an. Dann werden die Karten gespielt.
table-wait = Du bist noch nicht dran.
table-must-trump = Trumpf wurde ausgespielt, also musst du Trumpf spielen. Trumpf: { $trump }.

## After a round, and after the game

table-outcome-zero = Deine Null steht!
table-outcome-kept = Volltreffer!
table-outcome-missed = Hoppla, ein Grashüpfer!
table-outcome-off = Hoppla, daneben!
table-grasshopper = ein Grashüpfer
table-next-round = Nächste Runde
table-to-podium = Wer hat gewonnen?
table-game-over = Die Partie ist aus
table-rematch = Revanche
table-download = Protokoll herunterladen

## Keyboard and screen reader

table-key-choose = Ansage oder Karte wählen
table-key-switch = Zwischen Ansagen und Karten wechseln
table-key-number = Nach Zahl wählen
table-key-hurry = Pause überspringen
table-ask-hand = Meine Karten vorlesen
table-ask-trick = Den Stich vorlesen
table-ask-bids = Die Ansagen vorlesen
table-ask-score = Den Stand vorlesen
table-ask-round = Runde, Trumpf und Zug vorlesen
table-said-round =
    Runde { $round } von { $rounds }, mit { $cards ->
        [one] einer Karte
       *[other] { $cards } Karten
    }. Trumpf: { $trump }.
table-said-bid =
    { $who ->
        [you] Du sagst { $bid } an.
       *[other] { $name } sagt { $bid } an.
    }
table-said-card =
    { $who ->
        [you] Du spielst { $card }.
       *[other] { $name } spielt { $card }.
    }
table-said-stand-in =
    { $who ->
        [you] Ein Bot zieht für dich: { $move }.
       *[other] Ein Bot zieht für { $name }: { $move }.
    }
table-said-hand = Deine Karten: { $cards }.
table-said-no-hand = Du hast keine Karten.
table-said-trick = { $cards }. Vorn liegt { $name }.
table-said-no-trick = Auf dem Tisch liegt keine Karte.
