## The pad's first page

pad-title = Punkteblock
pad-intro = Ihr spielt mit echten Karten, ich rechne.
pad-new-game = Neue Partie
pad-go-on = Weiterspielen
pad-earlier = Frühere Partien
pad-show-more = Mehr zeigen
pad-companies = Frühere Gruppen
pad-other-company = Andere Leute
pad-names = Wer spielt?
pad-names-order = im Uhrzeigersinn
pad-name-of = Person { $number }
pad-name-twice = { $name } ist schon dabei. Gib allen verschiedene Namen.
pad-add-player = Noch jemand
pad-remove-player = Person { $number } entfernen
pad-youngest = Wer am jüngsten ist, gibt zuerst
pad-start = Los geht’s
pad-install = Als App installieren
pad-working = Einen Moment …

## A round

pad-round-of = Runde { $round }/{ $count }
pad-deal =
    { $count ->
        [one] Je 1 Karte
       *[other] Je { $count } Karten
    }
pad-blind = Blindrunde!
pad-blind-how = Je eine Karte, niemand schaut.
pad-deals = { $name } gibt
pad-leads = { $name } spielt aus
pad-leads-first = { $name } beginnt
pad-bids-so-far = bisher { $sum } von { $size }
pad-bids-over = { $count } zu viel
pad-bids-under = { $count } zu wenig
pad-bids-even = geht auf
pad-column-bid = Ansage
pad-column-tricks = Stiche
pad-column-points = Punkte
pad-column-total = Gesamt
pad-cell-bids = { $name }, Ansage:
pad-cell-tricks = { $name }, Stiche:
pad-ahead = liegt vorn
pad-ask-bids = { $name }, was sagst du an?
pad-ask-tricks = { $name }, wie viele Stiche?
pad-ask-taker = Wer macht Stich { $number } von { $size }?
pad-mark-tricks = Stich für Stich
pad-tricks-add-up = Die Stiche gehen auf.
pad-tricks-do-not-add-up = Zählt noch mal nach!
pad-tricks-mismatch = Die Stiche ergeben { $sum } statt { $size }. Tippe auf das falsche Feld.
pad-accept = Nächste Runde
pad-accept-last = Zum Siegertreppchen
pad-undo = Rückgängig
pad-undone = Zurückgenommen: { $what }
pad-redo = Wiederholen
pad-redone = Wiederhergestellt: { $what }
pad-step-accept = Abschluss von Runde { $round }
pad-step-correction = Korrektur von Runde { $round }
pad-key-digits = Diese Zahl eintragen; Stich für Stich: ein Stich für die Person in dieser Zeile
pad-key-ten = 10 eintragen
pad-key-totals = Den Stand vom Screenreader vorlesen lassen
pad-key-sheet = Den Punktezettel zeigen oder verlassen

## A game

pad-sheet-help = Tippe auf ein Feld, um es zu korrigieren.
pad-correct = Runde { $round } korrigieren
pad-corrected = Runde { $round } ist korrigiert.
pad-save = Speichern
pad-more = Mehr
pad-this-game = Diese Partie
pad-edit = Namen, Regeln und Datum
pad-seating = Wer sitzt wo
pad-seating-help = Im Uhrzeigersinn. Alle behalten ihre Punkte.
pad-seating-from = Kommen und Gehen gilt ab Runde { $round }. Wer geht, kann nicht gewinnen.
pad-seating-count = Runde { $round }: Am Tisch müssen { $lowest } bis { $highest } sitzen.
pad-seating-took-tricks = { $name } hat Stiche in Runde { $round }. Korrigiere zuerst diese Runde.
pad-seating-mend = Frühere Runden korrigieren
pad-first-round = Erste Runde
pad-last-round = Letzte Runde
pad-added-bid = Ansage in Runde { $round }, ohne Stich
pad-leaves = Geht
pad-stays = Bleibt
pad-remove = Entfernen
pad-move-up = { $name } nach oben
pad-move-down = { $name } nach unten
pad-starts-on = Startpunkte
pad-share = Als Link teilen
pad-share-help = Die ganze Partie steckt im Link. Wer ihn öffnet, kann sie in die eigene Saison aufnehmen.
pad-share-local = Diese Adresse gilt nur auf diesem Computer. Häng anderswo den Teil ab # an die Adresse des dortigen Blocks.
pad-shared-add = In meine Saison aufnehmen
pad-shared-damaged = Dieser Link ist unvollständig oder stammt von einem neueren Grasshopper. Lass ihn dir noch einmal schicken.
pad-length-misfit = Die eingetragenen Runden passen nicht zu dieser Kartenzahl.
pad-print = Drucken
pad-export = CSV exportieren
pad-end-now = Partie hier beenden
pad-resume = Doch weiterspielen
pad-delete = Diese Partie löschen
pad-delete-question = Die Partie verschwindet aus diesem Browser und aus der Saison. Das lässt sich nicht rückgängig machen.
pad-delete-yes = Löschen
pad-final-score = Endstand
pad-ended-early =
    { $count ->
        [one] Nach 1 Runde beendet.
       *[other] Nach { $count } Runden beendet.
    }
pad-again = Noch einmal
pad-game-gone = Diese Partie ist in diesem Browser nicht gespeichert.
pad-changed-elsewhere = Die Partie wurde in einem anderen Tab geändert. Schau sie dir an und tippe dann noch einmal.
pad-cannot-store = Dieser Browser speichert die Partie nicht. Lass die Seite offen und exportiere den Zettel unter „Mehr“, bevor du sie schließt.
pad-no-room = Dieser Browser speichert nichts mehr.

## Paper

