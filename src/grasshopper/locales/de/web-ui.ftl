## Every page

ui-app-name = Grasshopper
ui-page-title = { $title } · Grasshopper
ui-credit = Eine inoffizielle Ausgabe des Kartenspiels Nullern. Idee: Lena Kappler. Illustration des Originals: Johann Rüttinger. Redaktion: Kathi Kappler. Erschienen bei Drei Hasen in der Abendsonne, 2013.
ui-back = Zurück
ui-close = Schließen
ui-cancel = Abbrechen
ui-home = Startseite
ui-try-again = Noch einmal versuchen
ui-not-found-title = Hier ist nichts
ui-not-found = Diese Seite ist davongehüpft, oder der Link ist unvollständig.
ui-load-failed-title = Keine Verbindung
ui-load-failed = Das ließ sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.

## Settings

ui-settings = Einstellungen
ui-language = Sprache
ui-language-auto = Wie der Browser
ui-theme = Aussehen
ui-theme-auto = Automatisch
ui-theme-light = Tag
ui-theme-dark = Nacht
ui-speed = Spieltempo
ui-speed-slow = Gemütlich
ui-speed-normal = Normal
ui-speed-fast = Flott
ui-sound = Ton
ui-vibration = Vibrieren, wenn ich dran bin
ui-large-cards = Große Karten
ui-lift-first = Erstes Antippen hebt die Karte nur an
ui-reduce-motion = Weniger Bewegung
ui-shortcuts = Kürzel mit einer Taste

## Keyboard

ui-keys = Tastenkürzel
ui-key-tab = Zur nächsten Schaltfläche
ui-key-enter = Sie drücken

## Cards

ui-colour-red = Rot
ui-colour-yellow = Gelb
ui-colour-green = Grün
ui-colour-blue = Blau
ui-card-red = Rot { $number }
ui-card-yellow = Gelb { $number }
ui-card-green = Grün { $number }
ui-card-blue = Blau { $number }
ui-card-hidden = eine verdeckte Karte
ui-card-trump = { $card }, Trumpf

## Scores

ui-round = Runde
ui-blind-round = Blindrunde
ui-player = Spieler
ui-points = Punkte
ui-grasshoppers = Grashüpfer
ui-total = Gesamt
ui-point-count =
    { $count ->
        [one] { $shown } Punkt
       *[other] { $shown } Punkte
    }
ui-bid-and-tricks = Ansage: { $bid }, Stiche: { $tricks }
ui-bid = Ansage
ui-tricks-taken = Stiche gemacht
ui-sheet = Punktezettel
ui-sheet-legend = Dann die Punkte.
ui-sheet-legend-mark = Ein Minus dahinter ist ein Grashüpfer.
ui-sheet-kept = Ansage: { $bid }, Stiche: { $tricks }, Punkte: { $points }
ui-sheet-missed = Ansage: { $bid }, Stiche: { $tricks }, Punkte: { $points }, und ein Grashüpfer
ui-sheet-correct = Runde { $round } berichtigen, { $name }:
ui-left-early = früher gegangen
ui-not-there = nicht am Tisch
ui-podium = Siegertreppchen
ui-chart = Der Stand, Runde für Runde
ui-winners =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
ui-you-win = Du gewinnst!
ui-own-place = { $name }: Platz { $place }, { $points }

## Setting up a game

ui-length = Länge
ui-length-value =
    { house-rounds }, { $cards ->
        [one] je eine Karte
       *[other] bis zu { $cards } Karten
    }, etwa { $minutes } Min.
ui-lead = Wer spielt aus?
ui-lead-choice-bidder = Höchste Ansage
ui-lead-choice-winner = Wer den Stich macht
ui-lead-about-bidder = Wie in der Anleitung: Wer am meisten angesagt hat, spielt zu jedem Stich aus.
ui-lead-about-winner = Zuerst spielt aus, wer am meisten angesagt hat. Danach, wer den letzten Stich gemacht hat.
ui-lead-bidder = Höchste Ansage spielt immer aus
ui-lead-winner = Wer den Stich macht, spielt aus
ui-level-random = Zufall
ui-level-zero = Immer null
ui-level-beginner = Anfänger
ui-level-casual = Hobbyspieler
ui-level-expert = Experte
ui-level-champion = Champion
