-- A ring of states, each named, like the move to it, by a text that some format gives a meaning.
local texts = {
  'say "hi"', "back\\slash \\N\\", "two\nlines", "a < b & c > d", "x | y", "#1 &amp; #35;", "café", "水差し",
  "</script><img src=x onerror=alert(1)>", "=1+1", "-2+3", "@x", "-12", "a, b; c", "`*_%%{init}%% $$", "]]> end",
}
title = "</title><script>alert(1)</script> %%data%%"
start = 1

function moves(state, move)
  local next = state % #texts + 1
  move(texts[next], next)
end

function label(state)
  return texts[state]
end

function goal(state)
  return state == 10
end
