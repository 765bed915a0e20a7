"""How many times as quick as Minsky's each shipped deck is, by the tests' own card player."""

from collections import Counter, defaultdict

from mubc.rows.shipped_decks import MINSKY, NAMES, design
from tests.support.rows import cards_of, moments, random_rows


def main():
    steps = defaultdict(Counter)
    for row in (row for row in random_rows(6000, 3) if len(row.fronts) > 1):
        state_bits = len(row.fronts[0].partition("▽")[2]) - 1
        for name in NAMES:
            played = moments(cards_of(design(name).deck), row.shapes)
            steps[state_bits][name] += sum(card is not None for card, _ in played)
    for state_bits, total in sorted(steps.items()):
        ratios = ", ".join(f"{name} {total[MINSKY] / total[name]:.2f}" for name in NAMES)
        print(f"{state_bits} state bits: {ratios}")


if __name__ == "__main__":
    main()
