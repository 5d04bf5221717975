## Refusals

coach-tutorial-off-script = Die Einführung geht hier nicht mit { $move } weiter.
coach-not-your-turn = Einen Tipp gibt es, wenn du an der Reihe bist.
coach-no-hints = Der Gastgeber hat für deinen Platz keine Tipps erlaubt.
coach-no-such-seat = In dieser Partie gibt es keinen Platz { $seat }: Die Plätze gehen von 0 bis { $last }.
coach-no-such-position = So weit ist die Partie nicht gekommen.
coach-nothing-played = In dieser Partie wurde noch nichts gespielt. Komm nach der ersten Runde wieder.
coach-no-such-review = Diese Analyse liegt nicht (mehr) auf dem Server. Öffne die Partie oder ihre Datei noch einmal.
coach-review-not-ready = Die Analyse dieser Partie ist noch nicht fertig.
coach-bad-tally = Die gespeicherten Zahlen einer Partie sind beschädigt.
coach-no-such-day = Für diesen Tag gibt es keine Partie des Tages.
coach-busy = Der Trainer hilft gerade anderen. Versuch es gleich noch einmal.
coach-interrupted = Der Trainer wurde unterbrochen. Versuch es bitte noch einmal.
challenge-cut = Dieser Link ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
challenge-damaged = An diesem Link wurde unterwegs etwas verändert. Lass ihn dir noch einmal schicken.
challenge-newer = Dieser Link stammt von einem neueren Grasshopper. Aktualisiere zuerst diesen hier.
challenge-needs-bots = Nur die Partie einer Person gegen Bots lässt sich als Herausforderung schicken.
challenge-no-take-back = In einer Herausforderung lässt sich kein Zug zurücknehmen.

## A hint in the terminal

coach-play = Spiel { $card }.
coach-bid = Sag { $bid } an.
coach-chance = { $bid }: { $percent } %
coach-chances = Chance für jede Ansage: { $chances }

## A review in the terminal

coach-reviewing = Analyse läuft
coach-round = Runde { $round }, Trumpf { $trump }, Karten { $hand }
coach-at-bid = Ansage
coach-at-trick = Stich { $trick }
coach-loss = { $verdict }: { $best } bringt { $loss } mehr
coach-moment = Runde { $round }, { $place }, { $move }:
coach-good-choices =
    { $name }: { $good } von { $choices ->
        [one] 1 Entscheidung
       *[other] { $choices } Entscheidungen
    } ohne Fehler.
