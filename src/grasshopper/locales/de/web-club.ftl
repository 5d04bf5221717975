## A club and its members

club-title = Club
club-about = Ein Club ist deine Familie oder dein Freundeskreis, mit einer gemeinsamen Chronik auf jedem Handy und Partien, die eine Woche dauern dürfen. Niemand braucht ein Konto oder ein Passwort.
club-keep = Diese Runde behalten
club-keep-about = Eine Chronik für euch alle, auf jedem Handy
club-founded-here = Jemand an diesem Tisch hat diesen Club gegründet. Tritt bei!
club-found = Club gründen
club-found-another = Noch einen Club gründen
club-name = Der Name des Clubs
club-name-example = Sonntags bei Oma
club-name-missing = Bitte gib dem Club einen Namen.
club-code-too = Der Code oder Link eines Clubs geht hier auch.
club-invited = Du bist in diesen Club eingeladen. Wer bist du?
club-i-am = Ich bin { $name }
club-join = Dem Club beitreten
club-already-member = Schon Mitglied? Tippe auf deinem anderen Gerät unter Mitglieder auf deinen Namen, oder bitte die Leitung um einen neuen Link.
club-tab-play = Spielen
club-tab-history = Chronik
club-tab-members = Mitglieder
club-last-copy = So hast du den Club zuletzt gesehen.
club-invite = Jemanden einladen
club-invite-about = Wer diesen Link oder Code hat, kann beitreten.
club-invite-link = Der Einladungslink
club-private-link = Der private Link
club-qr = Der Link als QR-Code
club-or-type = Oder öffne { $address }, wähle „Mit Code beitreten“ und tippe:
club-organiser = Leitung
club-here = Auf diesem Gerät
club-no-device = Noch kein Gerät
club-add-here = Jemanden auf diesem Gerät hinzufügen
club-add-here-about = Für ein Kind oder jemanden ohne Handy. Du reichst dieses Gerät weiter, wenn die Person dran ist.
club-export = Alles herunterladen
club-rename = Club umbenennen
club-renew = Einladung erneuern
club-renew-about = Der alte Link und Code gelten nicht mehr. Wer beigetreten ist, bleibt.
club-delete = Club löschen
club-delete-about = { $name } und die ganze Chronik verschwinden, für alle und für immer. Du kannst vorher alles herunterladen.
club-device = Weiteres Gerät hinzufügen
club-device-about = Wer das öffnet, ist im Club { $name }. Es gilt einmal, innerhalb von { $minutes } Min.
club-link = Verlorenen Link ersetzen
club-link-warning = { $name } bekommt einen neuen Link mit allen Partien und Plätzen. Alle bisherigen Geräte werden ausgesperrt.
club-link-about = Gib das { $name } und sonst niemandem. Wer es hat, sieht die Karten und kann damit spielen.
club-promote = In die Leitung aufnehmen
club-demote = Aus der Leitung nehmen
club-merge = Mit einem Mitglied zusammenlegen
club-merge-with = { $name } ist dieselbe Person wie
club-merge-about = Die Partien von { $name } zählen dann für { $other }. Das lässt sich nicht rückgängig machen.
club-drop = Von diesem Gerät nehmen
club-drop-warning = { $name } bleibt im Club. Ohne ein anderes Gerät führt nur ein neuer Link oder ein Rettungslink zurück.
club-remove = Aus dem Club entfernen
club-remove-warning = { $name } verliert sofort den Zugang zum Club und zu all seinen Tischen.
club-shut = Dieses Gerät kann ihn nicht mehr öffnen
club-lost-replaced = Der Link dieses Geräts wurde ersetzt oder das Mitglied entfernt. Die Leitung kann dir einen neuen Link geben.
club-lost-deleted = Diesen Club gibt es auf dem Server nicht mehr.
club-lost-unknown = Dieses Gerät gehört nicht zum Club. Bitte um die Einladung, oder als Mitglied um einen neuen Link.
club-forget = Diesen Club vergessen
club-recovery = Rettungslink
club-recovery-about = Wenn alle Geräte { $club } vergessen, bringt dieser Link { $name } als Leitung zurück. Bewahre ihn woanders auf und zeige ihn niemandem.
club-recovery-type = Diese Buchstaben gelten unter „Mit Code beitreten“, auch wenn sich die Adresse des Servers ändert:
club-recovery-kept = Ich habe ihn sicher verwahrt
club-recovery-later = Später
club-recovery-due = Speichere oder drucke ihn, damit du immer wieder hineinkommst.
club-recovery-make = Rettungslink erstellen
club-recovery-replaces = Ein früherer lässt sich nicht noch einmal zeigen. Er gilt, bis du einen neuen erstellst.
club-recovery-first = { $name } leitet den Club und könnte für immer ausgesperrt sein. Verwahre zuerst einen Rettungslink.
club-recovery-helps = Ein Rettungslink gilt weiter. Wenn du deinen nicht findest, erstelle zuerst einen.
club-recovery-have = Wenn du ihn leitest, gib deinen Rettungslink als Code ein.
club-remove-renews = Die Einladung wird erneuert, ihr alter Link und Code gelten also nicht mehr. Die Partien bleiben erhalten, und du kannst die Person wieder aufnehmen.
club-removed = Frühere Mitglieder
club-let-back = Wieder aufnehmen
club-let-back-about = { $name } ist wieder Mitglied, mit allen Partien, und bekommt einen neuen Link.
club-load = Club-Datei laden
club-load-about = Wer bist du? Du übernimmst die Leitung, und die anderen wählen ihre Namen, wenn du sie einlädst.
club-load-other = Das ist keine vollständige Datei von „Alles herunterladen“ eines Clubs.
club-uncredited = Diese Partie zählt nicht für { $names }, weil dort meist ein Bot entschieden hat.

