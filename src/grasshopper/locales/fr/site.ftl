site-not-built = L’application web n’est pas construite. Lance ./play une fois, ou installe Grasshopper depuis un wheel.
site-folder-taken = { $path } contient déjà autre chose. Indique un dossier nouveau ou vide.
site-done = Le jeu est dans { $path } ({ $count } fichiers). Dépose ce dossier sur n’importe quel hébergement web.
device-no-workbooks = Sans serveur, un fichier Excel ne peut pas être lu. Enregistre-le en CSV, puis importe celui-ci.
site-wrong-relay = { $address } n’est pas une adresse de relais. Écris-la comme wss://broker.example:8084/mqtt ; ws:// ne convient que sur cet ordinateur, avec 127.0.0.1 ou localhost.
site-relay-or-none = Indique soit --relay, soit --no-relay, pas les deux.
