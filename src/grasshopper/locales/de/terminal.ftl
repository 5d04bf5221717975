terminal-motto = Sag deine Stiche an, ziel auf null, fang keinen Grashüpfer.
terminal-default-name = Gast
terminal-you = du
terminal-new-game = Neue Partie
terminal-start = Karten geben
terminal-setup-name = Dein Name
terminal-setup-bot = Bot { $number }
terminal-setup-nobody = niemand
terminal-setup-length = Länge
terminal-setup-lead = Wer spielt aus
terminal-setup-dealer = Erster Geber
terminal-setup-by-lot = wird ausgelost
terminal-setup-speed = Tempo
terminal-speed-slow = langsam
terminal-speed-normal = normal
terminal-speed-fast = schnell
terminal-length =
    { $rounds } Runden, { $cards ->
        [one] je eine Karte
       *[other] bis zu { $cards } Karten
    }
terminal-own-deals = eigene Folge; Runden: { $rounds }
terminal-level-random = Zufall
terminal-level-zero = Null
terminal-level-beginner = Anfänger
terminal-level-casual = Hobby
terminal-level-expert = Experte
terminal-level-champion = Champion
terminal-level-program = Programm
terminal-lead-bidder = Die höchste Ansage spielt immer aus
terminal-lead-winner = Wer den Stich macht, spielt aus
terminal-bot-count = --bot steht { $found }-mal da. Gib es einmal an oder einmal pro Bot-Platz (hier { $seats }).
terminal-no-such-dealer = --dealer muss ein Platz von 0 bis { $highest } sein.
terminal-saved-games = Du kannst eine gespeicherte Partie fortsetzen:
terminal-saved-game = { $name }: Runde { $round } von { $rounds }, { $players } Spieler, Summe { $total }
terminal-saved = Die Partie ist gespeichert. Weiter geht es mit: grasshopper play
terminal-not-saved = Die Partie ist nicht gespeichert: { $cause }
terminal-record-kept = Das Protokoll der beendeten Partie steht in { $path }
terminal-record-uses = Öffne es mit „grasshopper replay FILE“ oder „grasshopper review FILE --seat { $seat }“.
terminal-save-unusable = Eine gespeicherte Partie lässt sich nicht öffnen und bleibt als { $path } erhalten: { $cause }
terminal-save-field = ihr Feld „{ $field }“ ist beschädigt
terminal-save-newer = sie stammt von einem neueren Grasshopper. Bitte aktualisiere Grasshopper.
terminal-save-own-bot = es braucht seinen eigenen Bot. Starte: grasshopper play --bot { $name }
terminal-colour-red = Rot
terminal-colour-yellow = Gelb
terminal-colour-green = Grün
terminal-colour-blue = Blau
terminal-round =
    Runde { $round } von { $rounds }, { $cards ->
        [one] eine Karte
       *[other] { $cards } Karten
    }
terminal-round-blind = Runde { $round } von { $rounds }, die Blindrunde
terminal-blind = Niemand sieht sich seine Karte an. Sag 0 oder 1 an, und hoffe!
terminal-bids-so-far = Ansagen bisher: { $bids } von { $tricks }
terminal-bids-over = Ansagen: { $bids } von { $tricks }, zu viele
terminal-bids-under = Ansagen: { $bids } von { $tricks }, zu wenige
terminal-bids-even = Ansagen: { $bids } von { $tricks }, es geht auf
terminal-bids = { $name } sagt { $bid } an.
terminal-leads = { $name } spielt aus.
terminal-plays = { $name } spielt { $card }.
terminal-takes = { $name } macht den Stich mit { $card }.
terminal-illegal = Nicht erlaubt: { $cause }.
terminal-last-trick = Letzter Stich: { $plays }. Er ging an { $name }.
terminal-no-trick-yet = Es wurde noch kein Stich gespielt.
terminal-place = { $place }. { $name }: Summe { $total }, { $grasshoppers } Grashüpfer
terminal-place-plain = { $place }. { $name }: Summe { $total }
terminal-notation = R ist Rot, Y Gelb, G Grün und B Blau: R7 ist die rote 7.
terminal-rules-bid = Sag an, wie viele Stiche du machst. Die höchste Ansage spielt zuerst aus, bei gleichen Ansagen die frühere.
terminal-rules-play = Spiel eine beliebige Karte. Wird aber Trumpf ausgespielt, musst du Trumpf zugeben, wenn du kannst. Der höchste Trumpf sticht, sonst die höchste Zahl jeder Farbe, bei Gleichstand die erste.
agreed-points = Eine gehaltene 0 bringt { $zero }, jede andere gehaltene Ansage { $kept } plus { $per_trick } pro Stich. { $missed_per_trick ->
        [0] Eine verfehlte bringt nichts.
       *[other] Eine verfehlte bringt { $missed_per_trick } pro Stich.
    }
