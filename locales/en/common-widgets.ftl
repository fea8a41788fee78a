## Any page

app-loading = Loading…
# Stands for the name of a game that this page does not know.
app-some-game = Game
app-go-home = Back to the home page
app-back = Back
app-close = Close
refusal-page-not-found = There is no such page.
refusal-outdated-page = This page is out of date. Reload it.

## Forms

form-code = Have a room code?
# A short button beside the field for a room’s code.
form-join = Join
form-name = Your name
form-name-hint = What shall we call you?
form-cancel = Cancel
# The buttons beside a slider. $label is the slider’s own.
form-less = { $label }: one less
form-more = { $label }: one more

## Sharing a link

share-button = Share
share-copy = Copy link
share-copied = Copied
share-qr = QR code of the link
share-link = Link for another device
