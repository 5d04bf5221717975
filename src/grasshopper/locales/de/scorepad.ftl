## A score sheet's file

sheet-other-format = Das ist weder CSV noch eine .xlsx-Arbeitsmappe. Speichere es als CSV und versuch es noch einmal.
sheet-is-json = Das sieht nach einer aufgezeichneten Partie aus, nicht nach einem Punktezettel. Versuch es mit: grasshopper replay FILE
sheet-damaged = Die Arbeitsmappe ist beschädigt und lässt sich nicht öffnen.
sheet-unpacks-too-large = Entpackt ist die Arbeitsmappe größer als die erlaubten { $limit } Bytes.
sheet-too-many-cells = Die Arbeitsmappe erstreckt sich über mehr als die erlaubten { $limit } Zellen.
sheet-too-long = Das Blatt hat mehr als die erlaubten { $limit } Zeilen.
sheet-too-wide = Das Blatt hat mehr als die erlaubten { $limit } Spalten.
sheet-wrong-encoding = Die Datei lässt sich in der Kodierung „{ $encoding }“ nicht lesen.
sheet-unknown-encoding = Die Datei ist weder in Unicode noch in Windows-1250 oder 1252 gespeichert. Speichere das Blatt als „CSV UTF-8“ oder nenne die Kodierung.
sheet-unclear-encoding = Das kann „{ $west }“ (Windows-1252) oder „{ $central }“ (Windows-1250) heißen. Was stimmt?
sheet-with-flags = { $cause } So gibst du es an: { $flags }
sheet-newer = Zeile { $row }: Dieser Zettel stammt von einem neueren Grasshopper. Bitte zuerst aktualisieren.
sheet-table-left-out = Eine Tabelle ist keine Partie und bleibt außen vor. { $cause }
sheet-open-quote = Zeile { $row }: Ein Anführungszeichen wird nie geschlossen, oder eine Zelle ist viel zu lang.
sheet-in-tab = Tabellenblatt „{ $tab }“: { $cause }
sheet-in-row = Zeile { $row }: { $cause }
sheet-choose-game =
    { $count ->
        [one] Die Datei enthält nur eine Partie.
       *[other] Die Datei enthält { $count } Partien. Wähle eine mit --game 1 bis { $count }, oder zähle sie zusammen mit: grasshopper season FILE
    }

## Its header

sheet-no-header = Die Kopfzeile fehlt. Ein Zettel braucht die Namen über den Punkten oder über „Ansage“ und „Stiche“; oder die Spalten Runde, Spieler, Ansage und Stiche.
sheet-no-names = Zeile { $row }: Über diesen Überschriften fehlen die Namen.
sheet-unknown-headings = Zeile { $row }: Aus „{ $found }“ geht nicht hervor, was Ansage und was Stiche sind. Schreib unter jeden Namen „Ansage“ und „Stiche“.
sheet-no-rounds = Der Zettel hat eine Kopfzeile, aber keine Runde darunter.
sheet-column-missing = Zeile { $row }: In der Kopfzeile fehlt die Spalte „{ $column }“. Nötig sind Runde, Spieler, Ansage und Stiche; oder Runde und dann für jede Person „Anna Ansage“ und „Anna Stiche“.
sheet-column-twice = Zeile { $row }: Die Spalte „{ $column }“ kommt zweimal vor.
sheet-column-alone = Zeile { $row }: Zur Spalte „{ $found }“ fehlt die Spalte „{ $column }“ mit demselben Namen.
sheet-column-unread = Zeile { $row }: Spalte { $column } („{ $found }“) enthält Punkte, ist aber anders überschrieben als die der anderen. Überschreib sie genauso, oder lösch sie.
sheet-player-columns-twice = Zeile { $row }: Die Spalten für { $player } kommen zweimal vor. Zwei Personen brauchen zwei verschiedene Namen.

## Its rows

