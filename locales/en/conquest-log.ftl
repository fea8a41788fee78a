## The log of what has happened

log-label = Log
log-ticker = Latest moves
log-show-earlier = Show earlier
# A heading over the newest lines.
log-latest = Latest
log-before-that = Before that
log-setup = Setup
log-setup-nuked = Setup · Nuked: { $places }
log-year = Year { $year }
# A die with so many sides.
log-die = d{ $sides }

## Some pieces, which other messages take as $force, $killed or $lost: “3 units and the land commander”.

log-force-units = { $units ->
    [one] { $units } unit
   *[other] { $units } units
}
# $kinds lists terms such as term-land: “land and naval”.
log-force-commanders = { $count ->
    [one] the { $kinds } commander
   *[other] the { $kinds } commanders
}
log-force-nothing = nothing

## Moves

log-bid = { $player } bid { $energy }.
log-tiebreak = { $player } rolled { $roll } to break the tie.
log-goes-first = { $player } goes first.
# $ordinal is a place in the turn order: “2nd”.
log-will-go = { $player } will go { $ordinal }.
log-head-start = { $units ->
    [one] { $player } got { $units } extra unit for an early turn.
   *[other] { $player } got { $units } extra units for an early turn.
}
log-placed = { $units ->
    [one] { $player } placed { $units } unit in { $places }.
   *[other] { $player } placed { $units } units in { $places }.
}
log-hired = { $player } put a { $commander } commander in { $place }.
log-built = { $player } built a base in { $place }.
log-collected = { $player } collected { $energy } energy.
log-collected-conquests = { $player } collected { $energy } energy for three conquests.
log-collected-salvage = { $player } collected { $energy } energy from Salvage.
log-collected-mine = { $player } collected { $energy } energy from a Helium Mine.
# $cards lists log-of-deck: “2 land and 1 naval”. The word for cards may go in either message.
log-bought = { $total ->
    [one] { $player } bought { $cards } card.
   *[other] { $player } bought { $cards } cards.
}
log-of-deck = { $count } { $deck }
log-won-card = { $player } won a { $deck } card.
log-won-own-card = { $player } won a card for three conquests.
log-played = { $player } played { $card }.
log-played-and-rolled = { $player } played { $card } and rolled { $roll }.
log-sprang = { $player } sprang { $card } in { $place }.
log-woke = { $player } woke a Sleeper Cell.
log-advanced = { $player } advanced { $force } into { $place }.
log-moved = { $player } moved { $force } from { $from } to { $to }.
log-banked = { $points ->
    [one] { $player } banked { $points } point.
   *[other] { $player } banked { $points } points.
}
log-won = { $points ->
    [one] { $player } won with { $points } point.
   *[other] { $player } won with { $points } points.
}
log-setup-resumed = { $player } started their setup over.
log-trap-set = { $player } set a trap.
log-eliminated = { $player } is out of the game.
log-resigned = { $player } resigned.
log-out-of-time = { $player } ran out of time.
log-away = { $player } is away, and a bot has the seat.
log-back = { $player } is back.
log-seat-moved = { $player } moved to another phone, by the host’s link.
log-proposal-dropped = { $player } ended the proposal, so the game goes on.
log-undid = { $player } took a move back.
log-rewound = { $player } rewound the game.
log-restarted = { $player } started a new game.
log-inherited = { $player } takes over a seat, and the game is unrated.
log-last-year = { $player } made this year the last.
log-clock-changed = { $player } changed the clock.
log-invited = { $player } is invited.
log-bot-seated = { $player } takes the empty seat.

## Battles. $target is a territory’s name, or one of log-target-*.

log-target-held = { $owner }’s { $place }
log-target-neutral = neutral { $place }
log-stopped = { $player } was stopped short of { $target }.
log-walked = { $player } walked into { $target }.
log-took = { $player } took { $target }, killing { $killed } and losing { $lost }.
log-attacked = { $player } attacked { $target } from { $from }, killing { $killed } and losing { $lost }.
# $losses lists log-force-in.
log-fog-killed = Something in the fog killed { $losses }.
log-force-in = { $force } in { $place }

## Banners over the map: a title, and a smaller line under it.

log-news = News
log-news-last-year = The last year
log-news-bank-rule = You bank your points as your turn ends
log-news-most-points = The most points win
log-news-prestige-left = Only Prestige is still to come
log-news-you-out = You are out
log-news-last-piece = The last piece has fallen
log-news-out = { $player } is out
# Under log-year: how many years the game has.
log-news-of-years = of { $years }
log-news-you-bank = { $points ->
    [one] You bank { $points } point
   *[other] You bank { $points } points
}
log-news-banks = { $points ->
    [one] { $player } banks { $points } point
   *[other] { $player } banks { $points } points
}
log-news-you-rule = You rule { $region }
log-news-rules = { $player } rules { $region }
# $bonus is “+3”, and holds for all three.
log-news-bonus = { $bonus } points, energy and units

## A proposal that the others must agree to. $yours is true if the reader made it.

log-ask-rewind = { $yours ->
    [true] { $actions ->
        [one] You asked to rewind { $actions } action
       *[other] You asked to rewind { $actions } actions
    }
   *[false] { $actions ->
        [one] { $player } asks to rewind { $actions } action
       *[other] { $player } asks to rewind { $actions } actions
    }
}
log-ask-restart = { $yours ->
    [true] { $nukes ->
        [one] You asked to start again with { $nukes } nuke
       *[other] You asked to start again with { $nukes } nukes
    }
   *[false] { $nukes ->
        [one] { $player } asks to start again with { $nukes } nuke
       *[other] { $player } asks to start again with { $nukes } nukes
    }
}
log-ask-your-seat = { $yours ->
    [true] You asked to hand your seat to a bot
   *[false] { $player } asks to hand your seat to a bot
}
log-ask-seat = { $yours ->
    [true] You asked to hand { $owner }’s seat to a bot
   *[false] { $player } asks to hand { $owner }’s seat to a bot
}
# $clock is “15 min a turn” or “no clock”.
log-ask-clock = { $yours ->
    [true] You asked to play on with { $clock }
   *[false] { $player } asks to play on with { $clock }
}
log-ask-last-year = { $yours ->
    [true] You asked to make this year the last
   *[false] { $player } asks to make this year the last
}
log-waiting-for = Waiting for { $players }
log-proposal = Proposal
log-no-result = This game ends with no result.
log-im-here = I’m here
log-show-me = Show me
log-withdraw = Withdraw
log-refuse = Refuse
log-agree = Agree

## In the replay of a finished game, a list of what each player was hiding.

log-secrets = Secrets
log-secret-bid = a bid of { $energy }
# $sites is one of card-sites-*.
log-secret-trap = { $card } (set { $sites })
log-secret-cell = Sleeper Cell in { $place }

## Pointing at a territory for one’s team.

log-ping = Look at { $place }
# A teammate’s message, shown over the map.
log-pinged = { $player }: { $message }
log-show-team = Show my team
