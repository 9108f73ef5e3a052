# Joins the explorer's HTML, CSS and JavaScript into one page, as a C++ string in OUTPUT.
# The modules become one script, since a page opened from a file may import nothing.
set(modules data shapes theme camera graph-layer overlay stage gestures dom inspector search playback game controls main)

foreach(module IN LISTS modules)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/${module}.js text)
  string(REGEX REPLACE "(^|\n)import [^;]*;" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "\n${text}")
  string(APPEND script "${text}")
endforeach()
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.css style)
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.html page)
string(REPLACE "<link rel=\"stylesheet\" href=\"page.css\" />" "<style>\n${style}</style>" page "${page}")
string(REPLACE "<script type=\"module\" src=\"main.js\"></script>" "<script type=\"module\">${script}</script>" page "${page}")
file(WRITE ${OUTPUT} "#pragma once\n#include <string_view>\ninline const std::string_view page_source = R\"page(${page})page\";\n")