## Playing

club-due = Deine Clubs und Züge
club-tables = Auf dem Tisch
club-no-tables = Gerade läuft keine Partie.
club-new-game = Neue Partie
club-who-plays = Wer spielt mit?
club-bots = Bots
club-two-to-seven = Eine Partie braucht zwei bis sieben Mitspielende, darunter ein Mitglied.

## The history

club-standings = Tabelle
club-no-games = Partien an den Tischen des Clubs zählen von selbst.
club-no-daily = Hier stehen dann die Ergebnisse von allen.
club-earlier-games = Frühere Partien
club-figures = Schnitt: { $average }. Treffer: { $exact } von { $rounds }.
club-figures-grasshoppers = Grashüpfer: { $grasshoppers }.
club-duel-against = Gegen
club-duel-won = Vorn
club-duel-drawn = Gleich
club-duel-lost = Hinten
club-corrected = berichtigt
club-corrected-by = Berichtigt von { $name }. Die Summen davor: { $totals }.
club-remove-game = Aus der Chronik nehmen
club-remove-game-about = Diese Partie zählt für niemanden, bis sie wieder aufgenommen wird. Alle sehen, dass du sie herausgenommen hast.
club-taken-out-by = herausgenommen von { $name }
club-former-member = einem früheren Mitglied
club-mark-hints = mit Tipps
club-mark-substitute = mit Vertretung
club-bot-seat = { $name } (Bot)
club-for-nobody = Auf diesen Plätzen hat ein Bot oder ein Gast gespielt, darum zählen sie für niemanden: { $names }.
club-put-back = Wieder aufnehmen
club-taken-out-games = Herausgenommen
club-add-to = Zu { $club } hinzufügen
club-add-games = Partien hinzufügen
club-add-games-about = Partien vom Punkteblock, von anderen Tischen und aus Dateien zählen einmal, egal wie oft man sie hinzufügt. Ein neuer Name wird Mitglied.
club-add-files = Tabellen oder Aufzeichnungen wählen
club-add-all = Alle hinzufügen
club-file-too-large = { $name } ist größer als 1 MB, zu viel für eine Punktetabelle.
club-game-counts = Diese Partie zählt dort.
club-game-looks-like = Der Club hat eine Partie, die dieser gleicht. Sag, ob es dieselbe ist.
club-game-differs = Diese Partie wurde auch auf einem anderen Gerät geändert. Wähle, welche Kopie stimmt.
club-game-taken-out = Diese Partie wurde aus dem Club herausgenommen und zählt dort nicht.
club-game-waits = Sie wartet auf diesem Gerät, bis der Server erreichbar ist.
club-waiting-count = noch nicht hinzugefügt: { $count }
club-withdraw = Von dieser Liste nehmen

