## Opening a table, and joining one

together-host-title = Zusammen spielen
together-host-text = Eröffne einen Tisch für Familie und Freunde. Sie spielen am eigenen Handy mit, oder ihr teilt euch dieses Gerät.
together-host = Tisch eröffnen
together-your-name = Dein Name
together-name = Name
together-name-missing = Bitte gib einen Namen ein.
together-door-title = Mitspielen
together-type-code = Mit einem Code mitspielen
together-code = Der Code des Tisches
together-code-where = Sechs Buchstaben. Frag die Person, die den Tisch eröffnet hat.
together-code-missing = Bitte gib den Code ein.
together-find = Tisch suchen
together-invited = { $name } lädt dich zum Spielen ein!
together-join = Mitspielen
together-full = Dieser Tisch ist voll.
together-begun = Diese Partie hat schon begonnen.
together-over = Diese Partie ist zu Ende.
together-was-playing = Gehört einer dieser Plätze dir? Öffne die Partie auf dem Gerät, auf dem du gespielt hast. Ist es weg, kann { $name } dir einen neuen Link geben.
together-watch = Zuschauen
together-late-text = Du kannst den Platz eines Bots mit Karten und Punkten übernehmen, wenn die anderen zustimmen.
together-late-which = Welcher Platz?
together-late-ask = Für { $name } einspringen
together-late-waiting = Die anderen werden gefragt …
together-late-refused = Die anderen spielen lieber so weiter.

## The lobby

together-lobby = Euer Tisch
together-invite-title = Lade die anderen ein
together-closed = Bisher erreicht nur dieser Computer das Spiel. Lade die Handys und Tablets bei dir zu Hause ein.
together-shut-out = Handys erreichen das Spiel nicht.
together-invite = Einladen
together-open-title = Das Spiel für dein Heimnetz öffnen?
together-open-text = Dann erreicht jedes Gerät im selben WLAN das Spiel, bis du es beendest. Tu das nur in einem Netz, dem du vertraust. Fragt dein Computer wegen der Firewall nach, erlaube die Verbindung.
together-open = Ja, öffnen
together-unreachable = Andere Geräte erreichen dieses Spiel nicht. Starte es mit „--lan“, um sie hereinzulassen.
together-scan = Mit der Handykamera scannen
together-or-type = Oder öffne { $address } und spiel mit diesem Code mit:
together-qr = QR-Code der Einladung
together-link = Einladungslink
together-copy = Kopieren
together-copied = Der Link ist kopiert.
together-copy-by-hand = Der Link ist markiert. Jetzt kannst du ihn kopieren.
together-share = Teilen
together-players = Mitspieler
together-players-and-host = Mitspieler, Pause und mehr
together-add-bot = Bot hinzufügen
together-add-here = Weitere Person an diesem Gerät
together-add-here-text = Ihr reicht das Gerät herum. Zwischen den Zügen verdeckt ein Vorhang die Karten.
together-add = Hinzufügen
together-move-up = Nach oben: { $name }
together-moved = { $name } sitzt jetzt auf Platz { $place }.
together-rules = Regeln
together-youngest = Wer ist am jüngsten und gibt zuerst?
together-by-lot = Auslosen
together-length =
    { $cards ->
        [one] { house-rounds } mit einer Karte
       *[other] { house-rounds } mit bis zu { $cards } Karten
    }
together-hints = Wer darf Tipps holen?
together-hints-note = Alle sehen, wer Tipps bekommt.
together-clock = Zeit pro Zug
together-clock-none = Ohne Uhr
together-clock-seconds = { $seconds } s
together-clock-note = Ist die Zeit um, macht ein Bot diesen einen Zug.
together-clock-is =
    { $seconds ->
        [one] Eine Sekunde pro Zug
       *[other] { $seconds } Sekunden pro Zug
    }
together-start = Partie starten
together-too-few = Es fehlt noch eine Person oder ein Bot.
together-waiting = { $name } startet gleich die Partie.
together-host-away = { $name } ist nicht da. Nach anderthalb Minuten wird jemand anderes hier Gastgeber und kann starten.

## A seat

together-mark-you = Du
together-mark-this-device = Dieses Gerät
together-mark-host = Gastgeber
together-mark-youngest = Gibt zuerst
together-mark-away = Gerade weg
together-mark-program = Auf diesem Platz spielt ein Programm
together-mark-stand-in = Ein Bot springt ein
together-mark-hints = Bekommt Tipps
together-mark-new-link =
    { $count ->
        [one] Hat einen neuen Link bekommen
       *[other] Hat { $count } neue Links bekommen
    }
