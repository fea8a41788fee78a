#!/usr/bin/env python3
"""Plays a whole game of Conquest through Parlor's HTTP API, with only the standard library.

    python3 examples/outside_bot.py http://localhost:3000          # against two of the server's bots
    python3 examples/outside_bot.py http://localhost:3000 K7QM2X   # in a room that a friend has opened
"""

import argparse
import json
import time
import urllib.error
import urllib.request

DEPLOY, INVADE = 1, 5


class Client:
    """A guest's session. The cookie says who is asking, so no request names a seat."""

    def __init__(self, server, name):
        self.server = server.rstrip("/")
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self.call("/api/guests", {"name": name})

    def call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.server + path, data, {"Content-Type": "application/json"})
        while True:
            try:
                with self.opener.open(request, timeout=30) as reply:
                    return json.load(reply)
            except urllib.error.HTTPError as refusal:
                if refusal.code not in (429, 503):
                    raise SystemExit(f"{path} was refused: {refusal.read().decode()}") from None
                time.sleep(1)  # A refusal changes nothing, so it is safe to ask again.

    def state(self, room):
        return self.call(f"/api/rooms/{room}")["state"]

    def act(self, room, action, data=None):
        return self.call(f"/api/rooms/{room}/actions", {"type": action, "data": data or {}})["state"]


def pieces(territory):
    return territory["units"] + len(territory["commanders"])


def borders(state, land):
    """Each land border that may be attacked, as (advantage in pieces, own territory, the other)."""
    board, you = state["territories"], state["you"]
    spared = [you] + [effect["seat"] for effect in state["effects"] if effect["card"] == "truce"]
    return [
        (pieces(board[source]) - pieces(board[target]), source, target)
        for source, neighbours in land.items()
        if board[source]["owner"] == you
        for target in neighbours
        if target in land and board[target]["owner"] not in spared and not board[target]["nuked"]
    ]


def take_turn(state, land):
    """Piles everything on the most lopsided border, and attacks while well ahead."""
    board, phase = state["territories"], state["currentPlayerPhase"]
    advantage, source, target = max(borders(state, land), default=(0, None, None))
    if phase == DEPLOY and source:
        return "place_unit", {"territoryId": source, "count": state["unitsToPlaceNow"]}
    if phase == DEPLOY:
        return "auto_place", {}
    if phase == INVADE and state["advance"] and board[state["advance"]["fromId"]]["units"] > 1:
        return "advance", {"units": board[state["advance"]["fromId"]]["units"] - 1}
    if phase == INVADE and advantage >= 3 and board[source]["units"] > 1:
        force = {"units": board[source]["units"] - 1, "commanders": board[source]["commanders"]}
        return "attack_territory", {"fromId": source, "toId": target, "rolls": "all", **force}
    return "end_phase", {"phase": phase}


def choose(state, land):
    """The next action and its data, or None while the game waits for someone else."""
    you, status, bidding = state["you"], state["status"], state["bidding"]
    if status == "setup" and not state["players"][you]["autoPlacing"]:
        return "auto_place", {}
    if status == "bidding" and you in bidding["playersWaitingToBid"]:
        return "submit_bid", {"bidAmount": 0, "year": state["currentYear"]}
    if status == "bidding" and state["currentPlayerIndex"] == you:
        free = set(range(len(bidding["ranking"]))) - set(bidding["placesChosen"].values())
        return "choose_place", {"place": max(free)}
    if status == "playing" and state["currentPlayerIndex"] == you:
        return take_turn(state, land)
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("server")
    parser.add_argument("room", nargs="?", help="a room to join; without it, the bot opens its own")
    parser.add_argument("--name", default="Outsider")
    parser.add_argument("--seed", type=int, help="for a room of its own")
    options = parser.parse_args()

    client, room = Client(options.server, options.name), options.room
    if room:
        state = client.act(room, "join")
    else:
        settings = {"botPace": "instant", "seed": options.seed}
        room = client.call("/api/rooms", {"game": "conquest", "settings": settings})["id"]
        for level in ("easy", "medium"):
            client.act(room, "add_bot", {"level": level})
        state = client.act(room, "start")
    print(f"Watch at {client.server}/game/{room}", flush=True)

    while state["status"] == "lobby":
        time.sleep(0.25)
        state = client.state(room)
    places = client.call(f"/api/maps/{state['settings']['map']}")["territories"]
    land = {place["id"]: place["neighbours"] for place in places if place["terrain"] == "land"}

    while state["status"] != "finished":
        if move := choose(state, land):
            state = client.act(room, *move)
        else:
            time.sleep(0.25)
            state = client.state(room)
    for standing in state["standings"]:
        print(f"{standing['rank']}. {state['players'][standing['seat']]['name']}: {standing['score']}")


if __name__ == "__main__":
    main()