## Slow games

slow-pace = Tempo
slow-pace-live = Am Stück
slow-pace-slow = Über mehrere Tage
slow-about = Alle ziehen, wenn sie Zeit haben, und die Startseite zeigt, wo du dran bist. Kurze Partien eignen sich am besten.
slow-length =
    { house-rounds }, etwa { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }, wenn ein Zug { $hours } Stunden dauert
slow-since = Seit du zuletzt hier warst
slow-earlier-rounds = Die früheren Runden stehen auf dem Punktezettel.
slow-next = In einer anderen Partie bist du dran
slow-nothing-due = Gerade nichts zu tun. Schau später wieder vorbei.
slow-waited = Warten auf { $name }: bisher { $time }.

## Notifications

push-switch = Sag mir, wenn ich dran bin
push-failed = Dieser Browser konnte sich nicht für Mitteilungen anmelden. Bitte versuch es später noch einmal.
push-not-http = Mitteilungen über deinen Zug brauchen eine https-Adresse, und dieser Server hat nur http.
push-not-iphone = Ein iPhone oder iPad meldet deinen Zug nur vom Home-Bildschirm aus: Wähle Teilen, dann Zum Home-Bildschirm, und füge diese App als weiteres Gerät hinzu.
push-not-browser = Dieser Browser kann dir nicht mitteilen, wann du dran bist.
push-not-server = Dieser Server sendet keine Mitteilungen über deinen Zug. Wer ihn betreibt, kann sie einrichten.
push-not-denied = Erlaube dieser Seite in den Browsereinstellungen Mitteilungen, um von deinem Zug zu erfahren.

## A club evening

evening-title = Clubabend
evening-list = Clubabende
evening-new = Clubabend veranstalten
evening-about = Jeder Tisch bekommt dieselben Karten, so gleicht sich das Glück aus, und die Tische werden für jede Partie neu gemischt. Du musst nicht selbst mitspielen.
evening-who = Wer ist da?
evening-table-size = Plätze pro Tisch
evening-seating = Tische: { $tables }. Bots auf freien Plätzen: { $bots }.
evening-four-to-sixty = Ein Abend braucht 4 bis 60 Leute.
evening-begin = Abend beginnen
evening-running = Läuft gerade
evening-over = Der Abend ist zu Ende
evening-call-off = Abend abbrechen
evening-call-off-about = Beendete Partien bleiben in der Chronik. Die laufenden enden jetzt und zählen für niemanden.
evening-called-off = Der Abend wurde abgebrochen
evening-no-game = Es gibt keine Tabelle, weil keine Partie gezählt hat.
evening-left = gegangen
evening-table-gone = Dieser Tisch wurde abgeräumt, wie es geschieht, wenn ein Abend abgebrochen wird.
evening-game-of = Partie { $game } von { $games }
evening-table = Tisch { $number }
evening-table-done = Fertig
evening-no-standings = Die Tabelle kommt, wenn die erste Partie an allen Tischen zu Ende ist.
evening-scoring = Deine Punkte sagen, wie viel besser du warst als der Schnitt aller mit denselben Karten.
evening-still-playing =
    { $count ->
        [one] 1 Tisch spielt
       *[other] { $count } Tische spielen
    } noch
evening-next-table = Zu deinem nächsten Tisch
evening-projector = Auf dem Beamer zeigen
evening-projector-about = Dieser Link zeigt die Tische und die Tabelle. Er zeigt keine Karte und kann nichts ändern.
evening-projector-link = Der Link für den Beamer
evening-projector-here = Auf diesem Gerät öffnen
evening-change = Leute oder Partien ändern
evening-change-about = Wer später kommt, spielt ab der nächsten Partie mit. Für alle, die gehen, spielt ein Bot weiter.
evening-move-on = Weiterhelfen
evening-move-on-about = Ein Bot spielt die Karten, bis die Person ihren Platz wieder übernimmt. Entscheidet meist er, zählt die Partie nicht für sie.
evening-stand-in = Bot für { $name } einspringen lassen
evening-stand-in-all = Bots diese Partie beenden lassen