pad-paper = Leere Zettel
pad-paper-preview = Der Zettel, wie er gedruckt wird
pad-paper-date = Datum
pad-paper-cards = Karten
pad-paper-scoring = 0 angesagt und kein Stich: { $zero }. Ansage genau getroffen: { $kept }. Sonst: { $missed }.
pad-paper-grasshopper = Er wird als Minus notiert (2-) und kostet am Ende { $cost }.
pad-length-of =
    { $count ->
        [one] { house-rounds }, 1 Karte
       *[other] { house-rounds }, bis { $count } Karten
    }

## Files

pad-files = Import und Sicherung
pad-import = Partien importieren
pad-import-help = Punktezettel als CSV oder Excel (.xlsx), oder aufgezeichnete Partien.
pad-import-help-csv = Als CSV gespeicherte Punktezettel, oder aufgezeichnete Partien.
pad-import-choose = Dateien wählen
pad-import-open = Partie öffnen
pad-import-is-backup = Das ist eine Sicherung: Nimm unten „Sicherung laden“.
pad-import-example = Zum Beispiel ein Name über Ansage und Stichen. Eine Spalte je Person geht auch, mit Punkten (20, 11, 2-) oder Ansage/Stiche (1/2).
pad-import-template = Vorlage speichern
pad-import-bid-first = Zuerst die Ansage
pad-import-tricks-first = Zuerst die Stiche
pad-import-ignore-points = Nach Ansagen und Stichen rechnen
pad-import-which-day = { $names }: Welcher Tag war es?
pad-copy-differs = Diese Partie wurde an zwei Stellen geändert. Welche Kopie stimmt?
pad-copy-alike = Zwei Partien sehen nach demselben Abend aus. Bis du entscheidest, zählt nur eine.
pad-copy-here = Zählt jetzt
pad-copy-other = Die andere
pad-copy-keep = Die behalten, die zählt
pad-copy-replace = Die andere nehmen
pad-copy-keep-both = Es sind zwei Partien
pad-copy-kept = Die Partie bleibt, wie sie war.
pad-copy-replaced = Die andere Kopie gilt jetzt.
pad-copy-both = Beide Partien bleiben.
pad-copy-deleted = Diese Partie wurde an einer Stelle gelöscht und an einer anderen geändert. Bis du entscheidest, bleibt sie gelöscht.
pad-copy-stay-deleted = Gelöscht lassen
pad-copy-stays-deleted = Die Partie bleibt gelöscht.
pad-was-deleted = Diese Partie wurde gelöscht und bleibt es, außer du willst sie wieder.
pad-bring-back = Zurückholen
pad-brought-back = Die Partie ist wieder da.
pad-copy-too-late = Die Partie wurde inzwischen geändert, darum geht das nicht mehr rückgängig.
pad-copy-more = Weitere Fragen danach: { $count }
pad-answer-first = Diese Partie lässt sich wieder ändern, sobald du gesagt hast, welche Kopie stimmt.
pad-differs-cell = Runde { $round }, { $name }
pad-differs-present = Am Tisch
pad-differs-rounds = Gespielte Runden
pad-differs-ended = Früher beendet
pad-differs-lead = Wer ausspielt
pad-differs-lead-bidder = die höchste Ansage
pad-differs-lead-winner = wer den Stich macht
pad-games-added =
    { $count ->
        [0] Keine neue Partie: Das war alles schon da.
        [one] 1 Partie hinzugefügt.
       *[other] { $count } Partien hinzugefügt.
    }
pad-games-updated =
    { $count ->
        [one] 1 Partie wurde geändert oder gelöscht, wie schon anderswo.
       *[other] { $count } Partien wurden geändert oder gelöscht, wie schon anderswo.
    }
pad-games-older =
    { $count ->
        [one] 1 Partie ist hier neuer und bleibt, wie sie ist.
       *[other] { $count } Partien sind hier neuer und bleiben, wie sie sind.
    }
pad-nothing-changed = Es wurde nichts geändert.
pad-move = Sicherung
pad-move-help = Deine Partien liegen nur in diesem Browser. Sichere sie alle in eine Datei, zum Aufheben oder für ein anderes Gerät. Keine Partie zählt doppelt.
pad-move-private = Die Datei enthält auch deine Plätze an Tischen, also behalte sie in der Familie.
pad-save-all = Alles sichern
pad-load-all = Sicherung laden
pad-load-not-ours = Diese Datei stammt nicht von „Alles sichern“.
pad-load-newer = Diese Datei stammt aus einem neueren Grasshopper. Bitte aktualisiere zuerst.
pad-load-damaged = Diese Datei ist beschädigt.

## The season

pad-season = Saison
pad-season-empty = Noch ist keine Partie zu Ende. Hier zählen Partien auf dem Block und Partien am Bildschirm.
pad-season-company = Gruppe
pad-season-bots = Bots mitzählen
pad-season-per-round = { $points } je Runde
pad-season-chart = Wertung im Verlauf
pad-season-rating-help = Menschen beginnen bei 1000, und die Wertung der vier Bots ändert sich nie. Am meisten bringt ein großer Vorsprung vor starken Gegnern.
pad-season-records = Rekorde
pad-season-left-out = Nicht in der Saison
pad-season-unfinished = Diese Partie steht nach Runde { $round } von { $count }. Für die Saison zählt sie, sobald sie beendet ist.
pad-merge = Eine Person, zwei Schreibweisen?
pad-merge-spelling = Dieser Name
pad-merge-name = zählt als
pad-merge-go = Zusammenlegen
pad-merged = { $spelling } zählt als { $name }.
pad-unmerge = Trennen
pad-rename = Jemanden umbenennen
pad-rename-whom = Bisheriger Name
pad-rename-to = Neuer Name
pad-renamed = { $former } heißt jetzt { $name }.
pad-forget-name = „{ $former }“ vergessen
