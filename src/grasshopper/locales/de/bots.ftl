bot-unknown = Es gibt keinen Bot „{ $name }“. Die Bots heißen: { $known }.
bot-not-to-move = Ein Bot soll ziehen, aber dieser Platz ist nicht an der Reihe.
