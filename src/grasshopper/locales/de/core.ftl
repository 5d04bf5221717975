illegal-game-over = die Partie ist zu Ende
illegal-not-a-move = { $move } ist weder eine Ansage noch eine Karte wie R7
illegal-bid-first = erst sagen alle an, dann wird eine Karte gespielt
illegal-bids-closed = alle haben angesagt, jetzt muss eine Karte gespielt werden
illegal-bid-range = eine Ansage geht von 0 bis zur Zahl der Handkarten, hier { $size }, also ist { $bid } nicht erlaubt
illegal-bids-add-up = wer gibt, darf nicht { $bid } ansagen, weil die Ansagen dann die Zahl der Handkarten ergäben, { $size }
rules-number = „{ $field }“ muss eine ganze Zahl von { $lowest } bis { $highest } sein
rules-choice = „{ $field }“ muss { $one } oder { $other } sein
rules-hands-list = „hands“ muss eine Liste mit 1 bis { $highest } Kartenzahlen sein
rules-blind-size = „blind“ braucht eine letzte Runde mit 1 Karte, nicht { $size }
rules-not-an-object = „{ $field }“ muss ein JSON-Objekt sein
rules-unknown = diese Version von Grasshopper kennt die Regel { $found } nicht
rules-flag-differs = --{ $flag } widerspricht --rules, wonach es { $found } ist. Gib nur eines von beiden an.
rules-option = --rules: { $cause }
illegal-not-in-hand = nur eine Handkarte kann gespielt werden, und { $card } ist keine
illegal-must-trump = Trumpf wurde ausgespielt, also muss Trumpf spielen, wer einen hat, und { $card } ist kein Trumpf

name-empty = Bitte gib einen Namen ein.
name-too-long = Ein Name darf höchstens { $limit } Zeichen lang sein.
name-has-controls = Ein Name darf keine Steuerzeichen enthalten.

file-missing = Die Datei { $path } gibt es nicht.
file-unreadable = { $path } lässt sich nicht lesen: { $cause }.
file-too-large = Die Datei ist größer als die erlaubten { $limit } Bytes.
file-too-deep = Die Daten sind tiefer verschachtelt als die erlaubten { $limit } Ebenen.
file-empty = Die Datei ist leer.
file-not-unicode = Die Datei ist kein Unicode-Text. Speichere sie als UTF-8 und versuche es noch einmal.
file-not-json = Die Datei ist beschädigt oder kein JSON: siehe Zeile { $line }, Spalte { $column }.
file-number-too-long = Die Datei enthält eine viel zu lange Zahl.
file-key-twice = Das Feld „{ $key }“ steht zweimal da, mit verschiedenen Werten.
missing-extra = Dafür fehlt das Extra „{ $extra }“. Führe im Projektordner aus: pip install ".[{ $extra }]"
system-failure = Das System hat abgelehnt: { $cause }

record-wrong-format = Das ist kein Partieprotokoll: „format“ müsste „{ $format }“ sein.
record-newer = Dieses Protokoll hat Version { $found }, und dieses Grasshopper liest bis Version { $known }. Bitte aktualisiere Grasshopper.
record-in-round = Runde { $round }: { $cause }
record-at-bid = Runde { $round }, Ansage von { $player }: { $cause }
record-at-trick = Runde { $round }, Stich { $trick }, { $player }: { $cause }
record-field-missing = im Protokoll fehlt das Feld „{ $field }“
record-needs-object = „{ $field }“ müsste ein Objekt enthalten, nicht { $found }
record-needs-list = „{ $field }“ müsste eine Liste enthalten, nicht { $found }
record-needs-seats = „{ $field }“ braucht einen Eintrag für jeden der { $seats } Plätze und hat { $found }
record-needs-number = „{ $field }“ müsste eine ganze Zahl von { $lowest } bis { $highest } sein, nicht { $found }
record-no-card = { $found } ist keine Karte; Karten sind R, Y, G oder B mit einer Zahl von 1 bis 20
record-no-name = „players“ müsste Namen enthalten, nicht { $found }
record-player-count = Eine Partie braucht { $lowest } bis { $highest } Mitspielende, und dieses Protokoll hat { $found }.
record-hand-size = die Zahl der Handkarten ist { $size }, aber { $player } hat { $found }
record-card-twice = { $card }, auf der Hand von { $player }, wurde zweimal ausgeteilt
record-bid-out-of-turn = angesagt wird reihum, links vom Geber beginnend, und { $player } hat noch nicht angesagt
record-too-many-rounds = Das Protokoll hat { $found } Runden, und seine Regeln erlauben { $limit }.
record-too-many-plays = Runde { $round }: { $found } Karten werden gespielt, aber nur { $limit } wurden ausgeteilt.
record-round-unfinished = Runde { $round } ist nicht zu Ende gespielt, und doch folgt eine weitere.

result-round = Runde
result-start = Start
result-legend = Jedes Feld zeigt (Ansage) Stiche und Punkte. Ein Minus hinter den Punkten ist ein Grashüpfer.
result-legend-plain = Jedes Feld zeigt (Ansage) Stiche und Punkte.
result-grasshoppers = Grashüpfer
result-misses = Verfehlt
result-total = Summe
result-winners =
    { $count ->
        [one] { $names } gewinnt.
       *[other] { $names } teilen sich den Sieg.
    }
result-unfinished = Die Partie ist noch nicht zu Ende.
