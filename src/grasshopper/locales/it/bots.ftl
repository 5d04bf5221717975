bot-unknown = Non esiste il bot «{ $name }». I bot sono: { $known }.
bot-not-to-move = A un bot è stata chiesta una mossa, ma non tocca a questo posto.
