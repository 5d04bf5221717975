## At a table

table-not-found = Es gibt keinen Tisch mit diesem Code.
table-token-needed = Dafür brauchst du einen Platz am Tisch.
table-wrong-token = Dieser Link gehört zu keinem Platz an diesem Tisch.
table-link-replaced = Der Gastgeber hat für diesen Platz einen neuen Link erstellt, deshalb gilt dieser nicht mehr.
table-seat-removed = Diesen Platz gibt es am Tisch nicht mehr.
table-no-such-player = Diese Person sitzt nicht am Tisch.
table-no-such-dealer = Der erste Geber muss ein Platz von 0 bis { $highest } sein.
table-host-only = Das kann nur der Gastgeber.
table-owner-only = Das kann nur { $name }. Du leitest den Tisch nur vertretungsweise.
table-own-seat-only = Du kannst nur deinen eigenen Platz wieder einnehmen.
table-own-mark-only = Nur wer auf einem Platz sitzt, kann sagen, ob dort ein Programm spielt.
table-started = Diese Partie hat schon begonnen.
table-not-started = Diese Partie hat noch nicht begonnen.
table-finished = Diese Partie ist zu Ende.
table-not-finished = Diese Partie ist noch nicht zu Ende.
table-on-pause = Die Partie macht gerade Pause.
table-full = Dieser Tisch ist voll: Er hat { $limit } Plätze.
table-seats-do-not-fit = Die Plätze passen nicht zum Protokoll. Jeder Spieler braucht einen, mit eigenem Token-Hash, und der Gastgeber muss ein Mensch sein.
table-too-few = Eine Partie braucht mindestens { $lowest } Mitspielende. Lade jemanden ein oder hol einen Bot dazu.
table-name-taken = An diesem Tisch heißt schon jemand { $name }. Bitte wähle einen anderen Namen.
table-order-outdated = Die neue Reihenfolge muss alle am Tisch genau einmal nennen.
table-last-person = Du bist der einzige Mensch, der an diesem Tisch spielt, also wirst du gebraucht.
table-not-a-bot = { $name } ist kein Bot.
table-is-a-bot = { $name } ist ein Bot.
table-not-away = { $name } ist da, also muss kein Bot einspringen.
table-stand-in-plays = Ein Bot spielt für dich. Nimm zuerst deinen Platz wieder ein.
table-not-your-turn = Du bist nicht an der Reihe.
table-stale = Die Partie ist inzwischen weitergegangen. Schau noch einmal auf den Tisch.
table-round-passed = Runde { $round } ist vorbei, und die nächste läuft schon. Wähle noch einmal.
table-id-used = Diese Kennung wurde schon für einen anderen Zug verwendet.
table-illegal-move = Dieser Zug ist nicht erlaubt: { $rule }.
table-take-back-in-company = In Gesellschaft kannst du einen Zug nur zurücknehmen, wenn die anderen zustimmen.
table-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
table-proposal-open = Der Tisch entscheidet noch über eine andere Frage.
table-too-many-changes = Dieser Tisch wurde zu oft geändert. Die Partie kannst du trotzdem zu Ende spielen.

## The store

store-unavailable = Die Partien sind gerade nicht erreichbar. Bitte versuch es gleich noch einmal.
store-busy = Der Server ist beschäftigt. Bitte versuch es gleich noch einmal.
store-device-unreadable = Der Speicher dieses Browsers lässt sich gerade nicht lesen. Deine Partie wurde nicht gelöscht. Bleibt es so, schließe den Browser und öffne ihn neu.
store-disk-full = Der Speicher des Servers ist voll, deshalb konnte das nicht gespeichert werden. Die Partie geht weiter, sobald wieder Platz ist.
store-table-damaged = Die gespeicherte Partie dieses Tisches ist beschädigt. Stell sie aus einer Sicherung wieder her.
store-club-damaged = Die gespeicherte Geschichte dieses Clubs ist beschädigt. Stell sie aus einer Sicherung wieder her.
store-newer = Diese Partien hat ein neueres Grasshopper gespeichert. Bitte aktualisiere Grasshopper.
store-unusable = Die Datenbank { $database } lässt sich nicht verwenden: { $cause }.
store-wrong-url = Die Datenbank muss eine Datei sein oder eine URL wie postgresql://user:password@host/name. Schreib im Passwort @ als %40 und / als %2F.
store-is-folder = { $database } ist ein Ordner, gebraucht wird eine Datei.
store-foreign = { $database } ist keine Grasshopper-Datenbank.
store-in-use = Ein anderes Grasshopper verwendet { $database }. Beende es zuerst. Damit mehrere Server dieselben Partien haben, nimm PostgreSQL.
store-same = { $database } lässt sich nicht auf sich selbst kopieren.
store-code-clash = Beide Datenbanken haben einen Tisch mit dem Code { $code }, deshalb wurde nichts kopiert.
store-backup-exists = { $path } gibt es schon. Wähle einen anderen Namen oder gib --overwrite an.
store-backed-up = Gesichert in { $path }. Tische: { $tables }. Clubs: { $clubs }.
store-migrated = Kopiert nach { $database }. Tische: { $tables }. Clubs: { $clubs }.

