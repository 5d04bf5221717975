## Why the coach suggests a move: one short sentence each.

reason-best-on-average = Over many ways the hidden cards could lie, this scores the most.
reason-zero-blind = Only one of the { $players } cards takes the trick, so go for a zero.
reason-zero-weak =
    { $count ->
        [one] Your only card is a plain { $number }, so go for a zero.
       *[other] You have no trump and nothing above { $number }, so go for a zero.
    }
reason-zero-lone-card = Your { $number } is no trump, so any trump beats it: go for a zero.
reason-zero-all-claimed = The others have bid for every trick, so even your trump { $number } may well be beaten.
reason-zero-no-trump = You have no trump, so any trump on the table lets you throw away your { $number }.
reason-zero-low-trumps =
    { $count ->
        [one] Your only trump is the { $number }, which can hide under a higher one.
       *[other] Your best trump is only the { $number }, so it can hide under a higher one.
    }
reason-zero-small-cards = You have { $count } plain cards of { $number } or less to duck with, so go for a zero.
reason-zero-pays = A higher trump can still beat your { $number }, and a kept zero pays so well that it is worth the risk.
reason-bid-top-trumps =
    { $count ->
        [one] You hold the highest trump left, and it always takes a trick.
       *[other] You hold the { $count } highest trumps left, and each is sure of a trick.
    }
reason-bid-trumps =
    { $count ->
        [one] You hold one trump, so count on one trick.
       *[other] You hold { $count } trumps, so count on a trick for each.
    }
reason-bid-high-cards =
    { $count ->
        [one] You have no trump, but a card of { $number } or more can take a trick too.
       *[other] You have no trump, but { $count } cards of { $number } or more can take tricks too.
    }
reason-bid-trumps-and-high =
    You have { $trumps ->
        [one] a trump
       *[other] { $trumps } trumps
    } and { $high ->
        [one] a high card
       *[other] { $high } high cards
    } to take tricks with.
reason-bid-spare-trumps = You hold { $count } trumps, but not every trump has to take a trick.
reason-bid-one-fewer = You may not bid { $number }, because the bids would add up, so try for one trick fewer.
reason-bid-one-more = You may not bid { $number }, because the bids would add up, so try for one trick more.
reason-bid-strongest =
    { $count ->
        [one] Your { $number } is too strong to duck with safely, so count on one trick.
       *[other] Your { $count } strongest cards, down to the { $number }, have a fair chance of a trick each.
    }
reason-last-card = It is your last card.
reason-only-trump = A trump was led, and the { $number } is your only trump.
reason-duck = You want no more tricks, and the { $number } is your highest card that cannot take this one.
reason-shed-under-trump = A trump is already on the table, so your { $number } is safe to throw away.
reason-shed-under-equal = Another { $number } came first, so yours is safe to throw away.
reason-shed-under-higher = The { $higher } on the table is higher, so your { $number } is safe to throw away.
reason-shed-underbid = There are more tricks than were bid, so get rid of your { $number } while it is safe.
reason-cannot-duck = Every card you may play takes this trick, so collect tricks from here: each one still scores.
reason-cannot-duck-shed = Every card you may play takes this trick, so use it to get rid of your { $number }.
reason-weakest = You want no more tricks, and the { $number } is the weakest card you may play.
reason-shed-trump-lead = Lead a trump and the others must play theirs, so a higher one may rid you of your { $number }.
reason-shed-to-taker = { $name } plays after you and still needs a trick, so try to lose your { $number } now.
reason-shed-early = You want no more tricks, so try to lose your { $number } while somebody may still beat it.
reason-take-last = You play last, and your { $number } takes a trick that you need.
reason-take-unbeatable = No card that is still out can beat your { $number }, and you need the trick.
reason-cannot-take = No card you may play can take this trick, so let the { $number } go.
reason-shed-spare = You have stronger cards for your bid, so throw away the { $number } before it takes a trick too many.
reason-keep-stronger =
    { $count ->
        [one] Play the { $number } now, and keep a stronger card for the trick you need.
       *[other] Play the { $number } now, and keep stronger cards for the { $count } tricks you need.
    }
reason-can-wait =
    { $count ->
        [one] You need only one more trick, so you can let this one go.
       *[other] You need only { $count } more tricks, so you can let this one go.
    }
reason-strongest =
    { $count ->
        [one] You need one more trick, and no card of yours is stronger than the { $number }.
       *[other] You need { $count } more tricks, and no card of yours is stronger than the { $number }.
    }
reason-strongest-trump =
    { $count ->
        [one] You need one more trick, and your trump { $number } is your strongest card.
       *[other] You need { $count } more tricks, and your trump { $number } is your strongest card.
    }
reason-try-to-take =
    { $count ->
        [one] You need one more trick, and your { $number } can take this one.
       *[other] You need { $count } more tricks, and your { $number } can take this one.
    }
reason-take-overbid = More tricks were bid than there are, so fight for this one with your { $number }.
reason-spoil-take = Your bid is lost, so take this trick: { $name } needs it.
reason-spoil-leave = Your bid is lost, and this trick is one too many for { $name }.
reason-lost-take = Your bid is lost, but every trick still adds to your score.
reason-lost-save = Your bid is lost, so save your stronger cards: every trick still adds to your score.
