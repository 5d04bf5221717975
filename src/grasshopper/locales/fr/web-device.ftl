device-downloading = Téléchargement du jeu : { $percent } %
device-starting = On prépare la table…
device-download-cut = Le téléchargement s’est arrêté. Il reprendra au retour du réseau.
device-unsupported = Ce navigateur ne peut pas faire tourner le jeu tout seul. Un plus récent le peut. Le bloc de scores marche quand même ici.
device-crashed = Le jeu s’est arrêté un instant. Réessaie, s’il te plaît.
device-no-room = Le stockage de ce navigateur est plein ou désactivé. Tu peux continuer, mais fermer la page fera perdre ce qui est nouveau.
device-cannot-read = Tes parties ne peuvent pas être lues dans le stockage de ce navigateur : il en manque ici, et rien de nouveau n’est conservé. Essaie de recharger la page.
device-ready = Prêt à jouer sans réseau
device-not-ready = Pas encore prêt à jouer sans réseau.
device-not-stored = Le jeu n’a pas pu être enregistré ici : il lui faut le réseau pour démarrer.
device-plain-http = À cette adresse, le jeu a besoin du réseau pour démarrer. À une adresse https, il s’en passerait.
device-offer = Jouer dans le train ? Il suffit de télécharger 6 Mo une fois.
device-get-ready = Préparer le jeu hors ligne
device-update = Passer à la nouvelle version
device-update-other-tabs = Ferme d’abord les autres onglets du jeu.
device-needs-server = Les parties lentes, les clubs et les notifications demandent un serveur Grasshopper, et cette adresse n’en a pas.
device-alone = Pour jouer sur plusieurs appareils, il faut un serveur Grasshopper, et cette adresse n’en a pas.
device-server-away = Pour jouer sur plusieurs appareils, il faut le serveur, qui est injoignable pour l’instant.
device-game-elsewhere = Cette partie n’est pas sur cet appareil. Elle ne se joue que là où elle a commencé.
device-game-cleared = Le navigateur a effacé les coups de cette partie. Une sauvegarde peut les rétablir.
device-unreadable-title = Un instant
device-here = sur cet appareil
device-pass-text = Vous jouez tous sur ce seul appareil. Un rideau cache chaque main jusqu’à ce que son propriétaire le lève.
device-may-forget = Tes parties sont dans ce navigateur, qui peut les effacer après une longue pause : Safari le fait au bout d’une semaine. Ajoute le jeu à l’écran d’accueil, ou fais une sauvegarde de temps en temps.
device-backup = Faire une sauvegarde
device-understood = Compris
start-door-pass = Faire passer cet appareil
device-backup-differs = { $count ->
    [one] Une partie a été poursuivie
   *[other] { $count } parties ont été poursuivies
} autrement sur cet appareil. Les coups de cet appareil sont gardés.
