## Built into the pages, for browsers that cannot run them

page-no-script = Grasshopper braucht JavaScript. Bitte schalte es ein und lade die Seite neu.
page-too-old = Dieser Browser oder Fernseher ist zu alt für Grasshopper. Nötig ist mindestens Chrome { $chrome }, Safari { $safari } oder Firefox { $firefox }. Aktualisiere ihn oder nimm ein anderes Gerät.
