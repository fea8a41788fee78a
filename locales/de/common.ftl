### German. The player is „du“. Glossary:
### room Raum · table Tisch · seat Platz · host Host · regular Stammgast · rated gewertet · rating Wertung · recovery code Notfallcode
### map Spielplan (short: Plan), so that Karte is always a card · territory Gebiet · region Region · nuked verstrahlt · counter Marker
### unit Einheit · piece Figur · stack Armee · commander Kommandeur · base Basis · energy Energie · income Ertrag · d8 W8
### commanders Diplomatie (alone: Diplomat), Land, Marine, Orbit, Atom, as in „Land-Kommandeur“ · terrains Land, See, Mond, as in „Seegebiet“
### turn Zug · move, action Aktion · bid Gebot · place in the order Position · clock Zugzeit · setup Aufbau · hint Tipp · rewind zurückspulen
### place setzen · hire anwerben · advance nachziehen · fortify verlegen · set a trap eine Falle stellen · bank sichern
### gesture Zeichen · throw wählen, Wahl · tiebreak Stechen · call Tipp · knockout K. o.
### A force („1 Land-Kommandeur“) has no article, and fits the nominative and the accusative only. Places have no article either.

language-name = Deutsch
language-picker = Sprache
former-player = Ehemaliger Spieler
decimal-mark = {","}
list-separator = ,{" "}
list-and = { $most } und { $last }
sentence-separator = {" "}
time-hours = { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
}
time-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
time-just-now = gerade eben
time-minutes-ago = { $minutes ->
    [one] vor { $minutes } Minute
   *[other] vor { $minutes } Minuten
}
time-hours-ago = { $hours ->
    [one] vor { $hours } Stunde
   *[other] vor { $hours } Stunden
}
time-days-ago = { $days ->
    [one] vor { $days } Tag
   *[other] vor { $days } Tagen
}
