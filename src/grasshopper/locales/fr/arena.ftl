arena-progress = Parties
arena-title =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, lead={ $lead }, seed={ $seed }
arena-column-bot = Robot
arena-column-score = Score moyen
arena-column-lead = Avance
arena-column-wins = Victoires
arena-column-exact = Exactes
arena-column-rating = Cote
arena-legend = « Avance » est le total moyen d'un robot moins celui de ses adversaires. ± donne l'intervalle à 95 %.
arena-plot-score = Score moyen, avec son intervalle à 95 %
arena-plot-format = Le nom de fichier du graphique doit finir par l'une de ces extensions : { $formats }.
arena-plot-folder = Le dossier { $path } prévu pour le graphique n'existe pas.
arena-bot-count = Nomme de { $lowest } à { $highest } robots, un par place, et non { $found }.
arena-game-count = Un match compte de 1 à { $limit } parties.
arena-bot-unknown = Il n'y a pas de robot « { $name } ». Les robots sont : { $known }. Le tien s'inscrit sous la forme module:factory.
arena-bot-not-loaded = Impossible de charger le robot { $name } : { $cause }
arena-bot-failed = Partie { $game }, place { $seat } : { $cause }
arena-failure-record = { $failure }. Le relevé jusqu'à ce coup est dans { $path }
arena-journal-damaged = { $path } est abîmé ou ne contient pas les parties d'un match. Indique un autre fichier.
arena-journal-newer = { $path } vient d'un Grasshopper plus récent. Mets Grasshopper à jour.
arena-journal-other-match = { $path } contient un autre match : « { $field } » diffère. Indique un autre fichier.
arena-journal-other-code = Le code de { $name } a changé depuis les parties de { $path }. Indique un autre fichier.
arena-journal-other-play = Les robots ne jouent plus les parties de { $path } comme avant : l'un d'eux a changé. Indique un autre fichier.
arena-worker-died = Un processus s'est arrêté en pleine partie. Un robot l'a peut-être fait planter, ou la mémoire a manqué.
arena-scheduler-unreachable = Aucun ordonnanceur Dask ne répond à { $address }. Vérifie l'adresse, et que « dask scheduler » tourne.
arena-scheduler-idle = L'ordonnanceur Dask à { $address } n'a aucun worker. Lances-en un avec : dask worker { $address }
arena-scheduler-lost = L'ordonnanceur Dask à { $address } a disparu pendant le match.
arena-cluster-failed = Le cluster à { $address } n'a pas pu jouer les parties : { $cause }. Chaque worker a besoin de cette version de Grasshopper.
