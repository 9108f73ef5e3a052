"""Questions on random graphs, against plain Python and NetworkX."""
import json
import operator
import random
import xml.etree.ElementTree as xml

import networkx as nx
import pytest
from program import ROOT, exported, refusal, report, run, tool, write

ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
PHASES = ["idle", "wait-queue", "busy"]


def random_machine(dice, costs=(1,)):
    graph = nx.MultiDiGraph()
    size = dice.randint(3, 14)
    for state in range(size):
        values = {"x": dice.randint(-2, 12), "y": dice.randint(0, 3), "pc": PHASES[state % 3]}
        graph.add_node(
            f"s{state}",
            **values,
            q=[dice.randint(0, 2) for _ in range(2 if state == 0 else dice.randint(0, 2))],
        )
    for name in ["go", "back", "go on"] + dice.choices(
        ["go", "back", "go on", ""], k=dice.randint(0, 2 * size)
    ):
        graph.add_edge(
            f"s{dice.choice([0, dice.randrange(size)])}",
            f"s{dice.randrange(size)}",
            move=name,
            cost=dice.choice(costs),
        )
    lines = []
    for state, v in graph.nodes(data=True):
        queue = ", ".join(map(str, v["q"]))
        parts = [f"x = {v['x']}", f"y = {v['y']}", f'pc = \\"{v["pc"]}\\"', f"q = <<{queue}>>"]
        lines.append(f'{state} [label="' + "\\n".join("/\\\\ " + part for part in parts) + '"]')
    lines += [f'{a} -> {b} [label="{d["move"]}", cost={d["cost"]}]' for a, b, d in graph.edges(data=True)]
    write("a.dot", "digraph {\n" + "\n".join(lines) + "\n}")
    return graph.subgraph({"s0"} | nx.descendants(graph, "s0"))


def cycles_in(graph):
    named_loops = {a for a, b, move in graph.edges(data="move") if a == b and move}
    return named_loops.union(*(part for part in nx.strongly_connected_components(graph) if len(part) > 1))


def random_term(dice, graph):
    def where(test):
        return {state for state, values in graph.nodes(data=True) if test(values)}

    sign, number, phase, gap = (
        dice.choice(list(ORDERS)),
        dice.randint(-2, 12),
        dice.choice(PHASES),
        dice.choice(["", " "]),
    )
    return dice.choice(
        [
            (f"x{gap}{sign}{gap}{number}", where(lambda v: ORDERS[sign](v["x"], number))),
            (f"x {sign} y", where(lambda v: ORDERS[sign](v["x"], v["y"]))),
            (f"x{gap}={gap}{number}", where(lambda v: v["x"] == number)),
            ("x != y", where(lambda v: v["x"] != v["y"])),
            (f"pc = {phase}", where(lambda v: v["pc"] == phase)),
            (f'pc != "{phase}"', where(lambda v: v["pc"] != phase)),
            ("pc ~ queue", where(lambda v: v["pc"] == "wait-queue")),
            ("q[2] = 1", where(lambda v: v["q"][1:] == [1])),
            ("q[1] != 0", where(lambda v: v["q"][:1] != [0])),
            ("q = <<1, 2>>", where(lambda v: v["q"] == [1, 2])),
            ("q ~ 2", where(lambda v: 2 in v["q"])),
            ("s1", {"s1"} & set(graph)),
            (":cycle", cycles_in(graph)),
            (":end", set().union(*nx.attracting_components(graph))),
        ]
    )


def random_pattern(dice, graph, depth=3):
    """Its text, the states that it matches, and how tightly it binds."""
    if depth == 0 or dice.random() < 0.25:
        return *random_term(dice, graph), 2
    joint = dice.choice([0, 1, 2])

    def operand():
        text, states, binding = random_pattern(dice, graph, depth - 1)
        return f"({text})" if binding < joint or dice.random() < 0.2 else text, states

    (left, these), (right, those) = operand(), operand()
    return [
        (f"{left} || {right}", these | those, 0),
        (f"{left}&&{right}", these & those, 1),
        (f"!{left}", set(graph) - these, 2),
    ][joint]


