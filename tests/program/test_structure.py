"""The stats, solutions and views agree with NetworkX on the exported graph."""
import random
from collections import Counter

import networkx as nx
import pytest
from program import exported, random_source, report


def marked(graph, mark):
    return {state for state, has in graph.nodes(data=mark) if has}


def pairs(graph):
    return Counter(graph.edges())


def test_four_and_seven():
    stats = report(4, 7, "--stats")["stats"]
    assert stats["layers"] == [1, 2, 3, 2, 2, 2, 2, 2, 2, 2, 2]
    assert (stats["one_way"], stats["components"], stats["traps"]) == (36, 1, None)
    assert stats["amounts"] == {"0": 0, "1": 4, "2": 8, "3": 2, "4": 1, "5": 8, "6": 6, "7": 1}


@pytest.mark.parametrize("seed", range(60))
def test_stats(seed):
    source = random_source(random.Random(seed))
    graph, stats = exported(*source), report(*source, "--stats")["stats"]
    depths = nx.multi_source_dijkstra_path_length(graph, marked(graph, "start"), weight=lambda *_: 1)
    goals = marked(graph, "goal")
    hopeful = goals.union(*(nx.ancestors(graph, goal) for goal in goals))
    components = [len(component) for component in nx.strongly_connected_components(graph)]
    last = max(depths.values())
    assert dict(graph.nodes(data="depth")) == depths
    assert set(stats.pop("farthest")) <= {
        graph.nodes[state]["label"] for state in graph if depths[state] == last
    }
    if "amounts" in stats:
        latest_first = sorted(graph, key=depths.get, reverse=True)
        assert stats.pop("amounts") == {
            str(a): depths[s] for s in latest_first for a in graph.nodes[s]["state"]
        }
    assert stats == {
        "layers": [list(depths.values()).count(depth) for depth in range(last + 1)],
        "self_loops": nx.number_of_selfloops(graph),
        "one_way": sum(not graph.has_edge(b, a) for a, b in graph.edges()),
        "components": len(components),
        "largest_component": max(components),
        "dead_ends": sum(set(graph[state]) <= {state} for state in graph),
        "traps": len(graph) - len(hopeful),
        "goals": len(goals),
    }


@pytest.mark.parametrize("seed", range(100, 150))
def test_solutions_and_views(seed):
    source = random_source(random.Random(seed))
    graph, solution = exported(*source), report(*source)["solution"]
    starts, goals = marked(graph, "start"), marked(graph, "goal")
    view = lambda name: exported(*source, "--view", name)  # noqa: E731
    assert nx.is_branching(view("tree")) and view("tree").number_of_edges() == len(graph) - len(starts)
    if not goals:
        assert solution is None and set(view("path")) == starts
        return

    # A move weighs its cost, and a little for being a move.
    for *_, edge in graph.edges(data=True):
        edge["weight"] = 1000 * edge["cost"] + 1
    there = nx.multi_source_dijkstra_path_length(graph, starts)
    onward = nx.multi_source_dijkstra_path_length(graph.reverse(), goals)
    best = min(there[goal] for goal in goals)
    assert (solution["cost"], solution["moves"]) == divmod(best, 1000)
    tight = [
        (a, b)
        for a, b, weight in graph.edges(data="weight")
        if there[a] + weight + onward.get(b, best) == best
    ]
    assert pairs(view("solutions")) == Counter(tight)
    if solution["count"] is not None:
        ways = Counter(starts)
        for a, b in sorted(tight, key=lambda pair: there[pair[0]]):
            ways[b] += ways[a]
        assert int(solution["count"]) == sum(ways[goal] for goal in goals if there[goal] == best)

    path = marked(graph, "solution")
    assert set(view("path")) == path and len(path) == solution["moves"] + 1
    assert sum(edge["weight"] for *_, edge in graph.edges(data=True) if edge["solution"]) == best
    assert pairs(view("choices")) == Counter((a, b) for a, b in graph.edges() if a in path)


@pytest.mark.parametrize("seed", range(200, 220))
def test_focus(seed):
    dice = random.Random(seed)
    source = random_source(dice)
    graph = exported(*source)
    centre, radius = dice.choice(list(graph)), dice.randint(0, 3)
    near = set(nx.ego_graph(graph, centre, radius)) | set(nx.ego_graph(graph.reverse(), centre, radius))
    part = exported(*source, "--focus", f"@{centre}", "--radius", radius)
    assert set(part) == near and pairs(part) == pairs(graph.subgraph(near))


def test_nothing_recurses_to_the_depth_of_the_graph():
    stats = report(99989, 99991, "--stats")["stats"]
    assert len(stats["layers"]) > 190_000 and stats["components"] == 1
