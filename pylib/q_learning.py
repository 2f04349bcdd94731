"""Learn what to do in each square from rewards alone, by Q-learning.

>>> from river import make_world
>>> random.seed(1)
>>> world = make_world()
>>> table = new_table(world)
>>> scores = [trip(world, table) for _ in range(300)]
>>> print("The route takes", len(best_route(world, table)) - 1, "steps.")
The route takes 9 steps.
"""

import random

from river import ACTIONS, Square, World, move

MOST_STEPS = 200  # a walker that is lost gives up, and begins a new trip

Values = dict[str, float]  # action -> the score expected from here on
Table = dict[Square, Values]


def new_table(world: World) -> Table:
    """A Q-value of 0 for every action in every square."""
    table = {}
    for row in range(world["rows"]):
        for column in range(world["columns"]):
            table[row, column] = dict.fromkeys(ACTIONS, 0.0)
    return table


def choose(values: Values, explore: float) -> str:
    """Sometimes explore. Otherwise exploit, breaking a tie at random."""
    if random.random() < explore:
        return random.choice(list(values))
    best = max(values.values())
    return random.choice([name for name in values if values[name] == best])


def update(old: float, reward: float, best_next: float, rate: float) -> float:
    """Move a Q-value part of the way towards what one step suggests.

    >>> update(old=-2, reward=-1, best_next=-3, rate=0.5)
    -3.0
    """
    target = reward + best_next
    return old + rate * (target - old)


def learn_step(
    world: World, table: Table, square: Square, action: str, rate: float
) -> tuple[Square, float]:
    """Take one action and update its Q-value. Give (next square, reward)."""
    after, reward = move(world, square, action)
    # A trip ends at the shop, so the values there stay at 0.
    best_next = max(table[after].values())
    values = table[square]
    values[action] = update(values[action], reward, best_next, rate)
    return after, reward


def trip(
    world: World, table: Table, explore: float = 0.1, rate: float = 0.5
) -> float:
    """Walk from the start to the shop, learning on the way. Give the score."""
    if not 0 <= explore <= 1:
        raise ValueError("Choose explore from 0 to 1. For 10%, write 0.1.")
    if not 0 <= rate <= 1:
        raise ValueError("Choose a rate from 0 to 1, such as 0.5.")
    square = world["start"]
    score: float = 0
    for _ in range(MOST_STEPS):
        action = choose(table[square], explore)
        square, reward = learn_step(world, table, square, action, rate)
        score += reward
        if square == world["shop"]:
            break
    return score


def best_route(world: World, table: Table) -> list[Square]:
    """Follow the highest values, until the shop or a square seen before."""
    route, seen = [], set()
    square = world["start"]
    while square not in seen:
        route.append(square)
        seen.add(square)
        if square != world["shop"]:
            values = table[square]
            action = max(values, key=lambda name: values[name])
            square, _reward = move(world, square, action)
    return route
