bot-unknown = There is no bot "{ $name }". The bots are: { $known }.
bot-not-to-move = A bot was asked for a move, but it is not this seat's turn.
