## Hints

hint-ask = Tipp
hint-not-now = Frag mich, wenn du an der Reihe bist.
hint-thinking = Lass mich überlegen …
hint-preparing = Der erste Tipp nach dem Installieren oder Aktualisieren kann ein paar Minuten dauern. Du kannst inzwischen weiterspielen.
hint-play = Spiel diese Karte: { $card }.
hint-bid = Sag { $bid } an.
hint-chances-shown = % = Chance, die Ansage zu treffen
hint-chances-bold = % = Chance, die Ansage zu treffen. Die sicherste bringt nicht immer am meisten.
hint-chances = Chance für jede Ansage:

## The review

review-title = Analyse
review-note = Sieh nach, wo eine Partie entschieden wurde.
review-welcome = Wähle eine Partie, und ich zeige dir überall den besten Zug. Dabei zählt nur, was du wissen konntest.
review-game-note =
    { $players } · { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
review-open-file = Partie aus Datei öffnen
review-opening = Die Partie wird geöffnet …
review-seat = Platz
review-progress = Ich denke nach: { $done } von { $rounds } Runden
review-ready = Die Analyse ist fertig.
review-good-choices =
    { $good } von { $choices ->
        [one] 1 Entscheidung
       *[other] { $choices } Entscheidungen
    } ohne Fehler.
review-instead = { $move } → { $best }
review-practise =
    { $count ->
        [one] 1 Fehler üben
       *[other] { $count } Fehler üben
    }
review-luck-note = Glück ist alles, was man nicht in der Hand hatte: das Mischen und die Züge der anderen.
review-every-choice = Alle Entscheidungen
review-at-bidding = Runde { $round }, Ansagen
review-at-trick = Runde { $round }, Stich { $trick }
review-previous = Ein Schritt zurück
review-next = Ein Schritt weiter
review-previous-round = Vorige Runde
review-next-round = Nächste Runde
review-next-mistake = Nächster Fehler
review-open-cards = Alle Karten offen
review-not-yet = Bei dieser Runde bin ich noch nicht.
review-not-played = Hier hört die Partie auf.
review-no-choice = Hier gab es keine Wahl.
review-was-best = Die beste Wahl: { $move }.
review-was-fine = Eine gute Wahl: { $move }. Nichts ist klar besser.
review-was-fine-but = Genauso gut: { $move }. Der Rat der Anleitung: { $advised }.
review-was-worse = { $verdict }. Um { $loss } Punkte besser: { $best }.
review-what-if = Was wäre, wenn …?
review-what-if-note = Spiel von hier mit denselben Karten weiter und probier etwas anderes. Das zählt als Übung.
review-opponents = Bots auf den anderen Plätzen
review-play-on = Weiterspielen

## A position

review-trump = Trumpf: { $colour }
review-lead-bidder = Die höchste Ansage spielt immer aus
review-lead-winner = Wer den Stich macht, spielt aus
review-place-no-bid = { $name }: noch keine Ansage.
review-place-bid = { $name }: Ansage { $bid }.
review-place-card = { $name }: { $card }. Ansage { $bid }, Stiche bisher { $taken }.
review-no-card = noch keine Karte
review-best-card = Beste Karte auf dem Tisch.
review-hand = Handkarten
review-bids = Ansagen
review-bid = Ansage { $bid }
review-not-allowed = nicht erlaubt
review-chosen = gewählt
review-worth = erwartete Punkte { $points }, Chance für die Ansage { $chance }
review-legend = Erwartete Punkte und die Chance, die Ansage zu treffen

## Puzzles

practice-title = Üben
practice-welcome = Jedes Rätsel hat eine klar beste Antwort. Findest du sie?
practice-tutorial-note = Ich zeige dir das Spiel in fünf Minuten.
practice-course-zero = Halte die Null
practice-course-bid = Finde die Ansage
practice-course-play = Schaff deine Ansage
practice-course-mine = Meine Fehler
practice-zero-note = Welche Karte hält dir die Stiche vom Leib?
practice-bid-note = Wie viele Stiche stecken in diesen Karten?
practice-play-note = Welche Karte bringt dir genau genug Stiche?
practice-mine-note = Aus den analysierten Partien von { $name }. Offen: { $count }
practice-mine-none = Gerade wartet kein Fehler. Analysiere eine deiner Partien, dann sammle ich sie hier.
practice-ask-zero = Du hast 0 angesagt. Welche Karte spielst du?
practice-ask-bid = Was sagst du an?
practice-ask-play = Welche Karte spielst du?
practice-earlier = Frühere Stiche
practice-right = Genau!
practice-wrong = Nicht ganz. Um { $loss } Punkte besser: { $best }.
practice-next = Nächstes Rätsel
practice-thinking = Ich suche ein gutes aus …
practice-score = Gelöst: { $solved } von { $tried } · In Folge: { $streak } · Rekord: { $longest }

## The daily deal

daily-title = Partie des Tages
daily-about = Heute spielen hier alle dieselben { $rounds } Runden gegen { $opponents }. Auch der Champion-Bot spielt auf deinem Platz und sieht nicht mehr als du.
daily-champion = Champion
daily-champion-playing = Der Champion spielt noch.
daily-to-beat = Das gilt es zu schlagen.
daily-ahead =
    Du hast den Champion um { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } geschlagen!
daily-level = Gleichstand mit dem Champion!
daily-behind =
    Der Champion liegt { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } vorn. Morgen gibt es neue Karten!
daily-not-counted = Dieses Spiel zählt nicht.
daily-caveat-second-try = Es ist ein zweiter Versuch mit denselben Karten.
daily-caveat-ended-early = Es wurde vorzeitig beendet.
daily-caveat-substitute = Auf einem Platz hat jemand anderes gespielt.
daily-caveat-hints = Tipps waren eingeschaltet.
daily-caveat-practice = Ein Zug wurde zurückgenommen.
daily-name = Dein Name
daily-play = Die heutigen Karten spielen
daily-resume = Weiterspielen
daily-again = Noch einmal spielen, nur zur Übung
daily-history = Hier gespielte Partien des Tages
daily-day = Tag
daily-streak-open =
    { $count ->
        [one] Gestern gespielt. Bleib dran!
       *[other] { $count } Tage in Folge. Bleib dran!
    }
daily-share = Ergebnis teilen
daily-share-help = Es zeigt, welche Ansagen du gehalten hast, und verrät keine Karte.
daily-share-score = { $name } { $points }, Champion { $champion }
daily-share-alone = { $name } { $points }

## Challenges, and the champion with one's cards

challenge-title = Spiel meine Karten
challenge-send = Jemanden herausfordern
challenge-answer = Ergebnis zurückschicken
challenge-send-help = Wer diesen Link öffnet, spielt deine Karten gegen dieselben Bots und sieht dann beide Ergebnisse nebeneinander.
challenge-make-link = Link erstellen
challenge-answer-help = Schick diesen Link an die Person, die dich herausgefordert hat. Er zeigt ihr beide Ergebnisse nebeneinander.
challenge-local = Diese Adresse gilt nur auf diesem Computer. Füge den Link anderswo in Grasshopper ein.
challenge-paste = Füge den Link ein, den du bekommen hast
challenge-open = Öffnen
challenge-no-link = In diesem Text steht kein Link zu einer Herausforderung.
challenge-from = { $name } fordert dich heraus
challenge-result = { $name } hat deine Karten gespielt
challenge-compare = Vergleichen mit:
challenge-about =
    { $count ->
        [one] Dieselbe Runde, mit denselben Karten und Bots: { $opponents }.
       *[other] Dieselben { $count } Runden, mit denselben Karten und Bots: { $opponents }.
    }
challenge-own = Das sind deine eigenen Karten. Schick den Link jemandem!
challenge-play = Diese Karten spielen
challenge-terms = Kein Zug lässt sich zurücknehmen, und deine Wertung bleibt, wie sie ist.
challenge-is-daily = Das sind die Karten der Partie des Tages. Sie zählt also auch als deine.
challenge-ahead =
    { $points ->
        [one] { $name } liegt 1 Punkt vorn.
       *[other] { $name } liegt { $points } Punkte vorn.
    }
challenge-level = Gleichstand!
challenge-so-far = Eine Partie wurde früher beendet, darum zählt es bis Runde { $round }.
challenge-helped = { $name } hatte Hilfe oder kannte die Karten.
challenge-rounds = Runde für Runde
challenge-round = Runde
challenge-line = Ansage { $bid }, Stiche { $tricks }, Punkte:
challenge-legend = In Klammern die Ansage, dann die Stiche, dann die Punkte.
replay-title = Der Champion mit diesen Karten
replay-about = Der Champion setzt sich auf diesen Platz und sieht nicht mehr, als dort zu sehen war.
replay-begin = Den Champion spielen lassen
replay-against = Seine Gegner: { $opponents }.
replay-watch = Stich für Stich ansehen
