-- Sliding tiles, from a start that is as far from the goal as any. Try --set rows=3.
local rows, columns = param("rows", 2), param("columns", 3)
local hardest = { ["2x2"] = ".321", ["2x3"] = "45.123", ["3x3"] = "8672543.1" }
local solved = ("123456789ABCDEF"):sub(1, rows * columns - 1) .. "."

title = rows .. " × " .. columns .. " sliding puzzle"
start = param("tiles", hardest[rows .. "x" .. columns] or solved)

function moves(state, move)
  local gap = state:find(".", 1, true)
  local function slide(place, way)
    local a, b = math.min(gap, place), math.max(gap, place)
    local swapped = state:sub(b, b) .. state:sub(a + 1, b - 1) .. state:sub(a, a)
    move("slide " .. state:sub(place, place) .. way, state:sub(1, a - 1) .. swapped .. state:sub(b + 1))
  end
  if gap <= #state - columns then slide(gap + columns, " up") end
  if gap > columns then slide(gap - columns, " down") end
  if gap % columns ~= 0 then slide(gap + 1, " left") end
  if gap % columns ~= 1 then slide(gap - 1, " right") end
end

function goal(state)
  return state == solved
end

function board(state)
  local lines = {}
  for row = 1, rows do lines[row] = state:sub((row - 1) * columns + 1, row * columns) end
  return lines
end

function label(state)
  return table.concat(board(state), "\n")
end
