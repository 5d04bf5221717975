## Am I getting better?

progress-newcomer = Neuling
progress-like = Du spielst wie ein { $level }
progress-like-nearly = Du spielst wie ein { $level }, fast wie ein { $next }
progress-given-away = In deinen letzten { $games } Partien hast du je { $points } ± { $margin } Punkte verschenkt.
progress-a-game = { $points } ± { $margin } verschenkte Punkte je Partie.
progress-sure = Bei der Stufe bin ich ziemlich sicher.
progress-range = Noch ist alles von { $low } bis { $high } möglich.
progress-stones-note = Die Steine zeigen, was jeder Bot an deiner Stelle verschenkt hätte. Der Champion urteilt selbst und hat deshalb 0.
progress-part-bids = Ansagen: { $level }
progress-part-cards = Kartenspiel: { $level }
progress-trend-better = Ja, du wirst besser!
progress-trend-worse = Zuletzt hast du mehr verschenkt
progress-trend-unclear = Bisher keine klare Veränderung
progress-trend-early = Für einen Trend ist es zu früh
progress-chart = Verschenkte Punkte je Partie: anfangs etwa { $first }, zuletzt etwa { $last }.
progress-chart-note = Verschenkte Punkte: weiter oben ist besser. Jeder Tupfen ist eine Partie, umgerechnet nach Länge und Schwierigkeit. Die Linie ist dein Schnitt, das Band seine Unsicherheit.
progress-habit = Dein häufigster Fehler
progress-habit-high-bid = Du sagst zu viel an.
progress-habit-low-bid = Du sagst zu wenig an.
progress-habit-zero = Du spielst eine Karte, die deine Null gefährdet.
progress-habit-play = Du wählst die falsche Karte, wenn du auf Stiche spielst.
progress-habit-count = Fehler dieser Art: { $count } von { $all }
progress-habit-none = In diesen Partien habe ich keinen echten Fehler gefunden!
progress-next = Deine nächsten Gegner
progress-of = Die Fortschritte von { $name }
who-plays = Wer spielt?
who-else = Jemand anderes
who-go = Das bin ich
progress-working = Analysierte Partien: { $done } von { $games }
progress-working-note = Du musst hier nicht warten. Was fertig ist, bleibt gespeichert.
progress-wait = Ich muss mir erst ein paar deiner Partien ansehen.
progress-too-few =
    Das sind noch zu wenige Partien. Spiel noch { $count ->
        [one] eine
       *[other] etwa { $count }
    } ohne Tipps und ohne Zurücknehmen, dann sage ich dir deine Stufe.
progress-left-out =
    { $count ->
        [one] 1 Partie zählt nicht mit
       *[other] { $count } Partien zählen nicht mit
    }
progress-out-hints = Mit Tipp: { $count }
progress-out-practice = Mit zurückgenommenem Zug oder schon bekannten Karten: { $count }
progress-out-substitute = Auf einem Platz hat jemand anderes gespielt: { $count }
progress-out-maybe-hints = Unbekannt, ob ein Tipp genutzt wurde: { $count }
progress-out-unavailable = Ließ sich nicht öffnen: { $count }
progress-note = Deine Partien im Vergleich mit den vier Bots.
