## Opening one

tournament-run = Run a tournament
tournament-about = For 4 to 64 players, who need only a name. Tables are made, and results carried forward, by themselves.
tournament-sign-in = Sign in to open one
tournament-needs-https = A tournament’s organiser needs an account, and this server has accounts only at an HTTPS address.
tournament-name = Its name
tournament-name-example = Winter Cup
tournament-contest = What is played
tournament-format = Format
tournament-knockout = Knockout
tournament-knockout-about = The better half of each table goes on, until one table is left.
tournament-league = League
tournament-league-about = Everyone plays every round, against others each time, for points.
tournament-pace = Pace
tournament-pace-live = Live, 2 min a turn
tournament-pace-days = A day a turn
tournament-open = Open the tournament

## How it stands

# This and the next two are parts of "League · Conquest · 4 to a table · live".
tournament-table-size = { $players } to a table
tournament-live = live
tournament-over-days = over days
tournament-back = Back
tournament-go = Go to your table
tournament-qr-code = QR code of the tournament
tournament-status = How it stands
tournament-entries-open = Entries are open
tournament-next-round = The next round is about to begin
tournament-no-champion = Nobody stayed to win it
tournament-champion = { $player } is the champion!
tournament-champions = { $players } share the title!
tournament-you-withdrew = You are no longer in it.
tournament-you-are-out = You are out. You can watch any table.
tournament-you-are-in-live = You are in. Keep this page open, and it takes you to your table.
tournament-you-are-in-days = You are in. Your next game will be among those on the home page.

## Entering and leaving

tournament-your-name = Your name
tournament-your-name-hint = What shall we call you?
tournament-enter = Enter the tournament
tournament-start = Start the tournament
tournament-invitation = Invitation
tournament-scan = Scan to enter
tournament-link = The tournament’s link
tournament-entrants = Entrants
tournament-waiting = Waiting for { $players } more
tournament-entrants-of = Entrants · { $entrants } of up to { $most }
tournament-remove = Remove { $name }
tournament-withdraw = Withdraw
tournament-withdraw-question = Withdraw?
tournament-withdraw-early = You can enter again until it starts.
tournament-withdraw-late = You are dealt to no further table, and cannot come back.
tournament-withdraw-yes = Yes, withdraw
tournament-cancel = Call it off
tournament-cancel-question = Call the tournament off?
tournament-cancel-consequence = Its link stops working.
tournament-cancel-yes = Yes, call it off

## Rounds and standings

tournament-scan-count = Scan to enter · { $entrants } so far
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
# The last round.
tournament-final = Final
tournament-standings = Standings
tournament-bot = bot
# Beside an entrant who did not come to their table. Very short.
tournament-absent = absent
# Beside an entrant who goes through a round with no opponent. Very short.
tournament-bye = bye
# On a table whose game is under way.
tournament-playing = Playing
