## Why the coach suggests a move: one short sentence each.

reason-best-on-average = Über viele mögliche Verteilungen der Karten bringt das die meisten Punkte.
reason-zero-blind = Nur eine der { $players } Karten macht den Stich, also spiel auf Null.
reason-zero-weak =
    { $count ->
        [one] Deine einzige Karte ist eine { $number } und kein Trumpf, also spiel auf Null.
       *[other] Du hast keinen Trumpf und nichts über { $number }, also spiel auf Null.
    }
reason-zero-lone-card = Deine { $number } ist kein Trumpf, also schlägt jeder Trumpf sie: Spiel auf Null.
reason-zero-all-claimed = Die anderen haben alle Stiche angesagt, also wird wohl auch dein Trumpf { $number } geschlagen.
reason-zero-no-trump = Du hast keinen Trumpf, also kannst du deine { $number } unter jeden Trumpf abwerfen.
reason-zero-low-trumps =
    { $count ->
        [one] Dein einziger Trumpf ist die { $number }, die sich unter einem höheren verstecken kann.
       *[other] Dein bester Trumpf ist nur die { $number }, die sich unter einem höheren verstecken kann.
    }
reason-zero-small-cards = Du hast { $count } Farbkarten bis { $number } zum Ausweichen, also spiel auf Null.
reason-zero-pays = Ein höherer Trumpf kann deine { $number } noch schlagen, und die Null bringt so viel, dass sich das Risiko lohnt.
reason-bid-top-trumps =
    { $count ->
        [one] Du hast den höchsten Trumpf im Spiel, und der macht immer einen Stich.
       *[other] Du hast die { $count } höchsten Trümpfe im Spiel, und jeder macht sicher einen Stich.
    }
reason-bid-trumps =
    { $count ->
        [one] Du hast einen Trumpf, also rechne mit einem Stich.
       *[other] Du hast { $count } Trümpfe, also rechne mit einem Stich für jeden.
    }
reason-bid-high-cards =
    { $count ->
        [one] Du hast keinen Trumpf, aber auch eine Karte ab { $number } kann einen Stich machen.
       *[other] Du hast keinen Trumpf, aber auch { $count } Karten ab { $number } können Stiche machen.
    }
reason-bid-trumps-and-high =
    Du hast { $trumps ->
        [one] einen Trumpf
       *[other] { $trumps } Trümpfe
    } und { $high ->
        [one] eine hohe Karte
       *[other] { $high } hohe Karten
    }, um Stiche zu machen.
reason-bid-spare-trumps = Du hast { $count } Trümpfe, aber nicht jeder muss einen Stich machen.
reason-bid-one-fewer = Du darfst nicht { $number } ansagen, weil die Ansagen dann aufgingen, also versuch einen Stich weniger.
reason-bid-one-more = Du darfst nicht { $number } ansagen, weil die Ansagen dann aufgingen, also versuch einen Stich mehr.
reason-bid-strongest =
    { $count ->
        [one] Deine { $number } ist zu stark, um sicher auszuweichen, also rechne mit einem Stich.
       *[other] Deine { $count } stärksten Karten, bis hinunter zur { $number }, haben gute Chancen auf je einen Stich.
    }
reason-last-card = Das ist deine letzte Karte.
reason-only-trump = Trumpf wurde ausgespielt, und die { $number } ist dein einziger Trumpf.
reason-duck = Du willst keinen Stich mehr, und die { $number } ist deine höchste Karte, die diesen nicht machen kann.
reason-shed-under-trump = Es liegt schon ein Trumpf, also kannst du deine { $number } gefahrlos abwerfen.
reason-shed-under-equal = Eine andere { $number } lag zuerst, also kannst du deine gefahrlos abwerfen.
reason-shed-under-higher = Die { $higher } auf dem Tisch ist höher, also kannst du deine { $number } gefahrlos abwerfen.
reason-shed-underbid = Es gibt mehr Stiche als angesagt, also wirf deine { $number } ab, solange es gefahrlos geht.
reason-cannot-duck = Jede erlaubte Karte macht diesen Stich, also sammle ab jetzt: Jeder Stich zählt noch.
reason-cannot-duck-shed = Jede erlaubte Karte macht diesen Stich, also werde dabei deine { $number } los.
reason-weakest = Du willst keinen Stich mehr, und die { $number } ist deine schwächste erlaubte Karte.
reason-shed-trump-lead = Spielst du Trumpf aus, müssen die anderen auch, und ein höherer kann dir die { $number } abnehmen.
reason-shed-to-taker = { $name } spielt nach dir und braucht noch einen Stich, also versuch jetzt, die { $number } loszuwerden.
reason-shed-early = Du willst keinen Stich mehr, also versuch die { $number } loszuwerden, solange sie jemand schlagen kann.
reason-take-last = Du spielst zuletzt, und deine { $number } macht einen Stich, den du brauchst.
reason-take-unbeatable = Keine Karte, die noch im Spiel ist, schlägt deine { $number }, und du brauchst den Stich.
reason-cannot-take = Keine erlaubte Karte kann diesen Stich machen, also gib die { $number } ab.
reason-shed-spare = Für deine Ansage hast du stärkere Karten, also wirf die { $number } ab, bevor sie einen Stich zu viel macht.
reason-keep-stronger =
    { $count ->
        [one] Spiel jetzt die { $number } und behalte eine stärkere Karte für den Stich, der dir fehlt.
       *[other] Spiel jetzt die { $number } und behalte stärkere Karten für die { $count } Stiche, die dir fehlen.
    }
reason-can-wait =
    { $count ->
        [one] Dir fehlt nur noch ein Stich, also kannst du diesen ziehen lassen.
       *[other] Dir fehlen nur noch { $count } Stiche, also kannst du diesen ziehen lassen.
    }
reason-strongest =
    { $count ->
        [one] Dir fehlt noch ein Stich, und keine deiner Karten ist stärker als die { $number }.
       *[other] Dir fehlen noch { $count } Stiche, und keine deiner Karten ist stärker als die { $number }.
    }
reason-strongest-trump =
    { $count ->
        [one] Dir fehlt noch ein Stich, und die Trumpf-{ $number } ist deine stärkste Karte.
       *[other] Dir fehlen noch { $count } Stiche, und die Trumpf-{ $number } ist deine stärkste Karte.
    }
reason-try-to-take =
    { $count ->
        [one] Dir fehlt noch ein Stich, und deine { $number } kann diesen machen.
       *[other] Dir fehlen noch { $count } Stiche, und deine { $number } kann diesen machen.
    }
reason-take-overbid = Es sind mehr Stiche angesagt, als es gibt, also kämpf mit deiner { $number } um diesen.
reason-spoil-take = Deine Ansage ist verloren, also nimm den Stich: { $name } braucht ihn.
reason-spoil-leave = Deine Ansage ist verloren, und dieser Stich ist für { $name } einer zu viel.
reason-lost-take = Deine Ansage ist verloren, aber jeder Stich zählt noch.
reason-lost-save = Deine Ansage ist verloren, also spar dir die stärkeren Karten auf: Jeder Stich zählt noch.
