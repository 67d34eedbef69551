"""On hexes, attacks when the odds favour it and otherwise marches on objectives: greedy_bot.py [OPPONENT]"""

import sys

import vedette


def distance(start: str, end: str) -> int:
    """In hexes. A name is a column and then a row, and even columns lie half a hex lower."""
    across = abs(int(start[:2]) - int(end[:2]))
    half_rows = [2 * int(name[2:]) - int(name[:2]) % 2 for name in (start, end)]
    return max(across, (across + abs(half_rows[0] - half_rows[1])) // 2)


def greedy(seat: vedette.Seat) -> str:
    view = seat.view()
    pieces = view["units"] | view["leaders"]
    goals = [place for place, objective in view["objectives"].items() if objective["holder"] != seat.side]

    def remoteness(place: str) -> int:
        return min((distance(place, goal) for goal in goals), default=0)

    def worth(action: str) -> float:
        match action.split():
            case ["fire" | "melee" | "charge", attacker, defender, *_]:
                outcomes = seat.odds(action)["outcomes"]
                lead: float = sum(one["p"] * (one["defender_hits"] - one["attacker_hits"]) for one in outcomes)
                return lead - int(pieces[defender]["hits"] - pieces[attacker]["hits"])
            case ["move", piece, place]:
                return remoteness(pieces[piece]["hex"]) - remoteness(place) - 0.5
            case ["order", _, "advance"] | ["activate", _]:
                return 1
            case ["done"] | ["hold"] | ["follow"]:
                return 0
        return -1

    return max(seat.actions(), key=worth)


def wins_against(opponent: str, games: int) -> int:
    """The bot takes each side of Pastrengo in turn."""
    scenario = vedette.Scenario("pastrengo")
    wins = 0
    for seed in range(games):
        players: list[vedette.Bot | str] = [opponent, opponent]
        players[seed % 2] = greedy
        wins += vedette.play(scenario, players, seed).result == scenario.sides[seed % 2]
    return wins


if __name__ == "__main__":
    name = sys.argv[1] if len(sys.argv) > 1 else "random"
    print(f"The bot won {wins_against(name, 100)} of 100 games against {name}.")