## Requests

server-no-such-route = Unter dieser Adresse gibt es nichts.
server-wrong-method = Diese Adresse nimmt diese Methode nicht an.
server-not-json = Der Inhalt der Anfrage muss ein JSON-Objekt sein.
server-field-missing = In der Anfrage fehlt das Feld „{ $field }“.
server-field-wrong = Das Feld „{ $field }“ der Anfrage enthält die falsche Art von Wert.
server-field-too-low = Das Feld „{ $field }“ der Anfrage muss mindestens { $bound } sein.
server-field-too-high = Das Feld „{ $field }“ der Anfrage darf höchstens { $bound } sein.
server-field-too-short = Das Feld „{ $field }“ der Anfrage ist kürzer als das Minimum von { $bound }.
server-field-too-long = Das Feld „{ $field }“ der Anfrage ist länger als die Grenze von { $bound }.
server-field-not-among = Das Feld „{ $field }“ der Anfrage muss einen dieser Werte haben: { $bound }.
server-wrong-hello = Die erste Nachricht muss ein JSON-Objekt mit dem Feld „token“ sein.
server-body-too-large = Die Anfrage ist größer als die Grenze von { $limit } Bytes.
server-too-slow = Die Anfrage hat zu lange gebraucht.
server-too-fast = Das war zu viel auf einmal. Bitte warte ein wenig und versuch es noch einmal.
server-too-many-connections = Es gibt zu viele Verbindungen. Schließ ein paar Tabs und versuch es noch einmal.
server-foreign-origin = Diese Anfrage kommt von einer fremden Website. Reich hinter einem Proxy den Host-Header weiter oder setz --public-url.
server-invite-elsewhere = Nur der Computer, auf dem das Spiel gestartet wurde, kann es für das Heimnetz öffnen.
server-not-built = Die Web-App wurde noch nicht gebaut. Führe im Ordner des Projekts ./play aus.
server-own-fault = Im Server ist etwas schiefgegangen. Bitte versuch es noch einmal.

## Starting

server-running = Grasshopper läuft unter { $url } (Strg-C beendet es, und jede Partie bleibt erhalten).
server-already-running = Grasshopper läuft schon unter { $url }
server-running-elsewhere = Diese Partien gibt es schon unter { $url } – nimm diese Adresse oder beende zuerst jenen Server.
server-invitation = Handys in deinem Heimnetz können hier mitspielen: { $url }
server-no-network = Andere Geräte erreichen diesen Computer nicht. Ist er mit deinem Heimnetz verbunden?
server-port-changed = Ein anderes Programm verwendet Port { $busy }, deshalb nimmt Grasshopper von jetzt an Port { $port }.
server-port-busy = Port { $port } wird von einem anderen Programm verwendet. Wähle mit --port einen anderen.
server-cannot-listen = Grasshopper kann unter { $host }, Port { $port }, keine Verbindungen annehmen: { $cause }.
server-wrong-root-path = --root-path muss ein einfacher Pfad wie /cards sein, nicht { $path }.
server-wrong-public-url = --public-url muss eine einfache Adresse wie https://cards.example.org/ sein.
server-wrong-proxy = --trusted-proxy erwartet Adressen wie 127.0.0.1 oder Netze wie 10.0.0.0/8, nicht { $found }.
