# This language's name for itself, in the picker.
language-name = English
language-picker = Language
former-player = Former player
decimal-mark = {"."}

## Lists

list-separator = ,{" "}
list-and = { $most } and { $last }
# Between two sentences.
sentence-separator = {" "}

## Times

time-hours = { $hours ->
    [one] { $hours } hour
   *[other] { $hours } hours
}
time-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
time-just-now = just now
time-minutes-ago = { $minutes ->
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
time-hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
time-days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}
