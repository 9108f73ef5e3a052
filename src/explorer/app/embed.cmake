# Joins the explorer's HTML, CSS and JavaScript into one page, as a C++ string in OUTPUT.
# The modules become one script, since a page opened from a file may import nothing.
function(bundle entry result)
  execute_process(COMMAND ${ESBUILD} ${CMAKE_CURRENT_LIST_DIR}/${entry} --bundle --minify --format=esm
                          --log-level=warning OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

bundle(main.js script)
bundle(page.css style)
file(READ ${CMAKE_CURRENT_LIST_DIR}/page.html page)
string(REPLACE "<link rel=\"stylesheet\" href=\"page.css\" />" "<style>${style}</style>" page "${page}")
string(REPLACE "<script type=\"module\" src=\"main.js\"></script>" "<script type=\"module\">${script}</script>" page "${page}")
file(WRITE ${OUTPUT} "#pragma once
#include <string_view>
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
inline const std::string_view page_source = R\"page(${page})page\";
")
