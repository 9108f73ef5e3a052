-- The Towers of Hanoi. A state is a string: the peg of each disc, the largest first.
local discs = param("discs", 3)
local pegs = { "A", "B", "C" }
local names = discs == 3 and { "large", "middle", "small" } or {}

title = "Towers of Hanoi, " .. discs .. " discs: from peg A to peg C"
reading = "A state gives the peg of each disc, the largest first."
start = ("A"):rep(discs)

function moves(state, move)
  local top = { A = 0, B = 0, C = 0 }
  for disc = 1, discs do top[state:sub(disc, disc)] = disc end
  for _, from in ipairs(pegs) do
    for _, to in ipairs(pegs) do
      local disc = top[from]
      if disc > top[to] then
        local name = names[disc] or "disc" .. discs - disc + 1
        move(name .. " " .. from .. "→" .. to, state:sub(1, disc - 1) .. to .. state:sub(disc + 1))
      end
    end
  end
end

function goal(state)
  return state == ("C"):rep(discs)
end

-- Sierpinski's triangle: each disc picks a corner, and inside it the other two pegs change places.
function position(state)
  local corners = { A = { 0, 0 }, B = { 0.5, -math.sqrt(3) / 2 }, C = { 1, 0 } }
  local others = { A = { "B", "C" }, B = { "A", "C" }, C = { "A", "B" } }
  local x, y = 0, 0
  for peg in state:gmatch(".") do
    x, y = 2 * x + corners[peg][1], 2 * y + corners[peg][2]
    local a, b = table.unpack(others[peg])
    corners[a], corners[b] = corners[b], corners[a]
  end
  return x, y
end

function board(state)
  local rows = {}
  for level = discs + 1, 1, -1 do
    local row = ""
    for _, peg in ipairs(pegs) do
      local disc = 0
      for _ = 1, level do disc = disc and state:find(peg, disc + 1) end
      local piece = disc and string.char(96 + disc):rep(2 * (discs - disc) + 1) or "|"
      local margin = (" "):rep(discs - #piece // 2 - 1)
      row = row .. (row == "" and "" or " ") .. margin .. piece .. margin
    end
    rows[#rows + 1] = row
  end
  return rows
end
