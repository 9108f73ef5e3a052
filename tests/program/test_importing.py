"""What NetworkX and decant itself write is read with its answer."""
import json
import random

import networkx as nx
import pytest
from program import ROOT, exported, report, run, write


@pytest.mark.parametrize("seed", range(20))
def test_networkx_graphs(seed):
    dice = random.Random(seed)
    graph = dice.choice([nx.Graph, nx.DiGraph, nx.MultiDiGraph])()
    states = dice.choice([list(range(9)), [(n, "x") for n in range(9)], [*"12345", 1, 2, 3, 4.5]])
    graph.add_nodes_from(states)
    graph.nodes[states[-1]]["goal"] = True
    for _ in range(25):
        graph.add_edge(dice.choice(states), dice.choice(states), weight=dice.random())
    write("a.json", json.dumps(nx.node_link_data(graph), sort_keys=seed % 2 == 0, indent=seed % 3 or None))

    result = report("a.json", "--cost", "weight")
    costs = nx.single_source_dijkstra_path_length(graph, states[0])
    assert result["states"] == len(costs)
    assert (result["solution"] or {}).get("cost") == pytest.approx(costs.get(states[-1]))


def test_awkward_text_reads_back_from_every_format():
    source = ROOT / "tests/data/awkward-text.lua"
    for name in ["a.dot", "a.json", "a.csv"]:
        run(source, "-o", name)
        for part in ["nodes", "edges"]:
            key = {"nodes": "label", "edges": "move"}[part]
            texts = [
                [item[-1] for item in getattr(exported(each), part)(data=key)] for each in [source, name]
            ]
            assert texts[0] == texts[1]
