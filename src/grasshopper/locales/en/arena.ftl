arena-progress = Games
arena-title =
    { $games ->
        [one] One game
       *[other] { $games } games
    }, lead={ $lead }, seed={ $seed }
arena-column-bot = Bot
arena-column-score = Mean score
arena-column-lead = Ahead by
arena-column-wins = Wins
arena-column-exact = Exact bids
arena-column-rating = Rating
arena-legend = "Ahead by" is a bot's mean total less its opponents'. ± is the 95% interval.
arena-plot-score = Mean score, with its 95% interval
arena-plot-format = The chart's file name must end in one of: { $formats }.
arena-plot-folder = There is no folder { $path } for the chart.
arena-bot-count = Name { $lowest } to { $highest } bots, one for each seat, not { $found }.
arena-game-count = A match has from 1 to { $limit } games.
arena-bot-unknown = There is no bot "{ $name }". The bots are: { $known }. Your own joins as module:factory.
arena-bot-not-loaded = The bot { $name } cannot be loaded: { $cause }
arena-bot-failed = Game { $game }, seat { $seat }: { $cause }
arena-failure-record = { $failure }. The record up to that move is in { $path }
arena-journal-damaged = { $path } is damaged, or does not hold the games of a match. Name another file.
arena-journal-newer = { $path } was written by a newer Grasshopper. Please update Grasshopper.
arena-journal-other-match = { $path } holds another match: "{ $field }" differs. Name another file.
arena-journal-other-code = The code of { $name } has changed since the games in { $path } were played. Name another file.
arena-journal-other-play = The bots no longer play the games in { $path } as they did, so one of them has changed. Name another file.
arena-worker-died = A process ended in the middle of a game. A bot may have crashed it, or memory ran out.
arena-scheduler-unreachable = No Dask scheduler answers at { $address }. Check the address, and that "dask scheduler" is running.
arena-scheduler-idle = The Dask scheduler at { $address } has no workers. Start one with: dask worker { $address }
arena-scheduler-lost = The Dask scheduler at { $address } went away during the match.
arena-cluster-failed = The cluster at { $address } could not play the games: { $cause }. Every worker needs this version of Grasshopper.