@pytest.mark.parametrize("seed", range(60))
def test_patterns(seed):
    dice = random.Random(seed)
    graph = random_machine(dice)
    for _ in range(4):
        text, states, _ = random_pattern(dice, graph)
        result = report("a.dot", "--list", text, "--goal", text)
        depths = nx.shortest_path_length(graph, "s0")
        assert {each["id"]: each["depth"] for each in result["listed"]} == {
            state: depths[state] for state in states
        }, text
        assert (result["solution"] or {}).get("moves") == min(
            (depths[state] for state in states), default=None
        )


@pytest.mark.parametrize("seed", range(40))
def test_lassos_and_traps(seed):
    dice = random.Random(seed)
    graph = random_machine(dice, dice.choice([[1], [1, 2, 5]]))
    cycles, solution = cycles_in(graph), report("a.dot", "--goal", ":cycle")["solution"]
    assert bool(solution) == bool(cycles)
    if cycles:
        home, here, cost = solution["steps"][-1]["state"], solution["steps"][-1]["state"], 0
        assert solution["cost"] == min(
            nx.shortest_path_length(graph, "s0", state, "cost") for state in cycles
        )
        for step in solution["loop"]:
            cost += min(d["cost"] for d in graph[here][step["state"]].values() if d["move"] == step["move"])
            here = step["state"]
        away = nx.shortest_path_length(graph, home, weight="cost")
        closing = [
            (a, d) for a, _, d in graph.in_edges(home, data=True) if a in away and (a != home or d["move"])
        ]
        assert (here, cost) == (home, min(away[a] + d["cost"] for a, d in closing))
    hopeful = {"s1"} | nx.ancestors(graph, "s1") if "s1" in graph else set()
    assert {each["id"] for each in report("a.dot", "--goal", "s1", "--list", ":trap")["listed"]} == set(
        graph
    ) - hopeful


@pytest.mark.parametrize("seed", range(40))
def test_moves(seed):
    dice = random.Random(seed)
    graph = random_machine(dice, dice.choice([[1], [0, 1, 3]]))
    kept = nx.MultiDiGraph([edge for edge in graph.edges(data=True) if edge[2]["move"] != "back"])
    kept.add_node("s0")
    costs = nx.shortest_path_length(kept, "s0", weight="cost")
    ways = [
        costs[a] + d["cost"] for a, _, d in kept.edges(data=True) if a in costs and d["move"].startswith("go")
    ]
    question = ["a.dot", "--avoid-move", "back", "--goal-move", "go*"]
    result = report(*question, "-o", "b.dot", "-o", "b.json", "-o", "b.csv", "-o", "b.svg", "-o", "b.html")
    assert result["states"] == len(costs)
    for each in [result, report("b.dot"), report("b.json"), report("b.csv")]:
        assert (each["solution"] or {}).get("cost") == min(ways, default=None)
    if ways and result["solution"]["count"]:
        assert int(result["solution"]["count"]) == ways.count(min(ways)) or result["solution"]["moves"] > 1
    hidden = {move for *_, move in exported("a.dot", "--hide-move", "go*").edges(data="move")}
    assert hidden == {"tau" if move.startswith("go") else move for *_, move in graph.edges(data="move")}


def test_a_goal_move_counts_every_best_way():
    write("a.dot", "digraph { a -> {b c} -> d; d -> a [label=x]; d -> b [label=x]; b -> e -> d [label=y] }")
    solution = report("a.dot", "--goal-move", "x")["solution"]
    assert (solution["moves"], solution["count"]) == (3, "4")
    assert exported("a.dot", "--goal-move", "x", "--view", "solutions").size() == 6
    assert report("a.dot", "--goal-move", "y", "--goal", "d")["solution"]["moves"] == 3
    assert "did you mean y?" in refusal("a.dot", "--goal-move", "Y")
    assert report("a.dot", "--goal-move", '"z"')["solved"] is False


