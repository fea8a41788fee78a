dock-bid-title = Biete um die Reihenfolge
dock-bid = Gebot
dock-bid-seal = Verdeckt { $amount } bieten
dock-bid-early = Zieh früh: Am Zugende sicherst du deine Punkte.
dock-bid-head-start = Position 1 erhält +{ $units } Einheiten, die letzte keine. Alle zahlen ihr Gebot.
dock-bid-first = Das höchste Gebot beginnt. Alle zahlen ihr Gebot.
dock-bid-choose = Das höchste Gebot wählt zuerst. Alle zahlen ihr Gebot.
dock-order-title = Wähle deine Position
dock-order-bank = Am Zugende sicherst du deine Punkte.
dock-order-last-year = Auf den letzten Zug dieses Jahres kann niemand antworten.
dock-order-units = Zieh früh für mehr Einheiten oder spät, um zu kontern.
dock-order-strike = Zieh früh, um zuerst zuzuschlagen, oder spät, um zu kontern.
dock-order-places = Positionen
dock-order-1 = 1.
dock-order-2 = 2.
dock-order-3 = 3.
dock-order-4 = 4.
dock-order-5 = 5.
dock-order-6 = 6.
dock-order-7 = 7.
dock-order-8 = 8.
dock-bids = Gebote
dock-bids-hide = Gebote ausblenden
dock-bids-deciding = überlegt
dock-bids-sealed = hat geboten
dock-bids-purse = hat { $energy }
dock-bids-unit = { $count ->
    [one] Einheit
   *[other] Einheiten
}
dock-place-turn = { $count ->
    [one] Dein Zug: { $count } Einheit setzen
   *[other] Dein Zug: { $count } Einheiten setzen
}
dock-place-units = { $count ->
    [one] Setze { $count } Einheit
   *[other] Setze { $count } Einheiten
}
dock-place-together = Tippe auf deine Gebiete. Alle setzen gleichzeitig.
dock-place-reserve = Tippe auf deine Gebiete. Insgesamt noch { $count }.
dock-place-hint = Tippe auf deine Gebiete.
dock-handful = Einheiten pro Antippen
dock-handful-1 = +1
dock-handful-3 = +3
dock-handful-all = Alle
dock-auto-place = Automatik
dock-place-commander = Setze deinen { $commander }-Kommandeur
dock-place-base = Setze deine Raumbasis
dock-cancel = Abbrechen
dock-shop-title = Anwerben, Karten kaufen
dock-shop-hint = Bis zu { $most } Karten für je { $price } Energie. Erst anwerben.
dock-for-diplomat = Verteidigt mit einem W8.
dock-for-land = Greift an Land mit W8 an und verteidigt mit W8.
dock-for-naval = Öffnet die Meere und kämpft dort mit W8.
dock-for-space = Öffnet den Mond: Greif ihn von einer Basis an.
dock-for-nuclear = Kämpft überall mit einem W8.
dock-for-base = Verteidigt mit W8 und bringt pro Zug eine Einheit.
dock-deck-diplomat = Prestige, günstige Basen, Waffenruhe und Tribut.
dock-deck-land = Truppen und Fallen für dein Land.
dock-deck-naval = Truppen, Fallen und Bergung auf See.
dock-deck-space = Mondtruppen, Fallen und Landekapseln.
dock-deck-nuclear = Trifft Feinde überall.
dock-shop-spent = Dann fehlt dir die Energie, die manche Karten beim Spielen kosten.
dock-done = Fertig
dock-for-sale = Im Angebot
dock-buy = { $count ->
    [one] { $count } Karte für { $cost } Energie kaufen
   *[other] { $count } Karten für { $cost } Energie kaufen
}
dock-card-list = Karten
dock-put-back = Leeren
dock-base = Basis
dock-hire = Für { $cost }
dock-build = Für { $cost }
dock-take = Nimm { $count }
dock-hand-title = Dein Zug: Karten spielen
dock-hand-hint = Tippe auf eine Karte oder heb sie für später auf.
dock-hand-empty = Deine Hand ist leer. Tippe zum Angriff auf einen Feind.
dock-hand-spent = Nichts mehr zu spielen. Tippe zum Angriff auf einen Feind.
dock-set-all = { $count ->
    [one] { $count } Falle überall stellen
   *[other] { $count } Fallen überall stellen
}
dock-aim-trap = { $terrain ->
    [land] Wähle Landgebiete oder eine Region, oder schütze alle.
    [sea] Wähle Seegebiete oder eine Region, oder schütze alle.
    [moon] Wähle Mondgebiete oder eine Region, oder schütze alle.
   *[any] Wähle Gebiete oder eine Region, oder schütze alle.
}
dock-aim-own = { $terrain ->
    [land] Wähle eines deiner Landgebiete.
    [sea] Wähle eines deiner Seegebiete.
    [moon] Wähle eines deiner Mondgebiete.
   *[any] Wähle eines deiner Gebiete.
}
dock-aim-enemy = { $terrain ->
    [land] Wähle ein feindliches Landgebiet.
    [sea] Wähle ein feindliches Seegebiet.
    [moon] Wähle ein feindliches Mondgebiet.
   *[any] Wähle ein feindliches Gebiet.
}
dock-aim-several = { $terrain ->
    [land] Wähle bis zu { $count } deiner Landgebiete.
    [sea] Wähle bis zu { $count } deiner Seegebiete.
    [moon] Wähle bis zu { $count } deiner Mondgebiete.
   *[any] Wähle bis zu { $count } deiner Gebiete.
}
dock-aim-commander = Wähle einen feindlichen Kommandeur.
dock-aim-opponent = Wähle, wessen Fallen du ausschaltest.
dock-aim-postings = Wähle die Kommandeure, die du versetzt.
dock-aim-post = Wohin soll dein { $commander }-Kommandeur?
dock-set-title = Falle stellen: { $card }
dock-set-everywhere = Überall stellen
dock-set-on = Stellen: { $place }
dock-set-in-region = In { $count } Gebieten stellen ({ $region })
dock-set-across = In { $count } Gebieten stellen
dock-play-title = { $card } spielen
dock-play-free = Gratis spielen
dock-play-for = Für { $cost } Energie spielen
dock-back = Zurück
dock-whole-region = Region { $region }
dock-post-in = in { $place }
dock-post-to = nach { $place }