sheet-row-too-long = Zeile { $row } hat { $found } Zellen, die Kopfzeile nur { $columns }. Ist ein Trennzeichen zu viel darin, etwa 2,0 zwischen Kommas?
sheet-unsaved-formula = Zeile { $row }: Die Formel { $found } hat keinen gespeicherten Wert. Öffne die Mappe in einer Tabellenkalkulation und speichere sie neu.
sheet-lost-name = Zeile { $row }: „{ $found }“ ist das, was ein Programm von einem Namen übrig gelassen hat. Bitte tippe den Namen neu.
sheet-no-round = Zeile { $row }: Die Nummer der Runde fehlt.
sheet-not-a-round = Zeile { $row }: „{ $found }“ ist keine Rundennummer.
sheet-round-range = Zeile { $row }: Eine Runde { $round } gibt es nicht; die Runden dieser Partie gehen von 1 bis { $limit }.
sheet-round-missing = Zeile { $row }: Runde { $round } fehlt oder ist leer, obwohl eine spätere Runde ausgefüllt ist.
sheet-round-twice = Zeile { $row }: Runde { $round } kommt zweimal vor, zuerst in Zeile { $first }. Wenn hier eine neue Partie beginnt, unterscheide die beiden in einer Spalte „Partie“.
sheet-no-player = Zeile { $row }: Der Name fehlt.
sheet-player-twice = Zeile { $row }: { $player } kommt in Runde { $round } zweimal vor, zuerst in Zeile { $first }.
sheet-player-missing = Zeile { $row }: { $player } fehlt in Runde { $round }, spielt aber davor und danach. Niemand darf eine Lücke haben; wenn 0 gemeint ist, schreib 0.
sheet-came-late = { $player } kam in Runde { $round } dazu.
sheet-left-early = { $player } ging nach Runde { $round } und kann deshalb nicht gewinnen.
sheet-start-range = Zeile { $row }: Die Startpunkte von { $player } sollen eine ganze Zahl von -{ $limit } bis { $limit } sein, nicht „{ $found }“.
sheet-start-unclear = Zeile { $row }: { $player } hat zweimal Startpunkte oder spielt in keiner Runde mit.
sheet-not-points = Zeile { $row }, Runde { $round }, { $player }: „{ $found }“ sind weder die Punkte einer Runde, wie 20, 11 oder 2-, noch Ansage und Stiche, wie 1/2.
sheet-became-date = Zeile { $row }, Runde { $round }, { $player }: Die Tabellenkalkulation hat aus einem Feld wie 1/2 ein Datum gemacht, „{ $found }“. Formatiere diese Felder als Text und tippe sie neu.
sheet-points-misfit = Zeile { $row }, Runde { $round }, { $player }: Die Punkte „{ $found }“ passen nicht zur Ansage { $bid }.
sheet-points-differ = Zeile { $row }, Runde { $round }, { $player }: Ansage und Stiche ergeben { $given }, auf dem Zettel steht aber { $found }.
sheet-total-differs = Zeile { $row }, { $player }: Die Runden ergeben zusammen { $after }, vor Abzug der Grashüpfer { $before }, auf dem Zettel steht aber { $found }.
sheet-other-deals = Zeile { $row }: diese Partie wurde mit { $found } Karten gegeben, also anders als in der Anleitung. Ergänze eine Spalte „Karten“ mit diesen Zahlen, oder gib sie als Hausregel an.
sheet-points-no-sum = Zeile { $row }, Runde { $round }: nach diesen Regeln passen die Punkte zu keinen Stichen, die zusammen die Kartenzahl { $size } ergeben.
sheet-points-impossible = Zeile { $row }, Runde { $round }, { $player }: nach diesen Regeln kann die Runde bei der Kartenzahl { $size } nicht „{ $found }“ ergeben.
sheet-points-unclear = Zeile { $row }, Runde { $round }, { $player }: nach diesen Regeln kann „{ $found }“ aus verschiedenen Ansagen und Stichen entstehen. Schreib beides auf, etwa 1/2.
sheet-bid-needed = Zeile { $row }, Runde { $round }, { $player }: diese Wertung zählt, wie weit eine Ansage danebenlag, und die Ansage fehlt.
sheet-bids-add-up = Zeile { $row }, Runde { $round }: die Ansagen ergeben zusammen die Kartenzahl, { $size }, und das verbieten diese Regeln.
sheet-bad-rules = Spalte house_rules: { $cause }.
sheet-rules-differ = Zeile { $row }: in der Spalte house_rules steht hier etwas anderes als in einer früheren Zeile.
sheet-own-rules = Zeile { $row }: dieses Blatt nennt andere Regeln als die gewählten, und seine eigenen gelten.
sheet-other-scoring-rulebook = Die Punkte passen zur Anleitung, nicht zur gewählten Wertung. { $cause }
sheet-other-scoring-ten-and-two = Die Punkte passen zu „zehn und zwei, oder minus zwei“, nicht { $chosen ->
        [rulebook] zur Anleitung
       *[other] zur gewählten Wertung
    }. { $cause }
sheet-other-scoring-ten-and-one = Die Punkte passen zu „zehn und einer pro Stich“, nicht { $chosen ->
        [rulebook] zur Anleitung
       *[other] zur gewählten Wertung
    }. { $cause }
