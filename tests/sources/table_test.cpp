#include "listed.hpp"

namespace decant::test {

TEST_CASE("a table reads the same however it is saved", "[sources]") {
  for (const char* text : {
           "source,target,move,cost\nA,B,go on,1.5\nB,C,,1200\n",
           "Cost , Event , TO , From\n1.5, \"go on\" , B , A\n\n\"1,200\",,C,B",
           ("\xEF\xBB\xBF\"My roads, 5\"\" wide\";;\r\n;;\r\nFrom;To;Label;Cost;\r\n"
            "A;B;go on;1,5;\r\n;;;;\r\nB;C;;1.200;\r\n"),
           "| from | to | move | cost |\n|---|---|:---|--:|\n| A | B | go on | 1.5 |\n| B | C | | 1200 |\n",
           "sep=;\rfrom;to;move;cost\rA;B;go on;1,50\rB;C;;1\u00a0200,00\r",
           "\tfrom\tto\tmove\tcost\n\tA\tB\tgo on\t1,5\n\tB\tC\t\t1.2e3\n",
       })
    CHECK(listed_graph("a.csv", text) == ">A, A -go on/1.5- B, B -/1200- C");
  CHECK(listed_graph("a.TSV", "from\tto\tKm\tcost\n\"a\nb\"\tc\t7\t2\nc\n", {.cost = "km"}) ==
        ">a\nb, a\nb -/7- c");
  CHECK(listed_graph("a.csv", "from,to,cost\na,b,1.250") == ">a, a -/1.25- b");
}

TEST_CASE("an accent is one letter, and other slips of typing get a note", "[sources]") {
  const auto notes = [](const std::string& text) {
    return join(explore(graph_model({"a.csv", text}, {.starts = {"a"}})).notes(), " ");
  };
  CHECK(listed_graph("a.csv", "from,to\na,\u00e9\ne\u0301,b") == ">a, a -- é, é -- b");
  CHECK(notes("from,to\na,New York\na,new york.") ==
        R"("New York" and "new york." are spelled differently, so they are two states.)");
  CHECK(notes("from,to,cost,km\na,b,2\nb,c,") ==
        R"(Columns not read: "km". Some transitions have no "cost", and cost 1.)");
}

TEST_CASE("a doubtful table is refused with its line", "[sources]") {
  const auto fault = [](const std::string& text) { return refusal("a.csv", text); };
  check_error(fault("\n"), "2:", "empty");
  check_error(fault("a,b\nc,d"), "2:", "source and target");
  check_error(fault("from,source,to\n"), "2:1:", "both");
  check_error(fault("from;to;cost\na;b;2\na;b;1,250\nb;c;3"), "2:3:", "may be 1250");
  check_error(fault("from;to;cost\na;b;1.250"), "2:2:", "may be 1250");
  check_error(fault("from,to,cost\na,b,1,5"), "2:2:", "more cells");
  check_error(fault("from,to,cost\na,b,far\nb,c,1"), "2:2:", "no cost");
  check_error(fault("from,to,cost\n,b,1"), "2:2:", "no source");
  check_error(fault("from,to,cost\na,b,1\nTotal,,1"), "2:3:", "no target");
  check_error(fault("from,to\na,\"b\nc,d\n"), "2:2:", "never closed");
  check_error(fault("from,to\na,\"b\nc,\"d\"\n"), "2:2:", "quote");
  check_error(refusal("a.csv", "from,to,weight\na,b,1", {.cost = "wieght"}), "2:", "did you mean weight");
}

}  // namespace decant::test
