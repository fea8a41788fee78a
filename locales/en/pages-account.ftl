## The account’s page

account-page-title = Your Parlor account
account-title = Your account
account-record = Your record and rating
account-sign-out = Sign out
account-data = Your data
# The account's data.
account-download = Download it
account-delete = Delete account
account-delete-question = Delete your account?
account-delete-consequence = Your name, picture, passkeys and sessions are erased, and this cannot be undone. Games that you played show “Former player”.
account-delete-yes = Delete it for good
account-profile = Name and picture
account-saving = Saving…
account-choose-photo = Choose a photo
account-remove-photo = Remove
account-name = Your name

## Passkeys

# Of a passkey or a device. $ago is "just now", "3 hours ago" or the like.
account-used = Used { $ago }
account-passkeys = Passkeys
account-passkey-name = Name of this passkey
account-passkey-remove = Remove
account-passkey-remove-question = Remove this passkey?
account-passkey-remove-consequence = “{ $label }” will no longer sign you in.
account-passkey-remove-yes = Yes, remove it
account-recovered = You are in. Add a passkey for this device, then remove the lost one and sign it out below.
account-add-passkey = Add a passkey
account-add-device = Add a device
account-add-device-how = Scan this on the other device. It works once, for 10 minutes, and gives your account to whoever uses it.
account-passkeys-elsewhere = Passkeys are off at this address. They work at { $address }.
account-passkeys-old-browser = Passkeys are off, because this browser is too old for them or is inside another app. Open this page in a current Safari, Chrome or Firefox.
account-prompt-duplicate = This device already has a passkey for the account. Sign in with that.
# The prompt is the browser's request for a fingerprint, face or screen lock.
account-prompt-cancelled = The prompt was cancelled or timed out. You can try again.
account-prompt-failed = This browser could not use a passkey. Try again.

## Recovery codes

# The first line of the downloaded file.
account-codes-file = Parlor recovery codes
account-codes-left = { $codes ->
    [one] You have { $codes } code left. New ones replace them.
   *[other] You have { $codes } codes left. New ones replace them.
}
account-codes = Recovery codes
account-codes-save = If you lose your passkeys, each of these recovery codes lets you in once. Save them now: they are not shown again.
account-codes-download = Download the codes
account-codes-renew = Make new codes
account-codes-renew-question = Replace your codes?
account-codes-renew-consequence = The ones that you have stop working.
account-codes-renew-yes = Yes, replace them
account-lost-device = Lost your device?
account-code = Recovery code
account-use-code = Use the code

## Devices

account-sessions = Where you are signed in
account-this-device = This device
account-device = { $browser } on { $system }
account-unknown-device = Unknown device
# Another device.
account-end-session = Sign it out
account-end-sessions = Sign out all the others

## Tokens for bots

account-bots = Your bots
account-bots-about = A program of yours can play, and enter tournaments, with a token. It is marked as a bot.
account-bot-name = What the bot is called
# An example of a bot's name.
account-bot-example = Clockwork
account-make-token = Make a token
account-new-token = The new token
# What is in quotes stays as it is.
account-copy-token = Copy it now: it is not shown again. Send it as “Authorization: Bearer …”.
account-revoke = Revoke
account-revoke-question = Revoke this token?
account-revoke-consequence = The bot is cut off at once, and its games go on without it.
account-revoke-yes = Yes, revoke it

## Signing in and up

account-sign-in-page-title = Sign in to Parlor
account-sign-in-title = Your games, on any device
account-guest-instead = You can play on as a guest.
account-sign-in = Sign in with a passkey
account-new-here = New here?
account-sign-up-about = An account takes a name and your fingerprint, face or screen lock. Your games come with you.
account-signing-up = One moment…
account-sign-up = Create an account
account-stay-guest = Play on as a guest
account-ready = Your account is ready
account-continue = Continue

## A link for another device

account-link-question = Add this device to the account of { $name }?
account-link-page-title = Add this device to Parlor
account-link-warning = Go on only if the account is yours. Games played here as a guest move into it.
account-link-accept = Make a passkey here
account-link-sign-in = Sign in instead
