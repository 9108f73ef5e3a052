"""Reads back the SVG of a run."""
import re
import xml.etree.ElementTree as xml

from program import run, write

SVG = "{http://www.w3.org/2000/svg}"


class Figure:
    def __init__(self, *arguments):
        self.root = xml.fromstring(run(*arguments, "-f", "svg", "--expect", "any").stdout)
        self.width, self.height = (float(self.root.get(side)) for side in ["width", "height"])
        self.states, self.moves = (self.root.findall(f".//{SVG}g[@data-{key}]") for key in ["id", "from"])
        self.labels = {state.get("data-id"): self.words(state) for state in self.states}
        self.names = sorted(filter(None, map(self.words, self.moves)))
        own = {text for each in self.states + self.moves for text in each}
        self.texts = [text for text in self.root.iter(SVG + "text") if text not in own]
        self.chrome = " ".join(text.text for text in self.texts)
        self.by_id = {state.get("data-id"): state for state in self.states}
        self.rules = dict(re.findall(r"^\.(\w+)\{(.*)\}$", self.root.find(SVG + "style").text, re.M))
        self.parents = {child: parent for parent in self.root.iter() for child in parent}

    @staticmethod
    def words(element):
        return " ".join(text.text for text in element.iter(SVG + "text"))

    def shapes(self, state):
        return [each for each in self.by_id[state] if each.tag not in (SVG + "title", SVG + "text")]

    def style(self, shape):
        name = shape.get("class") or self.parents[self.parents[shape]].get("class")
        return dict(rule.split(":") for rule in self.rules[name].split(";"))

    def fill(self, state):
        """Or the colour of a cross."""
        style = self.style(self.shapes(state)[-1])
        return style["stroke"] if style["fill"] == "none" else style["fill"]

    def centre(self, state):
        shape = self.shapes(state)[0]
        if shape.tag == SVG + "circle":
            return float(shape.get("cx")), float(shape.get("cy"))
        return tuple(
            float(shape.get(at)) + float(shape.get(side)) / 2
            for at, side in [("x", "width"), ("y", "height")]
        )


def graph(body):
    return write("graph.dot", f"digraph {{ {body} }}")


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
