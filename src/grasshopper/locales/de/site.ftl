site-not-built = Die Web-App ist nicht gebaut. Starte einmal ./play oder installiere Grasshopper aus einem Wheel.
site-folder-taken = In { $path } liegt schon etwas anderes. Nenne einen neuen oder leeren Ordner.
site-done = Das Spiel liegt jetzt in { $path } ({ $count } Dateien). Leg diesen Ordner auf einen beliebigen Webspace.
device-no-workbooks = Ohne Server lässt sich keine Excel-Datei lesen. Speichere sie als CSV und importiere diese.
site-wrong-relay = { $address } ist keine Adresse für ein Relais. Schreib sie wie wss://broker.example:8084/mqtt; ws:// geht nur auf diesem Computer, mit 127.0.0.1 oder localhost.
site-relay-or-none = Gib entweder --relay oder --no-relay an, nicht beides.
