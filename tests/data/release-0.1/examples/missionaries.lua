-- Missionaries and cannibals cross a river. Cannibals may never outnumber missionaries on a bank.
local pairs_of_people, seats = param("people", 3), param("seats", 2)

title = "Missionaries and cannibals"
reading = "A state counts missionaries and cannibals on the west bank, then gives the boat's bank. "
  .. "A move names who rows."
start = { m = pairs_of_people, c = pairs_of_people, boat = "W" }

function moves(state, move)
  local way = state.boat == "W" and -1 or 1
  for m = 0, seats do
    for c = (m == 0 and 1 or 0), seats - m do
      local name = ("M"):rep(m) .. ("C"):rep(c) .. (way < 0 and " east" or " west")
      move(name, { m = state.m + way * m, c = state.c + way * c, boat = way < 0 and "E" or "W" })
    end
  end
end

local function safe(m, c)
  return m >= 0 and c >= 0 and (m == 0 or m >= c)
end

function allowed(state)
  return safe(state.m, state.c) and safe(pairs_of_people - state.m, pairs_of_people - state.c)
end

function goal(state)
  return state.m + state.c == 0
end

function label(state)
  return state.m .. "," .. state.c .. " " .. state.boat
end