sheet-net-points = Zeile { $row }: Bei „{ $found }“ ist der Grashüpfer schon abgezogen. Schreib die Punkte jeder Runde, etwa 20, 11 oder 2-.
sheet-running-totals = Zeile { $row }: „{ $found }“ ist eine laufende Summe. Schreib die Punkte jeder Runde, etwa 20, 11 oder 2-.
sheet-unclear-order = Zeile { $row }: Steht in „{ $found }“ zuerst die Ansage oder stehen zuerst die Stiche? Die Summen passen zu beidem.
sheet-unclear-ten = Zeile { $row }: Eine der 20 in Runde 10 muss für zehn angesagte und gemachte Stiche stehen. Schreib sie als 10/10.
sheet-player-once = Zeile { $row }: { $player } kommt nur in dieser Runde vor und fehlt in allen anderen. Ist der Name verschrieben?
sheet-player-count = Zeile { $row }: Zu einer Partie gehören { $lowest } bis { $highest } Personen, hier sind es { $found }.
sheet-cell-empty =
    Zeile { $row }, Runde { $round }, { $player }: Die Zelle für { $what ->
        [bid] die Ansage
       *[tricks] die Stiche
    } ist leer. Wenn das 0 heißt, schreib 0 hinein.
sheet-not-a-number =
    Zeile { $row }, Runde { $round }, { $player }: Für { $what ->
        [bid] die Ansage
       *[tricks] die Stiche
    } gehört hier eine ganze Zahl ab 0 hin, nicht „{ $found }“.
sheet-bid-too-high = Zeile { $row }, Runde { $round }, { $player }: Die Ansage { $bid } ist höher als die Zahl der Karten, { $size }.
sheet-tricks-sum = Zeile { $row }: Die Stiche von Runde { $round } ergeben { $found }, die Zahl der Karten ist aber { $size }.
sheet-tricks-sum-rows = Zeilen { $row } bis { $last }: Die Stiche von Runde { $round } ergeben { $found }, die Zahl der Karten ist aber { $size }.
sheet-other-length = Zeile { $row }: Die Stiche von Runde { $round } ergeben { $found }, was nicht zu einer Partie bis zur Kartenzahl { $max_hand } passt. Der Zettel passt zur Kartenzahl { $fits }. Stimmt das?
sheet-max-hand-range = Zeile { $row }: max_hand soll eine ganze Zahl von 1 bis { $limit } sein, nicht „{ $found }“.
sheet-max-hand-differs = Zeile { $row }: max_hand ist hier { $found }, in einer früheren Zeile oder nach deiner Angabe aber { $other }.
sheet-not-a-date = „{ $found }“ ist kein Datum. Schreib es als Jahr-Monat-Tag, etwa 2026-12-24.
sheet-unclear-date = Das Datum { $found } kann { $one } oder { $other } sein und bleibt deshalb weg.
sheet-date-left-out = „{ $found }“ ist kein Datum wie 2026-12-24 und bleibt deshalb weg.
sheet-round-in-play = Zeile { $row }: Runde { $round } hat noch keine Stiche und zählt deshalb nicht.
sheet-player-absent = Zeile { $row }: Für { $player } ist nichts eingetragen, deshalb bleibt dieser Name außen vor.

## The season

season-in-file = { $path }: { $cause }
season-stops-short = Das hört nach Runde { $round } von { $count } auf und zählt deshalb nicht. Wurde die Partie dort beendet, gib einem Zettel eine Spalte ended_early mit „yes“.
season-one-person-twice = { $one } und { $other } haben in derselben Partie gespielt und können deshalb nicht als eine Person zählen.
season-unknown-merge = --merge erwartet SCHREIBWEISE=NAME, wobei die Schreibweise ein Name aus diesen Partien ist, nicht „{ $found }“.
season-impossible-round = Partie { $game }, Runde { $round }: Ansagen und Stiche passen nicht zur Zahl der Personen oder der Karten.
season-no-games = Noch ist keine Partie zu Ende gespielt.
season-copies-differ = Die Kopien einer Partie weichen voneinander ab. Die längste zählt, und davon die zuletzt genannte ({ $game }).
season-likely-copies = Zwei Partien sehen wie ein Abend aus, und beide zählen: { $one } und { $other }. Ist es dieselbe, lass eine Datei weg.
season-bots-left-out = Bots bleiben außen vor. Mit --bots zählen sie mit.
season-left-out-doubled =
    { $count ->
        [one] 1 doppelte Partie zählt nicht mit.
       *[other] { $count } doppelte Partien zählen nicht mit.
    }
season-left-out-practice =
    { $count ->
        [one] 1 Übungspartie zählt nicht mit.
       *[other] { $count } Übungspartien zählen nicht mit.
    }
season-left-out-unfinished =
    { $count ->
        [one] 1 unfertige Partie zählt nicht mit.
       *[other] { $count } unfertige Partien zählen nicht mit.
    }

## The pad and its server

pad-server-busy = Der Server rechnet gerade. Bitte versuch es gleich noch einmal.
pad-import-practice = Das ist eine Übungspartie, und die zählen nicht.
