arena-progress = Partien
arena-title =
    { $games ->
        [one] Eine Partie
       *[other] { $games } Partien
    }, lead={ $lead }, seed={ $seed }
arena-column-bot = Bot
arena-column-score = Schnitt
arena-column-lead = Vorsprung
arena-column-wins = Siege
arena-column-exact = Genau
arena-column-rating = Wertung
arena-legend = „Vorsprung“ ist der Schnitt eines Bots minus dem seiner Gegner. ± ist das 95-%-Intervall.
arena-plot-score = Mittlere Punktzahl mit 95-%-Intervall
arena-plot-format = Der Dateiname des Diagramms braucht eine dieser Endungen: { $formats }.
arena-plot-folder = Den Ordner { $path } für das Diagramm gibt es nicht.
arena-bot-count = Nenne { $lowest } bis { $highest } Bots, einen pro Platz, nicht { $found }.
arena-game-count = Ein Wettkampf hat 1 bis { $limit } Partien.
arena-bot-unknown = Es gibt keinen Bot „{ $name }“. Die Bots heißen: { $known }. Deinen eigenen nennst du als module:factory.
arena-bot-not-loaded = Der Bot { $name } lässt sich nicht laden: { $cause }
arena-bot-failed = Partie { $game }, Platz { $seat }: { $cause }
arena-failure-record = { $failure }. Das Protokoll bis zu diesem Zug steht in { $path }
arena-journal-damaged = { $path } ist beschädigt oder enthält keinen Wettkampf. Nenne eine andere Datei.
arena-journal-newer = { $path } stammt von einem neueren Grasshopper. Bitte aktualisiere Grasshopper.
arena-journal-other-match = { $path } enthält einen anderen Wettkampf: „{ $field }“ weicht ab. Nenne eine andere Datei.
arena-journal-other-code = Der Code von { $name } hat sich geändert, seit die Partien in { $path } gespielt wurden. Nenne eine andere Datei.
arena-journal-other-play = Die Bots spielen die Partien in { $path } nicht mehr wie damals, also hat sich einer geändert. Nenne eine andere Datei.
arena-worker-died = Ein Prozess endete mitten in einer Partie. Vielleicht hat ein Bot ihn abstürzen lassen, oder der Speicher war voll.
arena-scheduler-unreachable = Unter { $address } antwortet kein Dask-Scheduler. Prüfe die Adresse und ob „dask scheduler“ läuft.
arena-scheduler-idle = Der Dask-Scheduler unter { $address } hat keine Worker. Starte einen mit: dask worker { $address }
arena-scheduler-lost = Der Dask-Scheduler unter { $address } ist während des Wettkampfs verschwunden.
arena-cluster-failed = Der Cluster unter { $address } konnte die Partien nicht spielen: { $cause }. Jeder Worker braucht diese Version von Grasshopper.
