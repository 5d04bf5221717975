bot-unknown = Il n'y a pas de robot « { $name } ». Les robots sont : { $known }.
bot-not-to-move = Un coup a été demandé à un robot, mais ce n'est pas le tour de cette place.
