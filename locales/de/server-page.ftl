shell-description = Spieleabend auf allen Handys. Code scannen und im Browser spielen.
shell-too-old = Dieser Browser ist zu alt für Parlor. Aktualisiere ihn oder nimm ein anderes Gerät.
shell-retrying = Ein Teil dieser Seite ist nicht angekommen. Neuer Versuch …
shell-crashed = Auf dieser Seite ist etwas schiefgegangen. Tippe hier, um sie neu zu laden.
shell-slow = Lädt noch …
shell-offline = Parlor ist nicht erreichbar
shell-offline-advice = Prüfe, ob du online oder im WLAN der Party bist und ob der Server läuft. Deine Spiele bleiben erhalten.
shell-offline-retry = Erneut versuchen