agreed-off = Jeder Stich zu viel oder zu wenig kostet { $cost }.
agreed-grasshopper = Dazu gibt es einen Grashüpfer, der { $cost } kostet. In den Summen sind die Grashüpfer schon abgezogen.
agreed-hands = Karten je Runde: { $hands }.
agreed-blind = Die letzte Runde ist blind.
agreed-uneven = Wer gibt, darf nicht die Zahl ansagen, mit der die Ansagen aufgehen würden.
agreed-house = Hausregeln. { $rules }
agreed-rulebook = Die Regeln der Anleitung.
terminal-trump = Trumpf
terminal-house-rules = Hausregeln (?)
terminal-total = { $total } Pkt.
terminal-tally = ({ $bid }) hat { $tricks }
terminal-dealer = Geber
terminal-leader = Ausspiel
terminal-winning = führt
terminal-choose-bid = Wie viele Stiche machst du? Wähle mit ← → oder einer Ziffer, dann Enter.
terminal-forbidden = Du gibst, also darfst du nicht { $bid } ansagen: Die Ansagen gingen sonst auf.
terminal-choose-card = Du bist dran. Wähle eine Karte mit ← → oder ihrer Ziffer, dann Enter.
terminal-thinking = { $name } überlegt…
terminal-hint-coming = Der Tipp kommt gleich…
terminal-round-kept = Ansage gehalten: { $points } Punkte! Weiter mit Enter.
terminal-round-missed =
    Du fängst einen Grashüpfer und bekommst { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }. Weiter mit Enter.
terminal-round-off = Du hast deine Ansage verfehlt. Punkte: { $points }. Weiter mit Enter.
terminal-sheet-legend = (Ansage) Stiche und Punkte; ein Minus ist ein Grashüpfer
terminal-sheet-legend-plain = (Ansage) Stiche und Punkte
terminal-table-help =
    ★ zeigt einen Trumpf. Unter jedem Namen stehen Stiche und Ansage: ● gemacht, ○ fehlt noch, × zu viel. Wähle mit ← →, einer Ziffer oder per Klick; Enter oder ein zweiter Klick spielt. v ändert das Tempo. { $place ->
        [server] Nach q oder Strg-C bleibt dir dein Platz; sein privater Link führt zurück.
       *[here] Jeder Zug wird gespeichert, mit q oder Strg-C geht nichts verloren.
    }
terminal-key-hint = Tipp
terminal-key-sheet = Punkte
terminal-key-last = Letzter Stich
terminal-key-help = Hilfe
terminal-key-quit = Beenden
terminal-key-back = Zurück
terminal-key-review = Analyse
terminal-key-scroll = Blättern
terminal-key-resume = Fortsetzen
terminal-key-delete = Löschen
terminal-key-move = Zeile
terminal-key-change = Ändern
terminal-key-start = Starten
terminal-ask-resume = Fortsetzen? Enter für die letzte Partie, sonst ihre Nummer, n für eine neue oder d und eine Nummer zum Löschen:
terminal-yes = j ja
terminal-no = n nein
terminal-ask-name = Dein Name:
terminal-welcome = Willkommen, { $name }. Die Bots in Spielreihenfolge: { $bots }.
terminal-plain-help =
    Tippe eine Ansage oder eine Karte. Oder: c deine Karten, t der Tisch, l der letzte Stich, s die Punkte, h ein Tipp, r die Regeln, q { $place ->
        [server] gehen; dein Platz bleibt dir.
       *[here] speichern und beenden.
    }
terminal-deals = { $name } gibt.
terminal-trump-is = Trumpf ist { $colour } ({ $card }).
terminal-hand = Deine Karten: { $cards }
terminal-ask-bid = Deine Ansage (0 bis { $size }):
terminal-ask-bid-but = Deine Ansage (0 bis { $size }), aber nicht { $bid }, sonst gingen die Ansagen auf:
terminal-ask-card = Du hast { $bid } angesagt und { $tricks } gemacht. Deine Karte ({ $cards }):
terminal-standing = { $name } hat { $bid } angesagt und { $tricks } gemacht.
terminal-on-table = Auf dem Tisch: { $plays }. { $name } führt.
terminal-bid-kept = { $name } hat { $bid } angesagt und gehalten. Punkte: { $points }. Summe: { $total }.
terminal-bid-missed = { $name } hat { $bid } angesagt und { $tricks } gemacht: ein Grashüpfer. Punkte: { $points }. Summe: { $total }.
terminal-bid-off = { $name } hat { $bid } angesagt und { $tricks } gemacht. Punkte: { $points }. Summe: { $total }.
terminal-game-over = Die Partie ist zu Ende.
terminal-ask-review = Soll der Coach deine Partie analysieren?
