## Am I getting better?

progress-newcomer = Neuling
progress-like = Du spielst wie ein { $level }
progress-like-nearly = Du spielst wie ein { $level }, fast wie ein { $next }
progress-given-away =
    { $points ->
        [one] In deinen letzten { $games } Partien hättest du mit besseren Zügen je etwa 1 Punkt mehr geholt.
       *[other] In deinen letzten { $games } Partien hättest du mit besseren Zügen je etwa { $points } Punkte mehr geholt.
    }
progress-a-game =
    { $points ->
        [one] Hier entgeht dir etwa 1 Punkt je Partie.
       *[other] Hier entgehen dir etwa { $points } Punkte je Partie.
    }
progress-sure = Bei der Stufe bin ich ziemlich sicher.
progress-range = Noch ist alles von { $low } bis { $high } möglich.
progress-stones-note = Jeder Stein zeigt, wie viele Punkte diesem Bot an deiner Stelle entgangen wären. Weniger ist besser.
progress-part-bids = Ansagen: { $level }
progress-part-cards = Kartenspiel: { $level }
progress-trend-better = Ja, du wirst besser!
progress-trend-worse = Zuletzt hast du mehr verschenkt
progress-trend-unclear = Bisher keine klare Veränderung
progress-trend-early = Für einen Trend ist es zu früh
progress-chart = Verschenkte Punkte je Partie: anfangs etwa { $first }, zuletzt etwa { $last }.
progress-chart-note = Jeder Tupfen ist eine deiner Partien: je höher, desto besser hast du gespielt. Die Linie zeigt, wohin es geht. Je schmaler ihr grünes Band, desto sicherer bin ich.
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
progress-out-challenge = Herausforderungen, deren Karten jemand ausgesucht hat: { $count }
progress-out-practice = Mit zurückgenommenem Zug oder Karten, die jemand kannte: { $count }
progress-out-substitute = Auf einem Platz hat jemand anderes gespielt: { $count }
progress-out-maybe-hints = Unbekannt, ob ein Tipp genutzt wurde: { $count }
progress-out-unavailable = Ließ sich nicht öffnen: { $count }
progress-out-scoring = Mit anderer Zählweise: { $count }
progress-note = Deine Partien im Vergleich mit den vier Bots.
rating-of = Wertung von { $name }
rating-first = Erste Wertung von { $name }
rating-change = Durch diese Partie:
rating-next = Noch { $count } bis zur Stufe { $level }
rating-top = Kein Bot steht über dir!
rating-early = Anfangs springt sie stark.
rating-note = Sie steigt, wenn du mehr Punkte holst, als ich gegen diese Gegner erwartet habe. Auch Kartenglück bewegt sie, vor allem in deinen ersten Partien.