@pytest.mark.parametrize("seed", range(30))
def test_a_trace_is_judged_and_marked_everywhere(seed):
    dice = random.Random(seed)
    source = [
        dice.randint(2, 5),
        dice.randint(6, 9),
        "--goal",
        dice.randint(1, 6),
        "--cost",
        dice.choice(["moves", "poured"]),
    ]
    graph, state, cost, steps, detour, is_over = exported(*source), 0, 0, [], None, False
    goals = [each for each, is_goal in graph.nodes(data="goal") if is_goal]
    left = nx.multi_source_dijkstra_path_length(graph.reverse(), goals, weight="cost") if goals else {}
    for number in range(1, dice.randint(2, 12)):
        before, state, data = dice.choice(list(graph.out_edges(state, data=True)))
        steps.append((before, state, data["move"]))
        cost += data["cost"]
        if goals and not is_over and detour is None and cost + left[state] > left[0]:
            detour = number
        is_over |= state in goals
    source += [
        "--trace",
        "; ".join(move.replace("→", "->") for *_, move in steps),
        "--view",
        dice.choice(["all", "path", "choices", "tree", "solutions"]),
    ]
    trace = report(
        *source,
        *(word for kind in "svg dot json graphml csv mmd html".split() for word in ["-o", f"a.{kind}"]),
    )["trace"]
    assert [trace[key] for key in ["moves", "cost", "reaches_goal", "first_detour"]] == [
        len(steps),
        cost,
        is_over,
        detour,
    ]

    taken = len(set(steps))
    assert {
        (e["source"], e["target"], e["move"]) for e in json.load(open("a.json"))["edges"] if e["trace"]
    } == set(steps)
    assert sum(is_on for *_, is_on in nx.read_graphml("a.graphml").edges(data="trace")) == taken
    assert (
        sum({"transition", "trace"} <= set(e.get("class", "").split()) for e in xml.parse("a.svg").iter())
        == taken
    )
    assert tool("gvpr", 'E [class == "*trace*"] { print(1) }', "a.dot").count("1") == taken
    assert (
        tool("sqlite3", ":memory:", ".import --csv a.csv t", "select sum(trace = 'true') from t")
        == f"{taken}\n"
    )
    assert open("a.mmd").read().split("linkStyle ")[1].split()[0].count(",") == taken - 1


def test_long_labels_are_told_by_what_changes():
    write(
        "a.lua",
        """start = { phase = "waiting for a long time", queue = {}, seen = { a = 0, b = 0 } }
        function moves(s, move)
          if s.seen.b == 0 then move("see", with(s, { queue = { 7 }, seen = { a = 0, b = 1 } })) end
        end""",
    )
    assert run("a.lua", "--goal", "seen.b = 1").stdout.splitlines()[3:] == [
        "   start   phase = waiting for a long time",
        "           queue = ()",
        "           seen = {a=0, b=0}",
        "1  see     queue () → (7);  seen.b 0 → 1",
    ]
    assert (
        run("a.lua", "--goal", "seen.b = 1", "--show", "seen.b", "-f", "path").stdout
        == "seen.b = 0 -> seen.b = 1\n"
    )
    step = report("a.lua", "--goal", "seen.b = 1", "-o", "a.graphml", "-o", "a.json")["solution"]["steps"][1]
    assert step["changed"] == {"queue[1]": 7, "seen.b": 1} and step["vars"]["seen.a"] == 0
    assert nx.read_graphml("a.graphml").nodes["1"]["var.seen.b"] == 1
    assert report("a.json", "--goal", "queue[1] > 3")["solution"]["moves"] == 1
    assert "did you mean phase" in refusal("a.lua", "--show", "phse")


def test_the_text_report_shows_a_dump_as_the_graph_has_it():
    text = run(ROOT / "examples/payment.dot", "--hide-move", "Lose", "--list", ":dead-end").stdout
    assert "The moves: Send, Charge, Receive, Timeout, tau\n" in text
    assert 'client = "done"' in text and "/\\" not in text


@pytest.mark.parametrize(
    "pattern, cause",
    [
        ("a = b - 1", "no arithmetic"),
        ("a != 2*b", "no arithmetic"),
        ("a = Len(flags)", "no arithmetic"),
        ("a \\in {1,2}", "join comparisons with ||"),
        ("1 in flags", "set ~ member"),
    ],
)
def test_what_a_pattern_cannot_say_is_not_offered_in_quotes(pattern, cause):
    write("a.dot", 'digraph { "a = 0, b = 0, flags = <<1>>" -> "a = 1, b = 2, flags = <<0>>" }')
    message = refusal("a.dot", "--goal", pattern, "--expect", "unsolved")
    assert cause in message and "quotes" not in message


def test_an_index_that_points_nowhere_is_told():
    write("a.dot", 'digraph { "a = 0, flags = <<0>>" -> "a = 1, flags = <<0>>" }')
    assert report("a.dot", "--goal", "flags[a] != 0")["notes"][1:] == [
        'Some states have no "flags[a]", and != holds of those.'
    ]
    assert report("a.dot", "--goal", "flags[a] = 0")["notes"][1:] == []
