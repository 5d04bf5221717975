site-not-built = L’application web n’est pas construite. Lance ./play une fois, ou installe Grasshopper depuis un wheel.
site-folder-taken = { $path } contient déjà autre chose. Indique un dossier nouveau ou vide.
site-done = Le jeu est dans { $path } ({ $count } fichiers). Dépose ce dossier sur n’importe quel hébergement web.
device-no-workbooks = Sans serveur, un fichier Excel ne peut pas être lu. Enregistre-le en CSV, puis importe celui-ci.
