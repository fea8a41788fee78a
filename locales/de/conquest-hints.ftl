hint-label = Tipp
hint-do-it = Mach das
hint-close = Tipp schließen
hint-turning-points = Wendepunkte
hint-turning-point = Jahr { $year }, Zug von { $mover }: { $player } von { $before } auf { $after }
hint-place = { $units ->
    [one] Setze { $units } Einheit auf { $place }
   *[other] Setze { $units } Einheiten auf { $place }
}
hint-hire = Setze einen { $commander }-Kommandeur auf { $place }
hint-build = Baue eine Basis in { $place }
hint-bid = Biete { $energy }
hint-go = Zieh an { $ordinal } Stelle
hint-go-last = Zieh zuletzt
hint-buy = Kauf Karten: { $decks }
hint-play = Spiel „{ $card }“
hint-play-on = Spiel „{ $card }“ auf { $place }
hint-set = Stell die Falle „{ $card }“
hint-set-on = Stell die Falle „{ $card }“ in { $place }
hint-attack = Greif { $to } von { $from } aus an
hint-advance = Zieh { $force } nach
hint-move = Verlege { $force } nach { $place }
hint-stop-attacking = Greif nicht weiter an
hint-end-turn = Beende deinen Zug
hint-next-phase = Geh zur nächsten Phase
hint-auto-place = Automatik
hint-why-base = Eine Basis bringt in { $place } pro Zug eine Einheit und achtseitige Würfel zur Verteidigung.
hint-why-late-base = Mit einer Basis in { $place } verteidigst du dort mit achtseitigen Würfeln und erreichst den Mond.
hint-why-late-place = Je später du im letzten Jahr ziehst, desto weniger Gegner können dir deine Eroberungen wieder abnehmen.
hint-why-head-start = Ein früher Zug bringt Extra-Einheiten und deinen Ertrag, bevor andere ihn schmälern können.
hint-why-early-place = Ein früher Zug bringt dir deinen Ertrag, bevor andere ihn schmälern können.
hint-why-diplomat-cards = Karten sind günstig, und das Diplomatie-Deck hat anfangs die meisten Prestige-Karten, jede 3 Punkte wert.
hint-why-buy = Karten kosten nur je 1 Energie, und du kannst sie noch in diesem Zug nutzen.
hint-why-trap = Eine Falle zu stellen kostet nichts, und vorher wirkt sie nicht.
hint-why-land = Der Land-Kommandeur wirft an Land einen achtseitigen Würfel und lässt dich Land-Karten nutzen.
hint-why-diplomat = Der Diplomat verteidigt mit einem achtseitigen Würfel und lässt dich Diplomatie-Karten nutzen.
hint-why-naval = Mit dem Marine-Kommandeur greifst du auf See an, wo die Regionen klein sind.
hint-why-space = Mit dem Orbit-Kommandeur greifst du von einer Basis aus den Mond an.
hint-why-nuclear = Der Atom-Kommandeur wirft überall einen achtseitigen Würfel und lässt dich Atom-Karten nutzen.
hint-why-no-energy = Du hast keine Energie zum Bieten.
hint-why-bank-first = Am Zugende sicherst du deine Punkte. Zieh also, bevor andere sie dir nehmen können.
hint-why-low-bid = Wer wenig bietet, zieht spät, und auf den letzten Zug des Spiels kann niemand antworten.
hint-why-high-bid = Wer am meisten bietet, kann den letzten Zug des Spiels wählen, auf den niemand antworten kann.
hint-why-no-bid = Alle zahlen ihr Gebot, und deine Energie ist in Kommandeuren und Karten besser angelegt.
hint-why-bid-units = Ein Gebot kann dir einen frühen Zug und damit Extra-Einheiten bringen.
hint-why-bid-income = Ein Gebot kann dir einen frühen Zug bringen, bevor andere deinen Ertrag schmälern.
hint-why-no-build = Kein Kommandeur und keine Basis scheint gerade die Energie wert.
hint-why-no-buy = Deine Energie zu sparen bringt wohl mehr als neue Karten.
hint-why-no-play = Keine deiner Karten würde jetzt viel bringen.
hint-why-no-attack = Kein weiterer Angriff scheint die Figuren wert, die er kosten würde.
hint-why-no-move = Kein Verlegen würde deine Figuren viel besser aufstellen.
hint-why-other = So geht das Spiel weiter.
hint-why-card = { $kind ->
    [muster] „{ $card }“ hilft jetzt: Setze { $amount } Einheiten in eines deiner { $terrain }gebiete.
    [reserves] „{ $card }“ hilft jetzt: Setze je eine Einheit in bis zu { $amount } deiner { $terrain }gebiete.
    [blackout] „{ $card }“ hilft jetzt: Schalte für diesen Zug die Fallen eines Gegners aus.
    [reassignment] „{ $card }“ hilft jetzt: Schicke beliebige deiner Kommandeure in andere eigene Gebiete.
    [levy] „{ $card }“ hilft jetzt: Jeder Gegner zahlt dir { $amount } Energie, wenn er kann.
    [disarmament] „{ $card }“ hilft jetzt: Entferne aus den größten Armeen { $amount } Einheiten je Gegner und { $own } eigene.
    [embassy] „{ $card }“ hilft jetzt: Baue eine Basis in einem deiner { $terrain }gebiete.
    [airlift] „{ $card }“ hilft jetzt: Verlege in diesem Zug ein weiteres Mal.
    [salvage] „{ $card }“ hilft jetzt: Halte am Zugende ein ausgelostes Seegebiet für { $amount } Energie.
    [helium_mine] „{ $card }“ hilft jetzt: Beherrsche am Zugende eine { $terrain }region für { $amount } Energie.
    [drop_pods] „{ $card }“ hilft jetzt: Du darfst diesen Zug vom Mond aus ein zufälliges { $terrain }gebiet angreifen.
    [decapitation] „{ $card }“ hilft jetzt: Wirf einen W8: Ab { $amount } fällt ein feindlicher Kommandeur deiner Wahl.
    [cluster_strike] „{ $card }“ hilft jetzt: Töte die Hälfte der Feinde in { $amount } zufälligen { $terrain }gebieten.
    [missile] „{ $card }“ hilft jetzt: Wirf einen W{ $amount }: So viele Figuren fallen in einem feindlichen { $terrain }gebiet.
    [firestorm] „{ $card }“ hilft jetzt: Töte { $amount } Figur je Gebiet einer zufälligen { $terrain }region, auch eigene.
    [doomsday] „{ $card }“ hilft jetzt: Für den Rest des Zugs sind deine { $deck }-Karten gratis.
   *[other] „{ $card }“ hilft jetzt: { $text }
}
hint-why-take-region = { $moved ->
    [true] Mehr Figuren in { $place } helfen dir, den Rest der Region { $region } zu erobern. Sie bringt { $bonus } pro Zug.
   *[false] Einheiten in { $place } helfen dir, den Rest der Region { $region } zu erobern. Sie bringt { $bonus } pro Zug.
}
hint-why-break-bonus = { $moved ->
    [true] Mehr Figuren in { $place } können die Region { $region } angreifen und einem Gegner den Bonus nehmen.
   *[false] Einheiten in { $place } können die Region { $region } angreifen und einem Gegner den Bonus nehmen.
}
hint-why-can-attack = { $moved ->
    [true] Mehr Figuren in { $place } können { $target } angreifen.
   *[false] Einheiten in { $place } können { $target } angreifen.
}
hint-why-put-to-sea = { $moved ->
    [true] Mehr Figuren in { $place } können in See stechen, sobald du einen Marine-Kommandeur anwirbst.
   *[false] Einheiten in { $place } können in See stechen, sobald du einen Marine-Kommandeur anwirbst.
}
hint-why-keep-region = { $moved ->
    [true] Mehr Figuren in { $place } helfen dir, die Region { $region } und ihren Bonus von { $bonus } zu halten.
   *[false] Einheiten in { $place } helfen dir, die Region { $region } und ihren Bonus von { $bonus } zu halten.
}
hint-why-guard = { $moved ->
    [true] Mehr Figuren in { $place } schützen vor einem Angriff aus Richtung { $menace }.
   *[false] Einheiten in { $place } schützen vor einem Angriff aus Richtung { $menace }.
}
hint-why-harder = { $moved ->
    [true] Mit mehr Figuren ist das Gebiet { $place } schwerer zu erobern.
   *[false] Mit neuen Einheiten ist das Gebiet { $place } schwerer zu erobern.
}
hint-why-complete = { $empty ->
    [true] Das Gebiet { $place } ist unverteidigt und macht die Region { $region } komplett, für einen Bonus von { $bonus }.
   *[false] Zu etwa { $percent } % eroberst du das Gebiet { $place }. Es macht die Region { $region } komplett, für einen Bonus von { $bonus }.
}
hint-why-break-hold = { $empty ->
    [true] Das Gebiet { $place } ist unverteidigt. Damit brichst du die Herrschaft eines Gegners über die Region { $region }.
   *[false] Zu etwa { $percent } % eroberst du das Gebiet { $place }. Damit brichst du die Herrschaft eines Gegners über die Region { $region }.
}
hint-why-steal-point = { $empty ->
    [true] Das Gebiet { $place } ist unverteidigt. Damit nimmst du einem Gegner einen Punkt ab.
   *[false] Zu etwa { $percent } % eroberst du das Gebiet { $place }. Damit nimmst du einem Gegner einen Punkt ab.
}
hint-why-point = { $empty ->
    [true] Das Gebiet { $place } ist unverteidigt und bringt einen Punkt.
   *[false] Zu etwa { $percent } % eroberst du das Gebiet { $place }. Es bringt einen Punkt.
}
