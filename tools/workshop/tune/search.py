"""One round of tuning. Each case nudges every weight at once, each up or down at random.

The other nudges then cancel out, so all the cases tell about all the weights, and a round costs
no more for twenty weights than for one.
"""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import mean, variance

from pocket_sleuth.match.standings import Z_95
from workshop.tune.weights import Weights


@dataclass(frozen=True)
class Effect:
    """The mean score with a weight nudged up, less that with it nudged down."""

    gain: float
    margin: float  # of its 95% interval

    @property
    def direction(self) -> int:
        """Which way the weight should go: 1, -1, or 0 when the cases do not say."""
        return (self.gain > self.margin) - (self.gain < -self.margin)


def measure_effects(
    weights: Weights, steps: Weights, cases: Iterable[int], score: Callable[[int, Weights], float]
) -> dict[str, Effect]:
    """`score` plays a case by some weights. It takes at least four cases."""
    numbers = list(cases)
    chance = random.Random(numbers[0])
    # Each weight goes up in just half of the cases.
    halves = [(1, -1)[at % 2] for at in range(len(numbers))]
    signs = {name: chance.sample(halves, len(halves)) for name in weights}
    scores = [
        score(number, {name: weights[name] + signs[name][at] * steps[name] for name in weights})
        for at, number in enumerate(numbers)
    ]
    return {name: _effect(signs[name], scores) for name in weights}


def _effect(signs: list[int], scores: list[float]) -> Effect:
    up = [score for sign, score in zip(signs, scores, strict=True) if sign > 0]
    down = [score for sign, score in zip(signs, scores, strict=True) if sign < 0]
    error = (variance(up) / len(up) + variance(down) / len(down)) ** 0.5
    return Effect(mean(up) - mean(down), Z_95 * error)
