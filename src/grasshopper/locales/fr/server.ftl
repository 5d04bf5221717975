## At a table

table-not-found = Aucune table ne porte ce code.
table-token-needed = Il te faut une place à la table pour cela.
table-wrong-token = Ce lien ne correspond à aucune place de cette table.
table-link-replaced = L'hôte a créé un nouveau lien pour cette place, donc celui-ci ne fonctionne plus.
table-seat-removed = Cette place n'est plus à la table.
table-no-such-player = Cette personne n'est pas à la table.
table-no-such-dealer = Le premier donneur doit être une place de 0 à { $highest }.
table-host-only = Il n'y a que l'hôte qui puisse faire cela.
table-owner-only = Seul { $name } peut faire cela. Tu n’es l’hôte qu’en son absence.
table-own-seat-only = Tu ne peux reprendre que ta propre place.
table-own-mark-only = Seule la personne qui occupe une place peut dire si un programme y joue.
table-started = Cette partie a déjà commencé.
table-not-started = Cette partie n'a pas encore commencé.
table-finished = Cette partie est terminée.
table-not-finished = Cette partie n'est pas encore terminée.
table-on-pause = La partie est en pause.
table-full = Cette table est complète : elle a { $limit } places.
table-seats-do-not-fit = Les places ne correspondent pas à la partie. Il en faut une par joueur, avec sa propre empreinte de jeton, et l’hôte doit être une personne.
table-too-few = Il faut au moins { $lowest } joueurs pour une partie. Invite quelqu'un ou ajoute un robot.
table-name-taken = Quelqu'un s'appelle déjà { $name } à cette table. Choisis un autre nom.
table-order-outdated = Le nouvel ordre doit citer une fois chaque personne à la table.
table-last-person = Tu es la seule personne à jouer à cette table : elle a besoin de toi.
table-not-a-bot = { $name } n'est pas un robot.
table-is-a-bot = { $name } est un robot.
table-not-away = { $name } est là, aucun robot n'a besoin de prendre sa place.
table-stand-in-plays = Un robot joue pour toi. Reprends d'abord ta place.
table-not-your-turn = Ce n'est pas ton tour.
table-stale = La partie a avancé entre-temps. Regarde de nouveau la table.
table-round-passed = La manche { $round } est finie et la suivante est en cours. Choisis de nouveau.
table-id-used = Cet identifiant a déjà servi pour un autre coup.
table-illegal-move = Ce coup n'est pas permis : { $rule }.
table-take-back-in-company = À plusieurs, tu ne peux reprendre un coup qu’avec l’accord des autres.
table-nothing-to-take-back = Il n'y a aucun coup à reprendre.
table-proposal-open = La table doit d’abord répondre à une autre question.
table-too-many-changes = Cette table a été modifiée trop souvent. Tu peux quand même finir la partie.

## The store

store-unavailable = Les parties sont inaccessibles pour le moment. Réessaie dans un instant.
store-busy = Le serveur est occupé. Réessaie dans un instant.
store-device-unreadable = Le stockage de ce navigateur est illisible pour l’instant. Ta partie n’a pas été supprimée. Si cela dure, ferme le navigateur et rouvre-le.
store-disk-full = Le disque du serveur est plein, cela n'a donc pas pu être enregistré. La partie reprendra dès qu'il y aura de la place.
store-table-damaged = La partie enregistrée de cette table est endommagée. Restaure-la depuis une sauvegarde.
store-club-damaged = L’historique enregistré de ce club est endommagé. Restaure-le depuis une sauvegarde.
store-newer = Ces parties ont été enregistrées par une version plus récente de Grasshopper. Mets Grasshopper à jour.
store-unusable = La base de données { $database } est inutilisable : { $cause }.
store-wrong-url = La base de données doit être un fichier ou une URL comme postgresql://user:password@host/name. Dans un mot de passe, écris %40 pour @ et %2F pour /.
store-is-folder = { $database } est un dossier, or il faut un fichier.
store-foreign = { $database } n'est pas une base de données de Grasshopper.
store-in-use = Un autre Grasshopper utilise { $database }. Arrête-le d'abord. Pour partager des parties entre plusieurs serveurs, utilise PostgreSQL.
store-same = La source et la destination de la copie sont identiques : { $database }.
store-code-clash = Les deux bases ont une table avec le code { $code }, donc rien n'a été copié.
store-backup-exists = { $path } existe déjà. Choisis un autre nom ou ajoute --overwrite.
store-backed-up = Sauvegardé dans { $path }. Tables : { $tables }. Clubs : { $clubs }.
store-migrated = Copié dans { $database }. Tables : { $tables }. Clubs : { $clubs }.

## Requests

server-no-such-route = Il n'y a rien à cette adresse.
server-wrong-method = Cette adresse n'accepte pas cette méthode.
server-not-json = Le corps de la requête doit être un objet JSON.
server-field-missing = Il manque le champ « { $field } » dans la requête.
server-field-wrong = Le champ « { $field } » de la requête contient une valeur du mauvais type.
server-field-too-low = Le champ « { $field } » de la requête doit valoir au moins { $bound }.
server-field-too-high = Le champ « { $field } » de la requête doit valoir au plus { $bound }.
server-field-too-short = Le champ « { $field } » de la requête n’atteint pas la longueur minimale de { $bound }.
server-field-too-long = Le champ « { $field } » de la requête dépasse la longueur limite de { $bound }.
server-field-not-among = Le champ « { $field } » de la requête doit avoir l'une de ces valeurs : { $bound }.
server-wrong-hello = Le premier message doit être un objet JSON avec le champ « token ».
server-body-too-large = La requête dépasse la limite de { $limit } octets.
server-too-slow = La requête a mis trop de temps à arriver.
server-too-fast = C'était trop d'un coup. Attends un peu et réessaie.
server-too-many-connections = Il y a trop de connexions. Ferme quelques onglets et réessaie.
server-foreign-origin = Cette requête vient d'une page d'un autre site. Derrière un proxy, transmets l'en-tête Host ou indique --public-url.
server-invite-elsewhere = Seul l'ordinateur sur lequel le jeu a été lancé peut l'ouvrir au réseau de la maison.
server-not-built = L'application web n'a pas été construite. Dans le dossier du projet, lance ./play.
server-own-fault = Quelque chose s'est mal passé dans le serveur. Réessaie.

## Starting

server-running = Grasshopper tourne à l'adresse { $url } (Ctrl-C l'arrête, et toutes les parties sont conservées).
server-already-running = Grasshopper tourne déjà à l'adresse { $url }
server-running-elsewhere = Ces parties sont déjà servies à l'adresse { $url } – utilise cette adresse ou arrête d'abord ce serveur.
server-invitation = Les téléphones du réseau de la maison peuvent rejoindre le jeu ici : { $url }
server-no-network = Les autres appareils ne peuvent pas joindre cet ordinateur. Est-il connecté au réseau de la maison ?
server-port-changed = Un autre programme utilise le port { $busy }, donc Grasshopper prend désormais le port { $port }.
server-port-busy = Le port { $port } est utilisé par un autre programme. Choisis-en un autre avec --port.
server-cannot-listen = Grasshopper ne peut pas écouter sur { $host }, port { $port } : { $cause }.
server-wrong-root-path = --root-path doit être un chemin simple comme /cards, et non { $path }.
server-wrong-public-url = --public-url doit être une adresse simple comme https://cards.example.org/.
server-wrong-proxy = --trusted-proxy attend des adresses comme 127.0.0.1 ou des réseaux comme 10.0.0.0/8, et non { $found }.
