"""Choosing the layout of a graph that reads best on a page.

A long graph is folded into bands that run back and forth. Graphviz is only given the boxes in
another order, so it still draws every arrow, and one between two bands takes the short way.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, sqrt
from operator import attrgetter
from typing import NamedTuple

from mubc.drawing.arrow_routing import cleared, crossings
from mubc.drawing.graph_geometry import COARSE, Plan
from mubc.drawing.graph_layout import Flow, Graph, flow_order, plan_of
from mubc.drawing.graphviz import LayoutProgram
from mubc.drawing.picture import Point

# How much larger a layout must come out, to make up for each thing that is harder to follow.
FOLDING_COST = 1.12
CROSSING_COST = 1.05
CLASH_COST = 2
# The power of the arrows' whole length that counts against a layout.
LENGTH_COST = 0.12
# A graph that is enlarged this much to fill its page is not folded.
LARGE_ENOUGH = 1.2
# A graph is folded if it is this many times as long as the page's shape would have it.
TOO_LONG = 1.1
# From this many ranks on, the shortest bands would be all bends, and no longer read as a path.
LONG_GRAPH = 10
# The gaps that are tried in turn, until no arrow runs through a box or a label.
SPACINGS = (1.3, 1.8, 2.6)
# With more clashes than this, wider gaps would only make a tangle smaller.
MOST_MENDABLE = 5


class _Draft(NamedTuple):
    flow: Flow
    plan: Plan


class _RatedLayout(NamedTuple):
    plan: Plan
    clashes: int
    merit: float


def best_plan(graph: Graph, page: Point, program: LayoutProgram, fills: bool = False) -> Plan:
    """The plan that reads best on the page: across or downwards, straight or folded.

    Only a plan that `fills` the page is enlarged. Otherwise the first that fits will do.
    """
    return _LayoutSearch(graph, page, program, fills).best().plan


class _LayoutSearch:
    """A search among the layouts of one graph for the one that suits a page best."""

    def __init__(self, graph: Graph, page: Point, program: LayoutProgram, fills: bool) -> None:
        self.graph = graph
        self.page = page
        self.program = program
        self.fills = fills
        self.order = flow_order(graph)

    def best(self) -> _RatedLayout:
        first, *others = sorted(self._drafts(), key=self._best_case, reverse=True)
        best = self._respaced(first, 0)
        for draft in others:
            if self._best_case(draft) > best.merit:
                best = max(best, self._respaced(draft, best.merit), key=attrgetter("merit"))
        return best

    def _respaced(self, draft: _Draft, rival: float) -> _RatedLayout:
        """The draft, with wider gaps if they end its clashes and it may still beat the rival."""
        best = self._rated(draft)
        for spacing in SPACINGS:
            if 0 < best.clashes <= MOST_MENDABLE and self._best_case(draft) > rival:
                draft = self._draft(draft.flow._replace(spacing=spacing))
                best = max(best, self._rated(draft), key=attrgetter("merit"))
        return best

    def _drafts(self) -> list[_Draft]:
        straight = [across := self._draft(Flow(False, self.order))]
        if not self.graph.is_tangled and (self.fills or across.plan.scale_on(self.page) < 1):
            straight.append(self._draft(Flow(True, self.order)))
        scale = max(draft.plan.scale_on(self.page) for draft in straight)
        if scale >= (LARGE_ENOUGH if self.fills else 1):
            return straight
        return straight + [each for draft in straight for each in self._foldings(draft)]

    def _foldings(self, straight: _Draft) -> Iterator[_Draft]:
        """Drafts that are nearer to the shape of the page."""
        flow, ranks = straight.flow, _ranks(straight)
        last, excess = max(ranks.values()), self._excess(straight)
        if excess < TOO_LONG or last < 3:
            return
        shortest = 2 if last < LONG_GRAPH else 3

        def folded(length: int) -> _Draft:
            boxes = sorted(ranks, key=lambda box: _folded(ranks[box], length))
            return self._draft(flow._replace(order={box: n for n, box in enumerate(boxes)}))

        guess = min(max(shortest, round(last / excess)), last - 1)
        yield (trial := folded(guess))
        better = round(guess / self._excess(trial))
        lengths = (better,) if self.graph.is_tangled else (better - 1, better, better + 1)
        yield from (folded(n) for n in lengths if n != guess and shortest <= n < last)

    def _excess(self, draft: _Draft) -> float:
        """The draft's length, over that of a plan with the same area and the page's shape."""
        width, height = draft.plan.size
        excess = sqrt(width / height * self.page[1] / self.page[0])
        return 1 / excess if draft.flow.downwards else excess

    def _draft(self, flow: Flow) -> _Draft:
        return _Draft(flow, plan_of(self.graph, flow, self.program))

    def _best_case(self, draft: _Draft) -> float:
        """The merit that the draft would have without crossings or clashes."""
        scale = draft.plan.scale_on(self.page)
        legibility = scale if scale < 1 else scale**0.75 if self.fills else 1
        folding = 1 if draft.flow.order == self.order else FOLDING_COST
        return float(legibility / folding / _length(draft.plan) ** LENGTH_COST)

    def _rated(self, draft: _Draft) -> _RatedLayout:
        plan, clashes = cleared(self.graph, draft.plan)
        cost = CROSSING_COST ** sqrt(crossings(plan)) * CLASH_COST ** sqrt(clashes)
        return _RatedLayout(plan, clashes, self._best_case(draft._replace(plan=plan)) / cost)


def _ranks(draft: _Draft) -> dict[int, int]:
    along = 1 if draft.flow.downwards else 0
    places = {box: round(spot.centre[along]) for box, spot in draft.plan.boxes.items()}
    ranks = {place: rank for rank, place in enumerate(sorted(set(places.values())))}
    return {box: ranks[place] for box, place in places.items()}


def _folded(rank: int, length: int) -> tuple[int, int]:
    """Where a rank comes in bands of this length. The rank itself settles a tie."""
    band, step = divmod(rank, length)
    return length - step if band % 2 else step, rank


def _length(plan: Plan) -> float:
    return sum(dist(*step) for leg in plan.legs for step in pairwise(leg.trace(COARSE))) or 1