together-options = Optionen: { $name }
together-level = Wie gut spielt er?
together-rename = Namen ändern
together-save = Speichern
together-make-host = Gastgeberrolle übergeben
together-remove = Vom Tisch entfernen
together-remove-text = { $name } gibt den Platz frei und kann mit der Einladung wiederkommen.
together-leave = Partie verlassen
together-leave-text = Ein Bot spielt für { $name } weiter. Du kannst jederzeit zurückkommen und den Platz wieder übernehmen.
together-stand-in = Bot einspringen lassen
together-no-program = Hier spiele ich, kein Programm
together-take-back = Wieder selbst spielen
together-carry = Auf ein anderes Gerät wechseln
together-seat-link-title = Privater Link: { $name }
together-seat-link-text = Scanne das mit dem anderen Gerät oder öffne dort den Link. Es geht mit demselben Platz und denselben Karten weiter.
together-seat-link-secret = Halte ihn geheim: Wer diesen Link hat, kann die Karten sehen und spielen.
together-seat-link = Privater Link
together-seat-qr = QR-Code des privaten Links
together-drop = Platz von diesem Gerät nehmen
together-drop-text = Tu das erst, wenn der Platz auf dem anderen Gerät offen ist. Ohne den Link kann dich nur der Gastgeber wieder hereinlassen.
together-reissue = Neuer Link für ein verlorenes Handy
together-reissue-text = { $name } bekommt einen neuen privaten Link, und der alte gilt nicht mehr. Alle am Tisch sehen das.
together-reissue-yes = Neuen Link erstellen
together-seat-lost-title = Kein Platz hier
together-lost-replaced = Der Gastgeber hat für diesen Platz einen neuen Link erstellt, darum gilt dieser nicht mehr. Ist es dein Platz, frag nach dem neuen Link.
together-lost-removed = Diesen Platz gibt es am Tisch nicht mehr.
together-lost-unknown = Dieser Link öffnet keinen Platz an diesem Tisch. Vielleicht fehlt ein Stück davon.
together-to-table = Zum Tisch

## During the game

together-pause = Partie pausieren
together-resume = Weiterspielen
together-paused = Die Partie macht Pause. Sie wartet, so lange ihr wollt.
together-end = Nach Runde { $round } aufhören
together-play-on = Doch alle Runden spielen
together-ending = Das ist die letzte Runde.
together-delete = Diese Partie löschen
together-delete-text = Die Partie und ihr Protokoll werden für alle gelöscht. Das lässt sich nicht rückgängig machen.
together-delete-yes = Löschen
together-seconds-left =
    { $seconds ->
        [one] Noch eine Sekunde
       *[other] Noch { $seconds } Sekunden
    }
together-pass = { $name }, du bist dran!
together-cards-of = Nur { $name } darf schauen.
together-undo-asks = Zuerst werden die anderen gefragt.
together-undo-move = { $name } nimmt zurück: { $move }.
together-undo-yes = Die anderen fragen
together-proposal-take-back = { $name } möchte einen Zug zurücknehmen ({ $move }).
together-proposal-take-over = { $name } möchte statt { $bot } spielen.
together-undecided = Wir warten auf: { $names }
together-agree = Einverstanden
together-disagree = Nein
together-show-cards = Meine Karten zeigen
together-cards-hidden = Alle Karten sind verdeckt. Alle dürfen hinsehen.
together-rematch-ready = Eine Revanche wartet auf dich.
together-rematch-join = Bei der Revanche mitspielen
together-offline = Keine Verbindung. Deine Partie ist sicher und geht von selbst weiter, sobald die Verbindung zurück ist.
together-online = Die Verbindung ist wieder da.
together-gone-title = Kein solcher Tisch
together-gone = Mit diesem Code gibt es keinen Tisch. Vielleicht ist ein Tippfehler darin, oder die Partie wurde gelöscht.
together-forget = Aus meiner Liste nehmen

## News

together-news-joined = { $name } ist dazugekommen.
together-news-left = { $name } hat den Tisch verlassen.
together-news-away = { $name } ist gerade weg.
together-news-here = { $name } ist wieder da.
together-news-host = { $name } hat jetzt die Gastgeberrolle.
together-news-new-link = { $name } hat vom Gastgeber einen neuen Link bekommen. Der alte gilt nicht mehr.
together-news-stand-in = Ein Bot spielt für { $name }.
together-news-back = { $name } spielt wieder selbst.
together-news-late = Die Zeit war um, also hat ein Bot für { $name } gezogen.
together-news-took-over = { $name } spielt jetzt statt { $bot }.
together-news-taken-back = { $name } hat den Zug zurückgenommen.
together-news-move-stands = Der Zug von { $name } bleibt.
together-news-hints = { $name } darf jetzt Tipps holen.
together-news-no-hints = { $name } spielt jetzt ohne Tipps.
together-news-resumed = Die Partie geht weiter.
together-news-not-ending = Es werden doch alle Runden gespielt.

## Reactions

together-react = Etwas sagen
together-says = { $name }: { $words }
together-reaction-hello = Hallo!
together-reaction-well-played = Gut gespielt!
together-reaction-wow = Wow!
together-reaction-oops = Hoppla!
together-reaction-laugh = Haha!
together-reaction-thanks = Danke!

## The TV

together-tv = Tisch am Fernseher zeigen
together-tv-text = Ein großer Bildschirm zeigt den Stich, die Ansagen und die Punkte, aber nie eine Hand. Die Karten bleiben auf den Handys.
together-tv-type = Öffne diese Adresse im Browser des Fernsehers:
together-tv-link = Link für den Fernseher
together-tv-here = Hier in einem neuen Tab öffnen
together-tv-title = Komm, spiel mit!
together-free-seat = Du?
