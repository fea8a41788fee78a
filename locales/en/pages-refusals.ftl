## Setting out

refusal-no-code = Type a room’s code, or pick a game below.
refusal-unknown-game = There is no game called "{ $game }".
refusal-link-expired = That link has been used or is out of date. Make a new one.
refusal-player-not-found = There is no such player.

## Accounts

refusal-no-account = Sign in first.
refusal-signed-in = You are signed in to an account already.
refusal-bot-check-failed = The bot check was missing, wrong or already used. Try again.
refusal-wrong-recovery-code = That recovery code is wrong, or has been used.
refusal-session-not-found = You have no such session.
# A token is what an account's own bot signs in with.
refusal-too-many-tokens = An account has { $most } tokens at most. Revoke one.
refusal-token-not-found = You have no such token.

## Passkeys

refusal-passkeys-off = Passkeys are off here: browsers allow them only over HTTPS, and this server has no HTTPS address.
refusal-passkey-exists = That passkey is already in use here.
refusal-unknown-passkey = No account here has that passkey. Try another, or a recovery code.
refusal-passkey-not-found = You have no such passkey.
refusal-last-passkey = That is your only passkey. Add another before you remove it.
refusal-too-many-passkeys = An account has { $most } passkeys at most. Remove one.
# The prompt is the browser's dialog for a passkey.
refusal-challenge-expired = That prompt is out of date. Try again.
refusal-passkey-copied = That passkey may have been copied. Use another, or a recovery code.
refusal-passkey-elsewhere = That passkey was used at another address than this site's.
refusal-passkey-rejected = That passkey could not be verified. Try again.

## Photos

refusal-not-a-picture = A picture must be a JPEG, PNG or WebP file.
refusal-photo-damaged = That picture is damaged, and cannot be read.
refusal-photo-too-large = A picture can have { $mebibytes } MiB at most.
refusal-too-many-pixels = A picture can have { $megapixels } megapixels at most.
# A plain JPEG is one that is not progressive.
refusal-photo-not-plain = That picture is too large. Send it as a plain JPEG, or with { $megapixels } megapixels at most.

## Kept tables and tournaments

refusal-table-not-found = There is no such table.
refusal-tournament-not-found = There is no such tournament.
refusal-bad-table-size = A table has { $least } to { $most } players.
refusal-bad-pace = { $game } cannot be played at that pace.
refusal-tournament-full = This tournament has no place for you.
refusal-tournament-begun = This tournament has begun.
refusal-too-few-entrants = A tournament needs { $least } players.
refusal-not-organiser = Only whoever opened the tournament can do that.

## The operator

refusal-wrong-key = That needs the admin key.
refusal-no-admin-key = That needs an admin key, and this server has none.
# /reset is an address, and stays as it is.
refusal-always-open = That room is always open. /reset empties it.
